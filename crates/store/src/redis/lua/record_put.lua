-- Returns nothing when done, and otherwise the record that is in the way. `ends` is 0 for a record
-- that doesn't expire, and `short` is 0 unless Redis itself is to expire it. If `fresh`
-- is 1, the end that the record has will do.
local record, names, expiry = unpack(KEYS)
local name, expected, value, ends, short, fresh = unpack(ARGV)

-- A full Redis refuses a script's first write or none, so the first is this, which it would refuse.
local function set(...)
  if short == '0' then
    return redis.call('SET', record, value, ...)
  end
  return redis.call('SET', record, value, 'PX', short, ...)
end

if expected ~= '' or not set('NX') then
  local version = redis.call('GETRANGE', record, 0, 15)
  if version == value:sub(1, 16) then
    return false
  elseif version ~= expected then
    return stored(record, expiry, name)
  end
  set()
end
if expected == '' then
  redis.call('ZADD', names, 0, name)
end
if ends == '0' then
  redis.call('ZREM', expiry, name)
elseif fresh ~= '1' then
  redis.call('ZADD', expiry, ends, name)
end
return false
