-- Note this node's count of players, and add up those of the others; see `Store.census`.
local key, node, here, lease_ms = ARGV[1] .. "census", ARGV[2], tonumber(ARGV[3]), tonumber(ARGV[4])
local time = redis.call("TIME")
local now = time[1] * 1000 + math.floor(time[2] / 1000)

redis.call("HDEL", key, node)
local noted, others = redis.call("HGETALL", key), 0
for i = 1, #noted, 2 do
  local count, expires = cmsgpack.unpack(noted[i + 1])
  if expires > now then
    others = others + count
  else
    redis.call("HDEL", key, noted[i])
  end
end
if here > 0 then
  redis.call("HSET", key, node, cmsgpack.pack(here, now + lease_ms))
  redis.call("PEXPIRE", key, lease_ms)
end
return others
