-- For each log, KEYS has its heads and its entries, and ARGV has its name, its fence, a position,
-- a count and that many entries. Each answer is STORED, FENCED or the end before a gap.
local STORED, FENCED = -1, -2
-- Lua can unpack only about 8,000 values at once.
local PUSH = 1000
local call, keys, args = redis.call, KEYS, ARGV

-- Returns the list's length.
local function push(entries, first, last)
  local length
  for from = first, last, PUSH do
    length = call('RPUSH', entries, unpack(args, from, math.min(from + PUSH - 1, last)))
  end
  return length or call('LLEN', entries)
end

local answers, at = {}, 1
for i = 1, #keys / 2 do
  local entries, first, count = keys[2 * i], at + 4, args[at + 3] + 0
  local last = first + count - 1
  local head = call('HGET', keys[2 * i - 1], args[at])
  if head and head:sub(1, 16) == args[at + 1] then
    -- Nearly every append belongs at the end. Pushing first finds that out with no more commands.
    local next_position = head:sub(17, 32) + push(entries, first, last) - count
    local held = next_position - args[at + 2]
    if held ~= 0 then
      call('LTRIM', entries, 0, -1 - count)
    end
    if held > 0 then
      push(entries, first + held, last)
    end
    answers[i] = held < 0 and next_position or STORED
  else
    answers[i] = FENCED
  end
  at = last + 1
end
return answers
