-- See `Logs.finished`. Returns each room, and then its position.
local finished, after, limit = ARGV[1] .. "finished", "(" .. ARGV[2], ARGV[3]
return redis.call("ZRANGE", finished, after, "+inf", "BYSCORE", "LIMIT", 0, limit, "WITHSCORES")
