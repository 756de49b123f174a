-- Take an offer, or post one; see `Store.pair`.
local offers = ARGV[1] .. "offers:" .. ARGV[2]
local player, room, since, lease_ms = ARGV[3], ARGV[4], tonumber(ARGV[5]), tonumber(ARGV[6])
local time = redis.call("TIME")
local now = time[1] * 1000 + math.floor(time[2] / 1000)

redis.call("HDEL", offers, player)
local posted, best, best_player = redis.call("HGETALL", offers)
for i = 1, #posted, 2 do
  local other = cmsgpack.unpack(posted[i + 1])
  if other.expires <= now then
    redis.call("HDEL", offers, posted[i])
  elseif other.since <= since and (not best or other.since < best.since) then
    best, best_player = other, posted[i]
  end
end
if best then
  redis.call("HDEL", offers, best_player)
  return best.room
end
redis.call("HSET", offers, player, cmsgpack.pack({ room = room, since = since, expires = now + lease_ms }))
return room
