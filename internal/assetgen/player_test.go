package main

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/clip"
	"github.com/v4preview/v4preview/internal/units"
)

const ms = units.Millisecond

// readScore reads a piece of two bars, in which a beat is half a second and a bar two.
func readScore(t *testing.T, fields string) (*score, error) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "piece.yaml")
	if err := os.WriteFile(file, []byte("music: {piece: {bpm: 120, bars: 2, "+fields+"}}"), 0o600); err != nil {
		t.Fatal(err)
	}
	all, err := readSources([]string{file})
	return all[0].Music["piece"], err
}

func onePart(fields string) string {
	return "stems: {bed: {loudness: -23, parts: {solo: {" + fields + "}}}}"
}

func performed(t *testing.T, fields string) (*score, *part, []stroke) {
	t.Helper()
	s, err := readScore(t, onePart(fields))
	if err != nil {
		t.Fatal(err)
	}
	p := s.Stems["bed"].Parts["solo"]
	return s, p, p.perform(s, 1)
}

func TestStrokesFallWhereTheyAreWritten(t *testing.T) {
	for fields, want := range map[string][][3]int{ // the key, and milliseconds from and to
		`notes: "C4' D4,E4 - . | ."`:                       {{60, 0, 250}, {62, 500, 750}, {64, 750, 1500}},
		`notes: "C4 D4' | .", legato: 30ms, transpose: -2`: {{58, 0, 1030}, {60, 1000, 1500}},
		`notes: "C4,D4 E4 . . | .", swing: 0.7`:            {{60, 0, 350}, {62, 350, 500}, {64, 500, 1000}},
		`notes: "D4^C4 . | ."`:                             {{62, 0, 55}, {60, 55, 1000}},
		`notes: "C4 /E4 | /D4 ."`:                          {{60, 0, 3000}},
	} {
		_, _, strokes := performed(t, fields)
		var got [][3]int
		for _, k := range strokes {
			got = append(got, [3]int{k.key, int((k.start + ms/2) / ms), int((k.end + ms/2) / ms)})
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s gave %v, want %v", fields, got, want)
		}
	}
}

func TestSlides(t *testing.T) {
	_, _, strokes := performed(t, `notes: "A3/C4 /E4 | /D4 .", slide: 120ms`)
	for at, want := range map[units.Time]float64{0: -3, 100: -1.5, 160: 0, 940: 0, 1000: 2, 1060: 4, 2000: 3, 2900: 2} {
		if got := strokes[0].bend(at * ms); math.Abs(got-want) > 1e-9 {
			t.Errorf("the bend at %d ms is %g, want %g", at, got, want)
		}
	}
}

func TestVibratoWaitsAndGrowsToItsDepth(t *testing.T) {
	_, p, strokes := performed(t, `notes: "C4 | /D4", vibrato: {depth: 40, after: 400ms}`)
	for span, want := range map[[2]units.Time]float64{{0, 400}: 0, {700, 1800}: 0.4, {1945, 2250}: 0, {2600, 4000}: 0.4} {
		var widest float64
		for at := span[0]; at < span[1]; at++ {
			widest = max(widest, math.Abs(p.Vibrato.at(&strokes[0], at*ms)))
		}
		if math.Abs(widest-want) > 0.001 {
			t.Errorf("over %d ms it reaches %.3f semitones, want %g", span, widest, want)
		}
	}
}

func TestRollGrowsUnderAHairpin(t *testing.T) {
	_, _, strokes := performed(t, `notes: "38@100*< . | .", roll: 20`)
	first, last := strokes[0], strokes[len(strokes)-1]
	if len(strokes) != 20 || last.end != units.Second || first.velocity > 45 || last.velocity < 75 {
		t.Errorf("got %d strokes, from %+v to %+v", len(strokes), first, last)
	}
}

