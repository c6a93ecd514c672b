-- Returns whether the log is gone.
if head and head:sub(1, 16) ~= ARGV[2] then
  return 0
end
redis.call('UNLINK', entries, guard)
if head then
  redis.call('HDEL', heads, log)
  redis.call('ZREM', owners, listed(head:sub(33)))
end
return 1
