package presentation

import (
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/presentation/cinema"
	"github.com/v4preview/v4preview/presentation/internal/calm"
)

// calmed is the picture as the less_flash setting shows it. A copy is a checkpoint.
type calmed struct {
	begun bool // it has been stepped, and so is to be shown
	light calm.Light

	keyed  [len(calmProperties)]calm.Eased
	grades calm.Blend[string]
	fade   float32
	faded  Time // until when that may not fall

	shots calm.Cuts[cinema.Picture]
	clips calm.Cuts[[2]*clipEntry] // the top one, and any beneath it
}

// calmProperties are those of a cinematic that are eased.
var calmProperties = [...]sequence.Property{sequence.FlashShare, sequence.Exposure, sequence.Contrast, sequence.Saturation, sequence.Bloom, sequence.Vignette}

func (m *moment) stepCalm() {
	if !m.scene.Settings.LessFlash {
		return
	}
	m.calm.light.Step(calm.View{World: m.world, Effects: m.frame().Effects()}, m.time())
	m.calmFinish()
	m.calmCuts()
	m.calm.begun = true
}

// calmFinish eases a cinematic's properties, and all grades. A fade may hide a cut, so it comes in on time, and only goes out late.
func (m *moment) calmFinish() {
	const lifts = 1.0 / 20 // of a whole fade, each tick
	c, written, opening := &m.calm, m.frame().finish(), !m.calm.begun
	for i, p := range calmProperties {
		c.keyed[i].Follow(written.values[p], opening)
	}
	c.grades = c.grades.Following(m.frame().grades(&written), opening)
	if fade := written.values[sequence.FadeShare]; fade >= c.fade {
		if c.fade = fade; fade > 0 && !opening {
			c.faded = m.time() + calm.Hold
		}
	} else if m.time() >= c.faded {
		c.fade = max(fade, c.fade-lifts)
	}
}

// calmCuts holds a shot or a clip that would be cut from too soon. The camera that a player is steering is never held.
func (m *moment) calmCuts() {
	c := &m.calm
	if m.world.Hands.Mode != "" && !m.world.Sidelined() {
		c.shots = calm.Cuts[cinema.Picture]{Shown: m.crew.Picture}
	} else {
		c.shots.Follow(m.crew.Picture, c.begun && cuts(c.shots.Shown.Camera, m.crew.Camera), m.time())
	}
	top, under := m.showing()
	c.clips.Follow([2]*clipEntry{top, under}, c.begun && top != c.clips.Shown[0], m.time())
}

// cuts reports whether the camera jumps between two ticks, to somewhere that it could not have been moved smoothly.
func cuts(from, to cinema.Camera) bool {
	const far, wide = 0.25, 2 * geom.Degree
	moved := from.Toward(to, 1)
	turn := max(geom.Abs(geom.Turn(moved.Heading, to.Heading)), geom.Abs(moved.Pitch-to.Pitch), geom.Abs(moved.Roll-to.Roll), geom.Abs(moved.FOV-to.FOV))
	return turn > wide || moved.Pos.Sub(to.Pos).Length() > far
}

// shownPicture is picture, but for a shot that is being held.
func (f Frame) shownPicture() cinema.Picture {
	if shots := &f.now.calm.shots; shots.Held {
		return shots.Shown
	} else if f.next.calm.shots.Held {
		return f.now.crew.Picture
	}
	return f.picture()
}

// shownClips is showing, but for a clip that is being held.
func (m *moment) shownClips() (top, under *clipEntry) {
	if clips := &m.calm.clips; clips.Held {
		return clips.Shown[0], clips.Shown[1]
	}
	return m.showing()
}

// shownFinish is finish, calmed if the scene has less_flash.
func (f Frame) shownFinish() finish {
	const whitest = 0.3
	shown := f.finish()
	if !f.now.calm.begun {
		return shown
	}
	now, next, alpha := &f.now.calm, &f.next.calm, float32(f.Alpha())
	for i, p := range calmProperties {
		shown.values[p] = now.keyed[i].Toward(next.keyed[i], alpha)
	}
	shown.values[sequence.FlashShare] *= whitest
	shown.values[sequence.FadeShare] = geom.Mix(now.fade, next.fade, alpha)
	return shown
}

// Light returns the lamps, the light of effects and the weather as they are drawn. Under less_flash that differs from the world.
func (f Frame) Light() calm.View {
	v := calm.View{World: f.now.world, Effects: f.Effects()}
	if f.now.calm.begun {
		v.Now, v.Next = &f.now.calm.light, &f.next.calm.light
	}
	return v
}
