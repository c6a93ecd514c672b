-- Deletes those of some records that have expired by the time in ARGV[1]. Their names follow that,
-- and their keys follow the shard's two.
local names, expiry, time = KEYS[1], KEYS[2], tonumber(ARGV[1])

for i = 2, #ARGV do
  local ends = redis.call('ZSCORE', expiry, ARGV[i])
  if ends and tonumber(ends) <= time then
    redis.call('UNLINK', KEYS[i + 1])
    redis.call('ZREM', names, ARGV[i])
    redis.call('ZREM', expiry, ARGV[i])
  end
end
