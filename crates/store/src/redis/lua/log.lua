-- What every script that changes a log's head starts with.
local heads, entries, guard, owners = unpack(KEYS)
local log = ARGV[1]
local head = redis.call('HGET', heads, log)

-- How `owners` lists the log. The length keeps one owner's logs together.
local function listed(owner)
  return #owner .. ':' .. owner .. log
end

local function set_head(fence, start, owner)
  redis.call('HSET', heads, log, fence .. start .. owner)
  redis.call('SET', guard, fence .. start)
end
