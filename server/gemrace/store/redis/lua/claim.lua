-- Claim rooms for this node, or renew its claims; see `Store.claim`.
local prefix, node, claim_ms, claimed = ARGV[1], ARGV[2], ARGV[3], {}
for _, room in ipairs(cmsgpack.unpack(ARGV[4])) do
  local key = prefix .. "claim:" .. room
  local holder = redis.pcall("GET", key)
  if holder == node or type(holder) ~= "string" then
    redis.call("SET", key, node, "PX", claim_ms)
    claimed[#claimed + 1] = room
  end
end
return claimed
