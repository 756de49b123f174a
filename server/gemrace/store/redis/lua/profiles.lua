-- Each player's profile. MGET would pass off a key of the wrong type as a missing one.
local profiles = {}
for position, player in ipairs(cmsgpack.unpack(ARGV[2])) do
  profiles[position] = redis.call("GET", ARGV[1] .. "player:" .. player) or ""
end
return profiles
