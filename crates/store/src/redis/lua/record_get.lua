-- For each record, KEYS has its key and its shard's expiry times, and ARGV has its name.
local records = {}
for i, name in ipairs(ARGV) do
  records[i] = stored(KEYS[2 * i - 1], KEYS[2 * i], name)
end
return records
