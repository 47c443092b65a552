-- Particles need graphics, and so a window. It is small, and there is no sound.
function love.conf(t)
  t.modules.audio, t.modules.sound, t.modules.joystick = false, false, false
  t.window.width, t.window.height, t.window.vsync = 64, 64, 0
end
