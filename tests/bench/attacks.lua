-- For wrk: rolls an attack if one is filed and waiting, and else files one.
local filing, as_director
local waiting = {}

function init(args)
  local player, director, body = args[1], args[2], args[3]
  filing = wrk.format("POST", nil, { Authorization = "Bearer " .. player }, body)
  as_director = { Authorization = "Bearer " .. director }
end

function request()
  local attack = table.remove(waiting, 1)
  return attack and wrk.format("POST", attack .. "/roll", as_director) or filing
end

function response(status, headers)
  table.insert(waiting, headers["Location"])
end
