-- An entry is "VERSION FRESH_UNTIL FILLING_UNTIL BODY". Times are in ms, and the body is empty when there is none.
-- KEYS: those to fill, and then those to read.
-- ARGV: ms that a page is kept; ms that whoever is told to refill has that job to itself; then for each fill its
-- version, the ms that it is fresh, and its body.
-- Returns a letter of advice for each read in one string, and then each read's entry.
local HEAD = '^(%S+) (%d+) (%d+) ()'
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local fills = (#ARGV - 2) / 3

if fills > 0 then
  for i, entry in ipairs(redis.call('MGET', unpack(KEYS, 1, fills))) do
    local version, known, freshUntil, _, body = ARGV[3 * i], string.match(entry or '-1 0 0 ', HEAD)
    if tonumber(known) > tonumber(version) then
      redis.call('SET', KEYS[i], known .. ' ' .. freshUntil .. ' 0 ' .. string.sub(entry or '', body), 'XX', 'KEEPTTL')
    else
      redis.call('SET', KEYS[i], string.format('%s %d 0 ', version, now + ARGV[3 * i + 1]) .. ARGV[3 * i + 2], 'PX', ARGV[1])
    end
  end
end

local advice, answer = {}, {}
local lease = string.format(' %d ', now + ARGV[2])
for i = 1, #KEYS - fills do
  local key = KEYS[fills + i]
  local entry = redis.call('SET', key, '-1 0' .. lease, 'NX', 'GET', 'PX', ARGV[2])
  advice[i], answer[i + 1] = 'R', entry or ''
  if entry then
    local version, freshUntil, fillingUntil, body = string.match(entry, HEAD)
    if tonumber(freshUntil) > now then
      advice[i] = 'U'
    elseif tonumber(fillingUntil) > now then
      advice[i] = 'W'
    else
      redis.call('SET', key, version .. ' ' .. freshUntil .. lease .. string.sub(entry, body), 'KEEPTTL')
    end
  end
end
answer[1] = table.concat(advice)
return answer
