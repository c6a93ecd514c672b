-- DEL would hold Redis for half a second at a million members.
redis.call('UNLINK', order, members)
redis.call('HDEL', weights, index)
