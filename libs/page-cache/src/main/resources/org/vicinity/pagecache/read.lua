-- ARGV: how long the one caller that is told to refill has that job to itself, in ms.
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local version, body, freshUntil, fillingUntil =
  unpack(redis.call('HMGET', KEYS[1], 'version', 'body', 'fresh_until', 'filling_until'))
local copy = body and (' ' .. version .. ' ' .. body) or ''
if body and tonumber(freshUntil) > now then
  return 'USE' .. copy
end
if fillingUntil and tonumber(fillingUntil) > now then
  return 'WAIT_FOR_REFILL' .. copy
end
redis.call('HSET', KEYS[1], 'filling_until', now + ARGV[1])
redis.call('PEXPIRE', KEYS[1], ARGV[1], 'NX')
return 'REFILL' .. copy
