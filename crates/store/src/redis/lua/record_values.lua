-- Not MGET, which would give a key of another type as absent.
local values = {}
for i, key in ipairs(KEYS) do
  values[i] = redis.call('GET', key)
end
return values
