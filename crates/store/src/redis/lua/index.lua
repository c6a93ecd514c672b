-- What every script on an index starts with.
local order, members, weights = unpack(KEYS)
local index = ARGV[1]

local function weight(element)
  return element and struct.unpack('>I4', element, #element - 3) or 0
end

-- `held` is the element that the member has now, if any. An index that has members is listed.
local function store(member, held, element, has_members)
  -- A full Redis refuses a script's first write or none, so the first is one that it would refuse.
  redis.call('HSET', members, member, element)
  if held then
    redis.call('ZREM', order, held)
  end
  redis.call('ZADD', order, 0, element)
  local gain = weight(element) - weight(held)
  if gain ~= 0 or not (held or has_members) then
    redis.call('HINCRBY', weights, index, gain)
  end
end

local function ranked(element)
  return element and { redis.call('ZRANK', order, element), element }
end

local function window(first, count)
  local elements = count > 0 and redis.call('ZRANGE', order, first, first + count - 1) or {}
  return { first, redis.call('ZCARD', order), redis.call('HGET', weights, index) or 0, elements }
end
