-- Returns nothing when done, and otherwise the record that is in the way.
local record, names, expiry = unpack(KEYS)
local name, expected, value, ttl, confirmed, short = unpack(ARGV)

local version = redis.call('GETRANGE', record, 0, 15)
if version == value:sub(1, 16) then
  return false
elseif version ~= expected then
  return stored(record, expiry, name)
end

-- A full Redis refuses a script's first write or none, so the first is one that it would refuse.
redis.call('ZADD', names, 0, name)
if ttl == '0' then
  redis.call('ZREM', expiry, name)
  redis.call('SET', record, value)
  return false
end
redis.call('ZADD', expiry, string.format('%d', math.max(now(), confirmed) + ttl), name)
-- Redis would expire anything at once if its clock jumped, so it is given only what is passing.
if tonumber(ttl) < tonumber(short) then
  redis.call('SET', record, value, 'PX', ttl)
else
  redis.call('SET', record, value)
end
return false
