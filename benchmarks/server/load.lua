-- For wrk, with one connection to a thread. Arguments: a file of sessions, then either a file of
-- paths to GET, or "runs" and a file of "code log" lines to open, start and finish.

local CSRF = string.rep("a", 32)
local threads = {}

function setup(thread)
  table.insert(threads, thread)
  thread:set("number", #threads)
end

local function lines(path)
  local all = {}
  for line in io.lines(path) do table.insert(all, line) end
  return all
end

function init(args)
  sessions, plays, items = lines(args[1]), args[2] == "runs", lines(args[#args])
  good, bad, step = 0, 0, "open"
  math.randomseed(number * 7919 + os.time())
end

function request()
  if step == "open" then
    session, item = sessions[math.random(#sessions)], items[math.random(#items)]
  end
  local headers = {
    ["Cookie"] = "sessionid=" .. session .. "; csrftoken=" .. CSRF,
    ["X-CSRFToken"] = CSRF,
    ["Content-Type"] = "application/json",
  }
  if not plays then return wrk.format("GET", item, headers) end
  local code, log = item:match("(%S+) (.*)")
  if step == "open" then return wrk.format("POST", "/api/v1/runs/", headers, '{"code":"' .. code .. '"}') end
  local body = step == "start" and "{}" or '{"moves":' .. log .. "}"
  return wrk.format("POST", "/api/v1/runs/" .. run .. "/" .. step .. "/", headers, body)
end

function response(status, _, body)
  if status >= 300 then
    bad, step = bad + 1, "open"
  elseif not plays then
    good = good + 1
  elseif step == "open" then
    run, step = body:match('"id": ?"(%w+)"'), "start"
  elseif step == "start" then
    step = "finish"
  else
    if body:find('"status": ?"ranked"') then good = good + 1 else bad = bad + 1 end
    step = "open"
  end
end

function done(summary)
  local all_good, all_bad = 0, 0
  for _, thread in ipairs(threads) do
    all_good, all_bad = all_good + thread:get("good"), all_bad + thread:get("bad")
  end
  print(string.format("result %f %d", all_good / summary.duration * 1e6, all_bad))
end
