local held, reach = redis.call('HGET', members, ARGV[2]), tonumber(ARGV[3])
local rank = held and redis.call('ZRANK', order, held)
if not rank then
  return false
end
local first = math.max(0, rank - reach)
return window(first, rank - first + 1 + reach)
