-- Take an offer, or post one; see `Store.pair`.
local offers = ARGV[1] .. "offers:" .. ARGV[2]
local player, room, since, rating = ARGV[3], ARGV[4], tonumber(ARGV[5]), tonumber(ARGV[6])
local lease_ms, near = tonumber(ARGV[7]), tonumber(ARGV[8])
local time = redis.call("TIME")
local now = time[1] * 1000 + math.floor(time[2] / 1000)

redis.call("HDEL", offers, player)
local posted, best, best_player = redis.call("HGETALL", offers)
for i = 1, #posted, 2 do
  local other = cmsgpack.unpack(posted[i + 1])
  other.gap = math.abs(other.rating - rating)
  local in_reach = other.gap <= near * (1 + math.max(0, now - other.since) / 1000)
  local better = not best or other.gap < best.gap or (other.gap == best.gap and other.since < best.since)
  if other.expires <= now then
    redis.call("HDEL", offers, posted[i])
  elseif other.since <= since and in_reach and better then
    best, best_player = other, posted[i]
  end
end
if best then
  redis.call("HDEL", offers, best_player)
  return best.room
end
local offer = { room = room, since = since, rating = rating, expires = now + lease_ms }
redis.call("HSET", offers, player, cmsgpack.pack(offer))
return room
