local node, ttl, info = unpack(ARGV)
redis.call('HSET', KEYS[1], node, string.format('%016d', now() + ttl) .. info)