func TestEachNoteBendsAndSwellsOnItsOwnChannel(t *testing.T) {
	s, p, strokes := performed(t, `notes: "C4 C3/C4> | .", legato: 100ms, swell: [0.5, 0.5], detune: 25, tuning: {C4: 50}`)
	messages, err := p.messages(s, strokes)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []message{
		{0, []byte{pitchBend, 0, 66}},                // 75 cents is 256 of 8,192
		{units.Second, []byte{pitchBend | 1, 0, 34}}, // and an octave is 4,096
		{0, []byte{control, expression, 63}},         // half of 127
		{1100 * ms, []byte{noteOff, 60, 0}},          // which does not end the second C
		{2100 * ms, []byte{noteOff | 1, 60, 0}},
		{0, []byte{control | 1, dataEntry, bendRange}},
	} {
		if !slices.ContainsFunc(messages, func(m message) bool { return m.at == want.at && bytes.Equal(m.data, want.data) }) {
			t.Errorf("no % x at %v", want.data, want.at)
		}
	}
	s, p, strokes = performed(t, `notes: ". | C1/C4"`)
	if _, err := p.messages(s, strokes); err == nil || !strings.Contains(err.Error(), "bar 2") {
		t.Errorf("a slide of three octaves gave %v", err)
	}
}

func TestScoreMistakes(t *testing.T) {
	for fields, cause := range map[string]string{
		`notes: ". /C4"`:               "no note is sounding",
		`notes: "C4 /D4+F4"`:           "a chord cannot slide",
		`notes: "C4<!"`:                "out of order",
		`notes: "C4@128"`:              "from 1 to 127",
		`notes: "^C4"`:                 `"" is not a note`,
		`notes: "C4 | D4 | E4"`:        "3 bars, which do not go evenly into 2",
		`notes: C4, tuning: {H4: 10}`:  `"H4" is not a note`,
		`notes: C4, tuning: {C4: 101}`: "100",
	} {
		if _, err := readScore(t, onePart(fields)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s gave %v, want %s", fields, err, cause)
		}
	}
}

func TestALoopFoldsAndAStingerRingsOut(t *testing.T) {
	s, err := readScore(t, onePart("notes: C4")+`, stingers: {hit: {loudness: -20, parts: {a: {notes: "C4 | . | ."}, b: {notes: C4}}}}`)
	if err != nil {
		t.Fatal(err)
	}
	take := stereo(7 * units.Second)
	take.Samples[0], take.Samples[2*5*units.Second] = 0.25, 0.5
	loop := s.blank()
	s.lay(loop, take, 20*ms)
	if loop.Length() != 4*units.Second || loop.Samples[2*3980*ms] != 0.25 || loop.Samples[2*980*ms] != 0.5 {
		t.Error("the early start and the tail of a loop did not come round")
	}
	hit := s.tracks()["sting-hit"].score
	once := hit.blank()
	hit.lay(once, take, 20*ms)
	trimTail(once)
	if at := slices.IndexFunc(once.Samples, func(v float32) bool { return v != 0 }); hit.Bars != 3 || at != int(2*4980*ms) || once.Length() != 5180*ms {
		t.Errorf("the stinger has %d bars, first sounds at sample %d and lasts %v", hit.Bars, at, once.Length())
	}
}

func TestCacheFollowsTheRecipe(t *testing.T) {
	w, renders := workshop{cache: filepath.Join(t.TempDir(), "parts")}, 0
	for i, recipe := range []string{"a", "a", "b", "b", "a"} {
		c, err := w.remember("solo", []byte(recipe), func() (*clip.Clip, error) {
			renders++
			return &clip.Clip{Rate: units.SampleRate, Channels: 2, Samples: []float32{float32(renders), -1}}, nil
		})
		if want := []float32{float32(i/2 + 1), -1}; err != nil || !slices.Equal(c.Samples, want) {
			t.Fatalf("call %d gave %v, %v; want %v", i+1, c, err, want)
		}
	}
}

func TestKinkTellsAClickFromASmoothSeam(t *testing.T) {
	tone := func(cycles float64) *clip.Clip {
		c := stereo(units.Second)
		for i := range c.Samples {
			c.Samples[i] = float32(0.5 * math.Sin(2*math.Pi*cycles*float64(i/2)/units.SampleRate))
		}
		return c
	}
	// A thousandth of a cycle leaves a step of 0.003, a tenth of the tone's own steepest.
	if smooth, click := kink(tone(440)), kink(tone(440.001)); smooth > 0.1 || click < 1.5 {
		t.Errorf("a whole number of cycles gives %.2f, and a broken one %.2f", smooth, click)
	}
}
