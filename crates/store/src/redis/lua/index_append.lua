-- The element comes with a key of 16 zeros, for this script to fill in.
local member, element = ARGV[2], ARGV[3]
if redis.call('HEXISTS', members, member) == 0 then
  local last = redis.call('ZRANGE', order, -1, -1)[1]
  local number = (last and tonumber(last:sub(1, 16)) or 0) + 1
  store(member, nil, string.format('%016.0f', number) .. element:sub(17))
end
