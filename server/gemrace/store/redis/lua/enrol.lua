-- See `Logs.enrol`. Positions are given as in append.lua.
local prefix, since, limit = ARGV[1], "(" .. ARGV[2], ARGV[3]
local endings, finished = prefix .. "endings", prefix .. "finished"
local page = redis.call("ZRANGE", endings, since, "+inf", "BYSCORE", "LIMIT", 0, limit, "WITHSCORES")
if #page == 0 then return false end
local time, top = redis.call("TIME"), redis.call("ZRANGE", finished, -1, -1, "WITHSCORES")
local position = math.max(time[1] * 1000000 + time[2], (top[2] or 0) + 1)
for _, room in ipairs(redis.call("ZRANGE", endings, since, page[#page], "BYSCORE")) do
  position = position + redis.call("ZADD", finished, "NX", position, room)
end
return page[#page]
