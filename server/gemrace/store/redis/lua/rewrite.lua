-- Put other records in the place of a whole log; see `Logs.rewrite`.
local prefix, node = ARGV[1], ARGV[2]
local room, last, records = unpack(cmsgpack.unpack(ARGV[3]))
local log = prefix .. "log:" .. room

local found = redis.call("LRANGE", log, #records - 1, #records)
if #found ~= 1 or found[1] ~= last then return 0 end
-- These can fail on a key of the wrong type, so they come before the log is touched.
redis.call("HDEL", prefix .. "listings", room)
redis.call("ZREM", prefix .. "listed", room)
redis.call("DEL", log)
for first = 1, #records, 1000 do
  redis.call("RPUSH", log, unpack(records, first, math.min(first + 999, #records)))
end
redis.pcall("PUBLISH", log, node)
return 1
