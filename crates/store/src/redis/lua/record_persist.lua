-- Takes Redis's own expiry off each key that has at least ARGV[1] milliseconds to live.
for _, key in ipairs(KEYS) do
  if redis.call('PTTL', key) >= tonumber(ARGV[1]) then
    redis.call('PERSIST', key)
  end
end
