-- Returns nothing when the claim is won, and otherwise the present head.
local seen, fence, owner = unpack(ARGV, 2)

local current = head and head:sub(1, 16) or ''
if current == fence then
  return false
elseif current ~= seen then
  return { head }
end

local start = head and head:sub(17, 32) or string.format('%016d', 0)
set_head(fence, start, owner)
if not head then
  -- Entries can outlive their head if Redis evicts keys.
  redis.call('UNLINK', entries)
elseif head:sub(33) == owner then
  return false
else
  redis.call('ZREM', owners, listed(head:sub(33)))
end
redis.call('ZADD', owners, 0, listed(owner))
return false
