-- For each log, KEYS has its heads and its entries, and ARGV has its name, its fence, a position,
-- a count and that many entries. Each answer is STORED, FENCED or the end before a gap.
local STORED, FENCED = -1, -2
-- Lua can unpack only about 8,000 values at once.
local PUSH = 1000
local call, keys, args = redis.call, KEYS, ARGV

local answers, at = {}, 1
for i = 1, #keys / 2 do
  local entries, first = keys[2 * i], at + 4
  local last = first + args[at + 3] - 1
  local head = call('HGET', keys[2 * i - 1], args[at])
  if head and head:sub(1, 16) == args[at + 1] then
    local next_position = head:sub(17, 32) + call('LLEN', entries)
    local held = next_position - args[at + 2]
    if held < 0 then
      answers[i] = next_position
    else
      for from = first + held, last, PUSH do
        call('RPUSH', entries, unpack(args, from, math.min(from + PUSH - 1, last)))
      end
      answers[i] = STORED
    end
  else
    answers[i] = FENCED
  end
  at = last + 1
end
return answers
