-- Returns whether the fence held.
local fence, wanted = unpack(ARGV, 2)

if not head or head:sub(1, 16) ~= fence then
  return 0
end
local start = tonumber(head:sub(17, 32))
local discarded = math.min(wanted - start, redis.call('LLEN', entries))
if discarded > 0 then
  redis.call('LTRIM', entries, discarded, -1)
  set_head(fence, string.format('%016d', start + discarded), head:sub(33))
end
return 1
