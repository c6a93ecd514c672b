-- An encoded key comes before every element that starts with it.
local first = redis.call('ZLEXCOUNT', order, '-', '(' .. ARGV[2])
local len = math.max(0, redis.call('ZLEXCOUNT', order, '-', '(' .. ARGV[3]) - first)
local offset = tonumber(ARGV[4])
local count = math.min(tonumber(ARGV[5]), len - offset)
first = first + offset
return { len, count > 0 and redis.call('ZRANGE', order, first, first + count - 1) or {} }
