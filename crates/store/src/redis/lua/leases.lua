-- Renews the lease in ARGV, if there is one. Returns each living node with its info and the time
-- that it has left, and forgets the rest.
local node, ttl, info = unpack(ARGV)
-- Redis's own clock, so that the nodes' clocks needn't agree.
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

if node then
  redis.call('HSET', KEYS[1], node, string.format('%016d', now + ttl) .. info)
end
local leases, living = redis.call('HGETALL', KEYS[1]), {}
for i = 1, #leases, 2 do
  local holder, left = leases[i], leases[i + 1]:sub(1, 16) - now
  if left > 0 then
    living[#living + 1] = { holder, leases[i + 1]:sub(17), left }
  else
    redis.call('HDEL', KEYS[1], holder)
  end
end
return living
