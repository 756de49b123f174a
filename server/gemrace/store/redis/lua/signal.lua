-- Publish each room's signal, if a node other than this one follows the room.
-- A user who may not publish is reported by the heartbeat.
for _, each in ipairs(cmsgpack.unpack(ARGV[3])) do
  local channel = ARGV[1] .. "log:" .. each[1]
  if (redis.pcall("PUBSUB", "NUMSUB", channel)[2] or 0) > 1 then
    redis.pcall("PUBLISH", channel, ARGV[2] .. each[2])
  end
end
