-- Removes the names of some records that Redis has expired, and returns how many.
local names, expiry = unpack(KEYS)

local expired = redis.call('ZRANGEBYSCORE', expiry, '-inf', now() - 1, 'LIMIT', 0, ARGV[1])
if #expired > 0 then
  redis.call('ZREM', names, unpack(expired))
  redis.call('ZREM', expiry, unpack(expired))
end
return #expired
