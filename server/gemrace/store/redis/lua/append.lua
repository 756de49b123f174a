-- A batch of conditional appends; see `Append`. Returns the positions of those that lost.
-- An error undoes nothing, so all that can fail comes before an append's first write. Turns and
-- wakes are only hints: `pcall` lets an append go on without them.
local prefix, node, turn_ms = ARGV[1], ARGV[2], ARGV[3]
local appends, unheard = unpack(cmsgpack.unpack(ARGV[4]))

local function set_score(list, room, score)
  if score then redis.call("ZADD", prefix .. list, score, room)
  else redis.call("ZREM", prefix .. list, room) end
end

local function set_index(room, created, deadline, listing, ended)
  set_score("deadlines", room, deadline)
  set_score("endings", room, ended)
  set_score("listed", room, listing and created)
  if listing then redis.call("HSET", prefix .. "listings", room, listing)
  else redis.call("HDEL", prefix .. "listings", room) end
end

-- See `Logs.finished`.
local function next_position()
  local time, top = redis.call("TIME"), redis.call("ZRANGE", prefix .. "finished", -1, -1, "WITHSCORES")
  return math.max(time[1] * 1000000 + time[2], (top[2] or 0) + 1)
end

local index_is_sound = false
local function check_index_types()
  if index_is_sound then return end
  for _, list in ipairs({ "deadlines", "endings", "finished", "listed" }) do
    redis.call("ZCARD", prefix .. list)
  end
  redis.call("HLEN", prefix .. "listings")
  index_is_sound = true
end

local function append(room, v, last, records, index, claim_turn, delete, result, progress)
  local log, turn = prefix .. "log:" .. room, prefix .. "turn:" .. room
  local found = redis.call("LRANGE", log, math.max(v - 1, 0), v)
  local follows, taken = v == 0 or found[1] == last, found[v == 0 and 1 or 2]
  if follows and taken and taken == records[1] then return true end
  if taken or not follows then
    if claim_turn then redis.pcall("SET", turn, node, "NX", "PX", turn_ms) end
    return false
  end
  local writes = #records > 0 or delete
  if not (writes or index or claim_turn) then return true end
  if index or delete then check_index_types() end
  local position = index and index[4] and next_position()
  if result then redis.call("HLEN", prefix .. "results") end
  if progress then redis.call("HLEN", prefix .. "progress:results") end

  -- The log's key is also its channel. This node is a subscriber too, unless it says not.
  local news = prefix .. "news:" .. room
  local counts = redis.pcall("PUBSUB", "NUMSUB", log, news)
  local subscribers = counts[2]
  local shared = not subscribers or subscribers > (unheard[room] and 0 or 1)
  if shared then
    local holder = redis.pcall("GET", turn)
    if holder == node then redis.pcall("DEL", turn)
    elseif type(holder) == "string" and writes then return false end
  end
  for first = 1, #records, 1000 do
    redis.call("RPUSH", log, unpack(records, first, math.min(first + 999, #records)))
  end
  if index then set_index(room, index[1], index[2], index[3], index[4]) end
  if position then redis.call("ZADD", prefix .. "finished", "NX", position, room) end
  if result then redis.call("HSET", prefix .. "results", room, result) end
  if progress then redis.call("HSET", prefix .. "progress:results", room, progress) end
  if delete then
    redis.call("DEL", log)
    set_index(room)
    set_score("finished", room)
  end
  if shared and writes then
    -- A few short records go along, which saves a read. Older nodes listen only for a bare wake.
    local short = not delete and #records <= 8 and cmsgpack.pack({ last, records })
    if short and #short <= 1024 and counts[4] == subscribers then
      redis.pcall("PUBLISH", news, node .. short)
    else
      redis.pcall("PUBLISH", log, node)
    end
  end
  return true
end

local lost = {}
for position, each in ipairs(appends) do
  if not append(unpack(each, 1, 9)) then
    lost[#lost + 1] = position - 1
  end
end
return lost
