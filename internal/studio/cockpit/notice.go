package cockpit

import "github.com/v4preview/v4preview/presentation"

// notice is what a player must not miss of the assists.
type notice struct {
	forfeit string // the difficulty that turned achievements off
	refused bool   // aim assist
}

// tellOfAssists warns of either as it comes about, if the HUD, which would say so, is hidden.
func (c *Cockpit) tellOfAssists(f presentation.Frame) {
	world, _ := f.Worlds()
	was, now := c.told, notice{world.Assistance.Forfeit, world.Assistance.AimRefused()}
	if c.told = now; now == was || !c.shell.HideHUD && f.Overlay().Veiled < 0.5 {
		return
	}
	if now.forfeit != "" && was.forfeit == "" {
		c.shell.Warn("Achievements are off: they do not count once " + now.forfeit + " difficulty has been used")
	}
	if now.refused && !was.refused {
		c.shell.Warn("Aim assist is refused: this ranked match has opted out of it")
	}
}
