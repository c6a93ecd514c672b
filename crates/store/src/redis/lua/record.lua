-- A record's value, if any, and when it expires, if it does.
local function stored(record, expiry, name)
  return { redis.call('GET', record), redis.call('ZSCORE', expiry, name) }
end
