local held = redis.call('HGET', members, ARGV[2])
if held then
  redis.call('HDEL', members, ARGV[2])
  redis.call('ZREM', order, held)
  if redis.call('EXISTS', members) == 0 then
    redis.call('HDEL', weights, index)
  else
    redis.call('HINCRBY', weights, index, 0 - weight(held))
  end
end
