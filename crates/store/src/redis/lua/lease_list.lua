-- Each living node with its info and the time that it has left. Forgets the rest.
local leases, living, time = redis.call('HGETALL', KEYS[1]), {}, now()
for i = 1, #leases, 2 do
  local node, left = leases[i], leases[i + 1]:sub(1, 16) - time
  if left > 0 then
    living[#living + 1] = { node, leases[i + 1]:sub(17), left }
  else
    redis.call('HDEL', KEYS[1], node)
  end
end
return living
