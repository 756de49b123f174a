-- Lock a player's ticket and return it; see `Store.take_ticket`.
local prefix, player, node, lock_ms = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
local ticket = redis.call("GET", prefix .. "ticket:" .. player) or ""
return redis.call("SET", prefix .. "queueing:" .. player, node, "NX", "PX", lock_ms) and ticket
