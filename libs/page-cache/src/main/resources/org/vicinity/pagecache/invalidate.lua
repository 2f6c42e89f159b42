-- ARGV: ms that the version is remembered, far longer than any fill takes; the channel; then a version for each key.
for i, key in ipairs(KEYS) do
  local version = ARGV[i + 2]
  local entry = redis.call('GET', key)
  if not entry or tonumber(string.match(entry, '^%S+')) < tonumber(version) then
    redis.call('SET', key, version .. ' 0 0 ', 'PX', ARGV[1])
  end
  -- A user without the right to that channel can still invalidate.
  redis.pcall('PUBLISH', ARGV[2], version .. ' ' .. key)
end
return {}
