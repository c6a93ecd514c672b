local removed
for i = 2, #ARGV do
  local held = redis.call('HGET', members, ARGV[i])
  if held then
    redis.call('HDEL', members, ARGV[i])
    redis.call('ZREM', order, held)
    removed = (removed or 0) + weight(held)
  end
end
if removed then
  if redis.call('EXISTS', members) == 0 then
    redis.call('HDEL', weights, index)
  else
    redis.call('HINCRBY', weights, index, 0 - removed)
  end
end
