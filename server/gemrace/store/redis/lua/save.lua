-- Save profiles and take out results, all or nothing; see `Store.save`.
local prefix = ARGV[1]
local saves, rooms = unpack(cmsgpack.unpack(ARGV[2]))

for _, room in ipairs(rooms) do
  if redis.call("HEXISTS", prefix .. "results", room) == 0 then return 0 end
end
for _, save in ipairs(saves) do
  if (redis.call("GET", prefix .. "player:" .. save[1]) or "") ~= save[2] then return 0 end
  -- A key of the wrong type must fail before the first write, which an error would not undo.
  for _, rank in ipairs(save[4]) do redis.call("ZCARD", prefix .. "ranks:" .. rank[1]) end
end

for _, save in ipairs(saves) do
  if save[3] == "" then redis.call("DEL", prefix .. "player:" .. save[1])
  else redis.call("SET", prefix .. "player:" .. save[1], save[3]) end
  for _, rank in ipairs(save[4]) do
    if rank[2] then redis.call("ZADD", prefix .. "ranks:" .. rank[1], rank[2], save[1])
    else redis.call("ZREM", prefix .. "ranks:" .. rank[1], save[1]) end
  end
end
for _, room in ipairs(rooms) do redis.call("HDEL", prefix .. "results", room) end
return 1
