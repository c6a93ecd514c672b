-- Returns nothing when done, and otherwise the record that is in the way.
local record, names, expiry = unpack(KEYS)
local name, expected = unpack(ARGV)

local version = redis.call('GETRANGE', record, 0, 15)
if version ~= '' and version ~= expected then
  return { redis.call('GET', record), redis.call('PTTL', record) }
end
redis.call('UNLINK', record)
redis.call('ZREM', names, name)
redis.call('ZREM', expiry, name)
return false
