-- Publish each room's signal, if a node other than this one follows the room.
for _, each in ipairs(cmsgpack.unpack(ARGV[3])) do
  local channel = ARGV[1] .. "log:" .. each[1]
  if redis.call("PUBSUB", "NUMSUB", channel)[2] > 1 then
    redis.call("PUBLISH", channel, ARGV[2] .. each[2])
  end
end
