-- Redis's own clock in milliseconds, so that the nodes' clocks needn't agree.
local function now()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end
