-- The element comes with a key of 16 zeros, for this script to fill in.
local member, element, moves = ARGV[2], ARGV[3], ARGV[4] == '1'
local held = redis.call('HGET', members, member)
if moves or not held then
  local last = redis.call('ZRANGE', order, -1, -1)[1]
  local number = (last and tonumber(last:sub(1, 16)) or 0) + 1
  store(member, held, string.format('%016.0f', number) .. element:sub(17))
end
