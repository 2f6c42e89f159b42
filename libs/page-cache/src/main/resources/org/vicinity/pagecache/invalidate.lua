-- ARGV: ms that the version is remembered, far longer than any fill takes; then a version for each key.
for i, key in ipairs(KEYS) do
  local known = redis.call('HGET', key, 'version')
  if not known or tonumber(known) < tonumber(ARGV[i + 1]) then
    redis.call('DEL', key)
    redis.call('HSET', key, 'version', ARGV[i + 1])
    redis.call('PEXPIRE', key, ARGV[1])
  end
end
return 'done'
