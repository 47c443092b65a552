package presentation

import (
	"fmt"
	"image"
	"math"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// logOf lists some fields of each entry of an event.
func logOf(s *Scene, event string, fields ...string) string {
	var all []string
	for e := range s.Log() {
		if line := e.Time.String(); e.Event == event {
			for _, f := range fields {
				line += " " + e.Get(f).String()
			}
			all = append(all, line)
		}
	}
	return strings.Join(all, ", ")
}

// wantLevels holds the RMS over stretches of seconds to a hundredth. Each row is from, to and the level.
func wantLevels(t *testing.T, s *Scene, rows ...[3]float64) {
	t.Helper()
	samples := rest(NewShow(s))
	for _, r := range rows {
		if got := levelOf(samples, r[0], r[1]); math.Abs(got-r[2]) > r[2]/100 {
			t.Errorf("from %gs to %gs the RMS is %g, not %g", r[0], r[1], got, r[2])
		}
	}
}

// Loud and silent clips take turns, so that each cut's sound is measured alone. Half way through a fade, 0.1 is 0.0707.
func TestEachKindOfCutTimesItsSound(t *testing.T) {
	s := loadEdit(t, `each_clip: {scene: hum.yaml, from: 1s, for: 1.5s}
clips:
  - {mute: [ambience]}
  - {cut: j}
  - {cut: l, mute: [ambience]}
  - {cut: dissolve}
  - {cut: hard, mute: [ambience]}
  - {cut: l}
`)
	wantLevels(t, s,
		[3]float64{0, 0.65, 0}, [3]float64{0.77, 0.78, 0.0707}, [3]float64{0.9, 1.5, 0.1}, // J: 0.25 s of rise and 0.6 s of lead
		[3]float64{3, 3.6, 0.1}, [3]float64{3.72, 3.73, 0.0707}, [3]float64{3.85, 4.25, 0}, // L: 0.6 s of tail and 0.25 s of fall
		[3]float64{4.495, 4.505, 0.05}, [3]float64{5, 6, 0.1}, // a dissolve's sound is a third through its rise as its picture starts
		[3]float64{6.02, 7.25, 0}, [3]float64{7.37, 7.38, 0.0707}) // hard, and the pre-roll of an L cut
	if got := logOf(s, "clip", "cut"); got != "0s hard, 1.5s j, 3s l, 4.5s dissolve, 6s hard, 7.5s l" {
		t.Error(got)
	}
}

func TestACutIsNamedByItsFields(t *testing.T) {
	s := loadEdit(t, `each_clip: {scene: walk.yaml, from: 1s, for: 0.25s}
clips: [{}, {lead: 0.1s, tail: 0.1s}, {}, {dissolve: 0.1s}, {match: {ease: 0.1s}}]`)
	if got := logOf(s, "clip", "cut"); got != "0s hard, 0.25s j, 0.5s l, 0.75s dissolve, 1s match" {
		t.Error(got)
	}
}

func TestAMatchCutStartsWhereTheLastSubjectStood(t *testing.T) {
	const text = `each_clip: {scene: walk.yaml, from: 4s, for: 1s}
clips:
  - {cinematic: {shots: [{framing: %s, subject: ivo}]}}
  - {cut: %s, cinematic: {shots: [{framing: %s, subject: mara, roll: 10}]}}`
	for _, pair := range [][2]string{{"close-up", "establishing"}, {"establishing", "close-up"}} {
		s, plain := loadEdit(t, fmt.Sprintf(text, pair[0], "match", pair[1])), loadEdit(t, fmt.Sprintf(text, pair[0], "hard", pair[1]))
		for _, size := range []image.Point{{16, 9}, {21, 9}, {9, 16}} {
			standing := func(s *Scene, seconds float64, id string) cinema.Standing {
				f := frameAt(s, seconds).Clips()[0].Frame
				at, _ := f.Camera().Fitted(size).Standing(f.figure(f.subject(id)))
				return at
			}
			near := func(a, b cinema.Standing) bool {
				return geom.Abs(a.Right-b.Right)+geom.Abs(a.Up-b.Up) < 0.01 && geom.Abs(a.Size/b.Size-1) < 0.01
			}
			last := standing(s, 0.9999, "ivo")
			if first, own := standing(s, 1, "mara"), standing(plain, 1, "mara"); !near(first, last) || near(own, last) {
				t.Errorf("%v at %v: ivo leaves at %+v, and mara comes at %+v, where her own shot has %+v", pair, size, last, first, own)
			}
			if half, own := standing(s, 1.5, "mara"), standing(plain, 1.5, "mara"); geom.Abs(half.Size/geom.Sqrt(own.Size*last.Size)-1) > 0.05 {
				t.Errorf("%v at %v: half way her size is %g, between %g and %g", pair, size, half.Size, last.Size, own.Size)
			}
			if end, own := standing(s, 1.999, "mara"), standing(plain, 1.999, "mara"); !near(end, own) {
				t.Errorf("%v at %v: it eases to %+v, not %+v", pair, size, end, own)
			}
		}
	}
}

// A 1 kHz tone at an RMS of 0.1 in both ears is -17 LUFS.
func TestLoudnessIsMatchedByCell(t *testing.T) {
	const clips = `each_clip: {for: 1s, from: 1s}
clips: [{scene: hum.yaml}, {scene: hum.yaml, gain: -6dB}, {scene: faint.yaml}]
`
	faint := strings.NewReplacer("arpg", "rts", "loop: true", "loop: true, gain: -10dB").Replace(hum)
	for more, want := range map[string]struct {
		log    string
		levels [3]float64
	}{
		"":                                    {"0s arpg matched -17 -6, 2s rts matched -27 4", [3]float64{0.0501, 0.0251, 0.0501}},
		"loudness: {target: -17, limit: 6dB}": {"0s arpg matched -17 0, 2s rts limited -27 6", [3]float64{0.1, 0.0501, 0.0631}},
		"loudness: {match: false}":            {"", [3]float64{0.1, 0.0501, 0.0316}},
		"settings: {mute: [ambience]}":        {"0s arpg matched -17 -6, 2s rts matched -27 4", [3]float64{}},
	} {
		s := loadEdit(t, clips+more, "faint.yaml", faint)
		if got := logOf(s, "loudness", "id", "result", "lufs", "gain_db"); got != want.log {
			t.Errorf("with %q the log has %q", more, got)
		}
		wantLevels(t, s, [3]float64{0.1, 0.9, want.levels[0]}, [3]float64{1.1, 1.9, want.levels[1]}, [3]float64{2.1, 2.9, want.levels[2]})
	}
}

func TestLoudnessIsMeasuredOnlyWhenItIsNeeded(t *testing.T) {
	const text = "each_clip: {for: 0.5s}\nclips: [{scene: hum.yaml}, {scene: walk.yaml, mute: [foley, sfx, ambience]}]\nexpect: "
	s := loadEdit(t, text+"[{event: clip, count: 2}]")
	for _, l := range s.edit.levels {
		l.reading = func() reading { t.Error(l.cell, "was measured"); return reading{} }
	}
	if holds(t, s); s.Outline().Length != Second || len(frameAt(s, 0.75).Clips()) != 1 || len(s.edit.levels) != 2 {
		t.Error("the edit is not as it was written")
	}
	holds(t, loadEdit(t, text+"[{order: [{event: loudness, id: arpg, result: matched}, {event: loudness, id: stealth, result: silent}]}]"))
}

func TestALongCellIsMeasuredByAMinuteOfIt(t *testing.T) {
	var starts []Time
	for _, x := range (&level{clips: []*clipEntry{{Speed: 1, end: 600 * Second}}}).excerpts() {
		starts = append(starts, x.start)
	}
	if len(starts) != 20 || starts[0] != 15*Second || starts[19] != 585*Second {
		t.Error(starts)
	}
}
