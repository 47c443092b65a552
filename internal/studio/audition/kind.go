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
		{"cues", "Cues", "cue", spark, []place{ahead, inSight}},
		{"barks", "Barks", "bark", speech, []place{unplaced, inSight}},
		{"sounds", "Sounds", "sound", wave, []place{unplaced, ahead, inSight}},
		{"auras", "Auras", "buff", halo, []place{inSight}},
		{"music", "Music", "music", note, nil},
		{"slowmos", "Slow-mo", "slowmo", hourglass, nil},
	}
}

func spark(s ui.Sketch) { s.Fill(8, 1, 9.7, 6.3, 15, 8, 9.7, 9.7, 8, 15, 6.3, 9.7, 1, 8, 6.3, 6.3) }

func speech(s ui.Sketch) { s.Loop(2, 3, 14, 3, 14, 11, 8, 11, 4.5, 14, 4.5, 11, 2, 11) }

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

func note(s ui.Sketch) {
	s.Line(6, 12, 6, 3.5, 13, 2, 13, 10.5)
	s.Dot(4.4, 12, 2.3)
	s.Dot(11.4, 10.5, 2.3)
}

func hourglass(s ui.Sketch) { s.Line(4, 2, 12, 2, 12, 4, 4, 12, 4, 14, 12, 14, 12, 12, 4, 4, 4, 2) }

func square(s ui.Sketch) { s.Bar(4, 4, 8, 8) }
