-- Returns nothing when done, and otherwise the record that is in the way.
local record, names, expiry = unpack(KEYS)
local name, expected = unpack(ARGV)

-- What has no version is damaged, and any delete removes it.
local version = redis.pcall('GETRANGE', record, 0, 15)
if type(version) == 'string' and #version == 16 and version:match('^%x+$') and version ~= expected then
  return stored(record, expiry, name)
end
redis.call('UNLINK', record)
redis.call('ZREM', names, name)
redis.call('ZREM', expiry, name)
return false
