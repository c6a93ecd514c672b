-- KEYS has every log's guard, and then every log's entries. For each log, ARGV has a fence, a
-- position, a count and that many entries. Each answer is STORED, FENCED or the end before a gap.
local STORED, FENCED = -1, -2
-- Lua can unpack only about 8,000 values at once.
local MOST = 1000
local call, keys, args = redis.call, KEYS, ARGV

-- Returns the list's length.
local function push(entries, first, last)
  local length
  for from = first, last, MOST do
    length = call('RPUSH', entries, unpack(args, from, math.min(from + MOST - 1, last)))
  end
  return length or call('LLEN', entries)
end

local logs, answers, at, guards = #keys / 2, {}, 1, nil
for i = 1, logs do
  local nth = (i - 1) % MOST + 1
  if nth == 1 then
    guards = call('MGET', unpack(keys, i, math.min(i + MOST - 1, logs)))
  end
  local guard, entries, first, count = guards[nth], keys[logs + i], at + 3, args[at + 2] + 0
  local last = first + count - 1
  if guard and guard:sub(1, 16) == args[at] then
    -- Nearly every append belongs at the end. Pushing first finds that out with no more commands.
    local next_position = guard:sub(17) + push(entries, first, last) - count
    local held = next_position - args[at + 1]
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
