-- What every script that changes a log's head starts with.
local heads, entries, owners = unpack(KEYS)
local log = ARGV[1]
local head = redis.call('HGET', heads, log)

-- How `owners` lists the log. The length keeps one owner's logs together.
local function listed(owner)
  return #owner .. ':' .. owner .. log
end
