-- Returns whether the fence held.
local heads, entries = unpack(KEYS)
local log, fence, wanted = unpack(ARGV)

local head = redis.call('HGET', heads, log)
if not head or head:sub(1, 16) ~= fence then
  return 0
end
local start = tonumber(head:sub(17, 32))
local discarded = math.min(wanted - start, redis.call('LLEN', entries))
if discarded > 0 then
  redis.call('LTRIM', entries, discarded, -1)
  redis.call('HSET', heads, log, fence .. string.format('%016d', start + discarded) .. head:sub(33))
end
return 1
