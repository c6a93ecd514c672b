-- Returns whether this taker removed the record, now or by an earlier try.
local record, names, expiry, receipt = unpack(KEYS)
local name, expected, taker, ttl = unpack(ARGV)

if redis.call('GETRANGE', record, 0, 15) ~= expected then
  return redis.call('GET', receipt) == taker and 1 or 0
end
redis.call('SET', receipt, taker, 'PX', ttl)
redis.call('UNLINK', record)
redis.call('ZREM', names, name)
redis.call('ZREM', expiry, name)
return 1
