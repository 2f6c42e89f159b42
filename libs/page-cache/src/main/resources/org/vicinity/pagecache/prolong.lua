-- ARGV: ms that each page is to stay fresh from now; ms that it is kept. Only a page that is fresh is prolonged, and an
-- invalidation drops it as ever. Returns the keys of those that were.
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local prolonged = {}
for _, key in ipairs(KEYS) do
    local version, freshUntil, body = string.match(redis.call('GET', key) or '-1 0 0 ', '^(%S+) (%d+) %d+ (.*)')
    if body ~= '' and tonumber(freshUntil) > now then
        redis.call('SET', key, string.format('%s %d 0 ', version, now + ARGV[1]) .. body, 'PX', ARGV[2])
        prolonged[#prolonged + 1] = key
    end
end
return prolonged
