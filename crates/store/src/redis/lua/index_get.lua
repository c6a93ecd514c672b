local found = {}
for i = 2, #ARGV do
  found[i - 1] = ranked(redis.call('HGET', members, ARGV[i]))
end
return found
