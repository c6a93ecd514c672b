-- The element comes with a key of 16 zeros, for this script to fill in.
local member, element, moves, oldest = ARGV[2], ARGV[3], ARGV[4] == '1', ARGV[5]

local function number_at(rank)
  local found = redis.call('ZRANGE', order, rank, rank)[1]
  return found and tonumber(found:sub(1, 16)) or 0
end

local held = redis.call('HGET', members, member)
if moves or not held then
  if oldest and number_at(0) > tonumber(oldest) then
    return 0
  end
  local last = number_at(-1)
  store(member, held, string.format('%016.0f', last + 1) .. element:sub(17), last > 0)
end
return 1
