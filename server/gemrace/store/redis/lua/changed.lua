-- The rooms whose logs do not end with the given record. A log that cannot be read is one of them,
-- so that it fails alone when it is read.
local changed = {}
for _, each in ipairs(cmsgpack.unpack(ARGV[2])) do
  if (redis.pcall("LINDEX", ARGV[1] .. "log:" .. each[1], -1) or "") ~= each[2] then
    changed[#changed + 1] = each[1]
  end
end
return changed
