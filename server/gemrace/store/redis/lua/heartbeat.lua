-- Publish to a node's own channel. Returns its subscribers here, or the text of an error.
-- A replica passes on what its primary publishes, so to hear this is not proof enough: the other
-- scripts publish only to subscribers that the primary itself counts.
local counted = redis.pcall("PUBSUB", "NUMSUB", ARGV[2])
if counted.err then return counted.err end
local published = redis.pcall("PUBLISH", ARGV[2], "")
return type(published) == "table" and published.err or counted[2]
