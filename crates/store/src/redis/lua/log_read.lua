-- A log's head and a range of its entries, or nothing.
local head = redis.call('HGET', KEYS[1], ARGV[1])
return head and { head, redis.call('LRANGE', KEYS[2], ARGV[2], ARGV[3]) }
