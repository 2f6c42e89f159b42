-- ARGV: ms that the version is remembered, far longer than any fill takes; then a version for each key.
for i, key in ipairs(KEYS) do
  local entry = redis.call('GET', key)
  if not entry or tonumber(string.match(entry, '^%S+')) < tonumber(ARGV[i + 1]) then
    redis.call('SET', key, ARGV[i + 1] .. ' 0 0 ', 'PX', ARGV[1])
  end
end
return {}
