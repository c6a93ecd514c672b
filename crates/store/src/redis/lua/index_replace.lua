for i = 2, #ARGV, 2 do
  store(ARGV[i], redis.call('HGET', members, ARGV[i]), ARGV[i + 1])
end
