-- LÖVE's side of bench particles. It prints its version. Then, for each number that it reads, it updates 64,000 particles
-- so many times, and prints the nanoseconds of processor time for one update of one, and how many are alive.

local COUNT, DT = 64000, 1 / 60

-- Their lives outlast the run.
local function newSystem()
  local system = love.graphics.newParticleSystem(love.graphics.newImage(love.image.newImageData(4, 4)), COUNT)
  system:setPosition(640, 300)
  system:setEmissionArea("uniform", 500, 200)
  system:setParticleLifetime(11, 15)
  system:setSpread(2 * math.pi)
  system:setSpeed(10, 40)
  system:setLinearAcceleration(0, 20)
  system:setLinearDamping(0.5)
  system:setColors({ 1, 0.9, 0.4, 0.5 }, { 1, 0.4, 0.1, 0.4 }, { 0.3, 0.1, 0.6, 0.2 })
  system:setSizes(1, 2, 0.5)
  system:emit(COUNT)
  return system
end

-- The usual handler would wait on an error screen.
function love.errorhandler(message)
  io.stderr:write(tostring(message), "\n")
  os.exit(1)
end

function love.run()
  local system = newSystem()
  io.stdout:setvbuf("no")
  print(("%d.%d.%d"):format(love.getVersion()))
  for line in io.lines() do
    local steps, start = tonumber(line), os.clock()
    for _ = 1, steps do system:update(DT) end
    print(("%.4f %d"):format((os.clock() - start) * 1e9 / (COUNT * steps), system:getCount()))
  end
  return function() return 0 end
end
