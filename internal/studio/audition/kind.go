package audition

import "github.com/v4preview/v4preview/internal/studio/ui"

// kind is a section of content that can be auditioned.
type kind struct {
	section, chip, verb string
	glyph               ui.Glyph
	places              []place // that it can be fired at, the usual one first; it can also be fired at any actor, unless there are none
}

func kinds() []kind {
	return []kind{
		{"cues", "Cues", "cue", ui.Spark, []place{ahead, inSight}},
		{"barks", "Barks", "bark", ui.Speech, []place{unplaced, inSight}},
		{"sounds", "Sounds", "sound", wave, []place{unplaced, ahead, inSight}},
		{"auras", "Auras", "buff", halo, []place{inSight}},
		{"music", "Music", "music", ui.Music, nil},
		{"slowmos", "Slow-mo", "slowmo", ui.Hourglass, nil},
	}
}

func wave(s ui.Sketch) {
	for i, height := range []float32{2, 8, 12, 5, 8} {
		x := 2 + 3*float32(i)
		s.Line(x, 8-height/2, x, 8+height/2)
	}
}

func halo(s ui.Sketch) {
	s.Ring(8, 8, 6)
	s.Dot(8, 8, 2.4)
}

func square(s ui.Sketch) { s.Bar(4, 4, 8, 8) }
