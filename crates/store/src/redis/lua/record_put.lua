-- Returns nothing when done, and otherwise the record that is in the way.
local record, names, expiry = unpack(KEYS)
local name, expected, stored, ttl = ARGV[1], ARGV[2], ARGV[3], tonumber(ARGV[4])

local version = redis.call('GETRANGE', record, 0, 15)
if version == stored:sub(1, 16) then
  return false
elseif version ~= expected then
  return { redis.call('GET', record), redis.call('PTTL', record) }
end

-- A full Redis refuses a script's first write or none, so the first is one that it would refuse.
redis.call('ZADD', names, 0, name)
if ttl > 0 then
  local ends = string.format('%d', now() + ttl)
  redis.call('ZADD', expiry, ends, name)
  redis.call('SET', record, stored, 'PXAT', ends)
else
  redis.call('ZREM', expiry, name)
  redis.call('SET', record, stored)
end
return false
