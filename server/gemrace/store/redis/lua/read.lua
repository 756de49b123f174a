-- A page of each log, in one reply.
local prefix, limit, pages = ARGV[1], tonumber(ARGV[2]), {}
for position, cursor in ipairs(cmsgpack.unpack(ARGV[3])) do
  pages[position] = redis.call("LRANGE", prefix .. "log:" .. cursor[1], cursor[2], cursor[2] + limit - 1)
end
return pages
