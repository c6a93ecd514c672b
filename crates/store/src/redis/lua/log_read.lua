-- A log's head and entries, or nothing.
local head = redis.call('HGET', KEYS[1], ARGV[1])
return head and { head, redis.call('LRANGE', KEYS[2], 0, -1) }
