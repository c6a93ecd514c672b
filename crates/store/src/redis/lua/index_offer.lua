local member, offered, key_length = ARGV[2], ARGV[3], tonumber(ARGV[4])

-- No key's encoding starts with another's, so different keys differ within both.
local function lower_than(held)
  for i = 1, key_length do
    local mine, theirs = offered:byte(i), held:byte(i)
    if mine ~= theirs then
      return mine < theirs
    end
  end
  return false
end

local held = redis.call('HGET', members, member)
if held and not lower_than(held) then
  return ranked(held)
end
store(member, held, offered)
return ranked(offered)
