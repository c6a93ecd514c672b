-- Each key's value and time to live.
local records = {}
for i, key in ipairs(KEYS) do
  records[i] = { redis.call('GET', key), redis.call('PTTL', key) }
end
return records
