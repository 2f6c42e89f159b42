-- ARGV: version, body, ms that it is fresh, ms that it is kept.
local known = redis.call('HGET', KEYS[1], 'version')
redis.call('HDEL', KEYS[1], 'filling_until')
if known and tonumber(known) > tonumber(ARGV[1]) then
  return 'refused'
end
local now = redis.call('TIME')[1] * 1000
redis.call('HSET', KEYS[1], 'version', ARGV[1], 'body', ARGV[2], 'fresh_until', now + ARGV[3])
redis.call('PEXPIRE', KEYS[1], ARGV[4])
return 'filled'
