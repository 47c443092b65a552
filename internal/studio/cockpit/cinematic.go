package cockpit

import (
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/controls"
	"github.com/v4preview/v4preview/internal/units"
)

// grace is how long into a cinematic a player's presses are taken to be meant for the game that it interrupted.
const grace units.Tick = 30

// transportOf returns what some presses ask of the cinematic in a world, if anything. scheme is the player's, or nil.
func transportOf(pressed []string, w *engine.World, scheme *controls.Scheme) engine.Transport {
	p := &w.Playback
	own := shortcutsOf(scheme)
	asks := func(keys []string) bool {
		return slices.ContainsFunc(keys, func(key string) bool {
			bound := scheme != nil && slices.ContainsFunc(scheme.Bindings, func(b controls.Binding) bool { return slices.Contains(b.Keys, key) })
			return slices.Contains(pressed, key) && (!bound || (w.Sidelined() && w.Tick-p.Began >= grace))
		})
	}
	switch {
	case !p.Active():
	case asks(eitherHand.skip), asks(own.skip):
		return engine.Skip
	case asks(eitherHand.pause), asks(own.pause):
		if p.State == engine.Paused {
			return engine.Resume
		}
		return engine.Pause
	}
	return ""
}

// PauseCinematic pauses or resumes the one that is playing, if any.
func (c *Cockpit) PauseCinematic() { c.workCinematic(eitherHand.pause) }

// SkipCinematic skips it.
func (c *Cockpit) SkipCinematic() { c.workCinematic(eitherHand.skip) }

// workCinematic passes a frame's presses on to the cinematic.
func (c *Cockpit) workCinematic(pressed []string) {
	var scheme *controls.Scheme
	if p := c.pilot; p != nil {
		scheme = p.scheme
	}
	world, _ := c.deck.View().Frame.Worlds()
	do := transportOf(pressed, world, scheme)
	if do == "" || c.showsClips() { // an edit's cinematics are its titles
		return
	}
	if c.shell.ReadOnly() {
		return
	}
	c.deck.Transport(do)
	c.shell.Say(map[engine.Transport]string{engine.Pause: "Cinematic paused", engine.Resume: "Cinematic resumed", engine.Skip: "Cinematic skipped"}[do])
}

// cinematicLegend returns the keys that a sidelined player has.
func (s shortcuts) cinematicLegend(state engine.PlaybackState, onPad bool) []prompt {
	pause := "Pause"
	if state == engine.Paused {
		pause = "Resume"
	}
	return []prompt{{Keys: labels(s.skip, onPad)[0], Does: "Skip"}, {Keys: labels(s.pause, onPad)[0], Does: pause}}
}
