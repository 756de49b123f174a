-- Write a player's ticket and unlock it.
local prefix, player, room, ticket_ms = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
redis.call("SET", prefix .. "ticket:" .. player, room, "PX", ticket_ms)
redis.call("DEL", prefix .. "queueing:" .. player)
