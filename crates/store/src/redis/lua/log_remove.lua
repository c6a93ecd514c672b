-- Returns whether the log is gone.
local heads, entries = unpack(KEYS)
local log, fence = unpack(ARGV)

local head = redis.call('HGET', heads, log)
if head and head:sub(1, 16) ~= fence then
  return 0
end
redis.call('HDEL', heads, log)
redis.call('UNLINK', entries)
return 1
