package presentation

import (
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/units"
)

// walk has a mark at 1s, and then slow motion that adds 1s: it lasts 7s.
const walk = `cell: stealth
duration: 6s
stage: {map: "############\n#..........#\n#..........#\n#..........#\n############", reverb: hall}
actors: [{id: mara, pos: [1.5, 2.5], player: true}, {id: ivo, pos: [9.5, 1.5], passive: true}]
barks: {hello: {like: guard.heard, text: Hello}}
script:
  - {at: 0s, do: move, actor: mara, to: [10.5, 2.5]}
  - {at: 1s, do: mark, name: go}
  - {at: 1s, do: slowmo, to: 0.5, hold: 2s}
  - {at: 3s, do: bark, id: hello}
`

// hum is a steady 1 kHz tone on the ambience bus, for 4s.
const hum = `cell: arpg
duration: 4s
sounds: {hum: {file: hum.wav, bus: ambience, loop: true}}
script: [{at: 0s, do: sound, id: hum}]
`

// tryEdit loads an edit beside walk.yaml, hum.yaml and any other files, given as names and texts by turns.
func tryEdit(t testing.TB, text string, o Options, files ...string) (*Scene, string) {
	t.Helper()
	dir := t.TempDir()
	for file := range slices.Chunk(slices.Concat([]string{"walk.yaml", walk, "hum.yaml", hum, "hum.wav", humWAV(t), "s.yaml", text}, files), 2) {
		if err := os.WriteFile(filepath.Join(dir, file[0]), []byte(file[1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	s, err := Load(filepath.Join(dir, "s.yaml"), o)
	if err != nil {
		return nil, strings.ReplaceAll(err.Error(), dir+string(filepath.Separator), "")
	}
	return s, ""
}

func loadEdit(t testing.TB, text string, files ...string) *Scene {
	t.Helper()
	s, problems := tryEdit(t, text, Options{}, files...)
	if s == nil {
		t.Fatal(problems)
	}
	return s
}

func TestClipsFollowEachOther(t *testing.T) {
	s := loadEdit(t, `each_clip: {for: 1s}
clips:
  - {scene: walk.yaml, from: go+0.5s}
  - {id: fast, scene: hum.yaml, speed: 2, dissolve: 0.5s}
  - {scene: walk.yaml, at: 3s, from: 120t, for: 2s, slowmo: {after: 0.5s, to: 0.5, hold: 1s}}
expect:
  - {at: 0s, value: clip.time, is: 1.5}
  - {from: 0s, to: 59t, value: clip.id, is: walk-1}
  - {at: 1s, value: clip.scene, is: hum}
  - {at: 1.25s, value: clip.opacity, is: 0.5}
  - {at: 1.25s, value: clip.time, is: 0.5}
  - {from: 2s, to: 179t, value: clip.id, is: none}
  - {at: 3s, value: clip.time, is: 3}
  - {at: 4s, value: clip.speed, is: 0.5}
  - {at: 5s, value: clip.time, is: 4.5}
  - {order: [{event: clip, id: walk-1, result: cut}, {event: clip, id: fast, result: dissolve}, {event: clip, result: black}, {event: clip, id: walk-2}]}
  - {event: clip, count: 4}
`)
	holds(t, s)
	if at, err := s.TimeOf("fast+0.25s"); s.Outline().Length != 5*Second || s.CellID != "stealth" || at != Second*5/4 || len(s.Sources()) != 2 {
		t.Errorf("it lasts %v, in the cell %s, from %d sources; fast+0.25s is %v (%v)", s.Outline().Length, s.CellID, len(s.Sources()), at, err)
	}
	for seconds, want := range map[float64]string{0.51: "2.01s 1,", 1.25: "2.75s 1,0.5s 0.5,", 1.5: "1s 1,", 2.5: "", 5: "4.5s 1,"} {
		var got string
		for _, c := range frameAt(s, seconds).Clips() {
			got += fmt.Sprintf("%v %v,", c.Frame.Time(), c.Opacity)
		}
		if got != want {
			t.Errorf("at %gs the picture is %q, not %q", seconds, got, want)
		}
	}
}

func TestClipsCanBeLeftUnloaded(t *testing.T) {
	const text = "cinematics: {c: {shots: [{framing: low, subject: ivo}]}}\nclips: [{scene: walk.yaml, for: 1s, cinematic: c}]\n"
	for more, sources := range map[string]int{"": 1, "cell: rts\nduration: 1s": 0} {
		if s, problems := tryEdit(t, text+more, Options{NoClips: true}); s == nil || len(s.Sources()) != sources || s.Outline().Length != Second {
			t.Errorf("with %q: %s", more, problems)
		}
	}
}

func TestCutsDoNotDrift(t *testing.T) {
	s := loadEdit(t, "clips:\n"+strings.Repeat("  - {scene: hum.yaml, for: 0.125s}\n", 16)+"  - {scene: hum.yaml, from: 1s, to: 2s, speed: 4}\n  - {scene: walk.yaml, from: 6s}")
	if got := s.Outline().Length; got != Second*13/4 {
		t.Errorf("it lasts %v", got)
	}
}

func TestAClipIsItsSourceWhetherPlayedOrSought(t *testing.T) {
	s := loadEdit(t, `clips:
  - {scene: walk.yaml, from: 0.51s, for: 1s, speed: 3}
  - {scene: inner.yaml, from: 0.2s, for: 1s, dissolve: 0.3s}
  - {scene: walk.yaml, from: 2.5s, for: 1s, dissolve: 0.2s, speed: 0.3}
script: [{at: 1.5s, do: slowmo, to: 0.4, in: 0.3s, out: 0.3s}]
`, "inner.yaml", "clips: [{scene: walk.yaml, for: 0.5s}, {scene: walk.yaml, from: 4s, dissolve: 0.2s}]")
	var leaves func(f Frame) []ClipFrame
	leaves = func(f Frame) (all []ClipFrame) {
		for _, c := range f.Clips() {
			if inner := leaves(c.Frame); inner != nil {
				all = append(all, inner...)
			} else {
				all = append(all, c)
			}
		}
		return all
	}
	sought, source := NewShow(s), NewShow(s.Sources()[0])
	rapid.Check(t, func(t *rapid.T) {
		played := NewShow(s)
		played.Seek(Time(rapid.Int64Range(0, int64(3*Second)).Draw(t, "start")))
		played.Read(make([]float32, 2*rapid.IntRange(0, 9000).Draw(t, "frames")))
		sought.Seek(played.Time())
		a, b := leaves(played.Frame()), leaves(sought.Frame())
		if len(a) == 0 || len(a) != len(b) {
			t.Fatalf("%d clips played, and %d sought", len(a), len(b))
		}
		for i := range a {
			source.Seek(a[i].Frame.Time())
			if own := source.Frame(); a[i].Frame.Camera() != own.Camera() || b[i].Frame.Camera() != own.Camera() || !maps.Equal(valuesOf(a[i].Frame), valuesOf(own)) {
				t.Fatalf("clip %d differs from its source at %v", i, own.Time())
			}
		}
	})
}

func TestAClipShotAgainKeepsItsWorld(t *testing.T) {
	s := loadEdit(t, `styles: {mine: {like: noir, aspect: 18:9}}
cinematics: {close: {cast: {star: }, style: mine, shots: [{at: 0s, framing: close-up, subject: star}]}}
clips:
  - {scene: walk.yaml, from: 2.5s, for: 2s, cinematic: close, cast: {star: ivo}}
  - {scene: walk.yaml, from: 2.5s, for: 2s}
`)
	played := NewShow(s)
	for _, at := range []Time{0, Second, 2*Second - 1} {
		played.Read(make([]float32, 2*(at-played.Time())))
		shot, plain := played.Frame().Clips()[0].Frame, frameAt(s, at.Seconds()+2).Clips()[0].Frame
		if gap := shot.Camera().Pos.World().Sub(shot.now.world.Actor("ivo").Head()).Length().Float(); gap > 3 || shot.Overlay().Bars.Share != 1 || shot.Overlay().Bars.Aspect != 2 {
			t.Errorf("at %v the camera is %g m from its subject, under %+v", at, gap, shot.Overlay().Bars)
		}
		if sought := frameAt(s, at.Seconds()).Clips()[0].Frame; sought.Camera() != shot.Camera() {
			t.Errorf("at %v a seek finds another camera", at)
		}
		own := shot.now.clone()
		if own.simulated.Hash() != plain.now.world.Hash() || shot.Time() != plain.Time() {
			t.Errorf("at %v the world differs", at)
		}
	}
}

func TestAGestureEasesOutAfterAClipsCinematic(t *testing.T) {
	s := loadEdit(t, `clips: [{scene: kneel.yaml, cinematic: {duration: 2s, animation: [{role: a, gesture: sink, out: 1s}]}}]`,
		"kneel.yaml", fmt.Sprintf(actingScene, "linear", "", ""))
	for seconds, want := range map[float64]float32{2: 0.45, 2.5: 0.7, 3: 0.95} {
		if got := skeletonIn(frameAt(s, seconds).Clips()[0].Frame, 0).Hips.Origin.Z; math.Abs(float64(got-want)) > 0.02 {
			t.Errorf("at %g s the hips are %g m up, not %g", seconds, got, want)
		}
	}
}

// The shows and the decoding all start from the same checkpoints of the sources.
func TestShowsOfClipsRunSideBySide(t *testing.T) {
	s := loadEdit(t, `each_clip: {scene: walk.yaml, from: 3.5s, for: 0.3s}
clips: [{}, {dissolve: 0.1s, cinematic: {shots: [{at: 0s, framing: close-up}]}}]`)
	var heard [2][]float32
	var running sync.WaitGroup
	running.Go(s.Preload)
	for i := range heard {
		running.Go(func() { heard[i] = rest(NewShow(s)) })
	}
	if running.Wait(); !slices.Equal(heard[0], heard[1]) || levelOf(heard[0], 0, 0.6) == 0 {
		t.Error("two shows of one edit differ, or are silent")
	}
}

func TestAClipsSubtitlesMoveWithIt(t *testing.T) {
	s := loadEdit(t, `each_clip: {scene: walk.yaml, from: 3.5s, for: 1s}
clips: [{}, {hud: false}, {hud: false, subtitles: true, speed: 2}, {subtitles: false}]`)
	var got string
	for _, line := range s.Subtitles() {
		got += fmt.Sprintf("%s %v-%v,", line.Text, line.Start, line.End)
	}
	if !strings.HasPrefix(got, "Hello 0.5s-1s,Hello 2.25s-") || strings.Count(got, "Hello") != 2 {
		t.Error(got)
	}
}

func TestSettingsReachTheClips(t *testing.T) {
	const text = "settings: {quality: console, crt: true}\nclips: [{scene: hum.yaml, for: 1s}, {scene: hum.yaml, settings: {quality: switch2-quality}, mute: [sfx]}]"
	for flag, want := range map[string]string{"budget=false": "console[] switch2-quality[sfx] ", "quality=pc-ultra": "pc-ultra[] pc-ultra[sfx] ", "mute=ui": "console[ui] switch2-quality[sfx ui] "} {
		s, problems := tryEdit(t, text, Options{Settings: []string{flag}})
		if s == nil {
			t.Fatal(problems)
		}
		var got string
		for _, c := range s.Openings() {
			if got += fmt.Sprintf("%s%v ", c.Frame.Effects().State.Tier(), c.Scene.Settings.Mute); !c.Scene.Settings.CRT {
				t.Error("crt is lost")
			}
		}
		if got != want {
			t.Errorf("under %s they have %q, not %q", flag, got, want)
		}
	}
}

func TestBadClipsAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"clips: []":                                                                       "s.yaml:1:8: clips must be a list of one or more",
		"clips: [{scene: wakl.yaml}]":                                                     `s.yaml:1:17: scene: no file wakl.yaml, and no such built-in scene; did you mean "walk.yaml"?`,
		"clips: [{scene: walk.yaml, from: gp}]":                                           `s.yaml:1:34: in walk, "gp" is not a time`,
		"clips: [{scene: walk.yaml, from: 8s}]":                                           "s.yaml:1:34: in walk, 8s is past the end of the show, which is at 7s",
		"clips: [{scene: walk.yaml, from: 4s, for: 2s, speed: 2}]":                        "s.yaml:1:43: this clip would run to 8s of walk, which ends at 7s",
		"clips: [{scene: walk.yaml, from: 4s, to: go}]":                                   "s.yaml:1:42: this clip would run from 4s of walk to 1s",
		"clips: [{scene: walk.yaml, for: 1s, to: go}]":                                    "s.yaml:1:41: give for or to, not both",
		"clips: [{scene: hum.yaml}, {scene: hum.yaml, at: 3s}]":                           "s.yaml:1:50: this clip starts at 3s, before hum-1 ends at 4s",
		"clips: [{scene: hum.yaml, for: 1s, dissolve: 2s}]":                               "s.yaml:1:46: the dissolve takes 2s, but this clip lasts only 1s",
		"clips: [{scene: hum.yaml}, {scene: hum.yaml, dissolve: 1s}]":                     "s.yaml:1:56: beneath this dissolve, hum-1 would run on to 5s of hum",
		"clips: [{scene: hum.yaml}]\nduration: 3s":                                        "s.yaml:1:9: this clip ends at 4s, after the scene does at 3s",
		"clips: [{scene: hum.yaml}]\nactors: []":                                          "s.yaml:2:1: a scene with clips has no actors of its own",
		"clips: [{scene: hum.yaml}, {scene: hum.yaml, id: hum-1}]":                        `s.yaml:1:50: two clips have the id "hum-1"`,
		"clips: [{scene: back.yaml}]":                                                     "back.yaml:1:17: a scene cannot be a clip of itself: s.yaml -> back.yaml -> s.yaml",
		"clips: [{scene: bad.yaml}]\nscript: [{at: 9s, do: mark, name: m}]":               `bad.yaml:1:7: unknown cell "stelth"`,
		"clips: [{scene: hum.yaml, settings: {quality: konsole}}]":                        `s.yaml:1:47: unknown quality tier "konsole"`,
		"clips: [{scene: hum.yaml, cinematic: {slowmo: []}}]":                             "s.yaml:1:39: a clip's cinematic changes only its picture",
		"clips: [{scene: walk.yaml, cinematic: {shots: [{subject: ivp, framing: low}]}}]": `s.yaml:1:58: "ivp" is neither a role of the cinematic "of walk-1" nor an actor`,
		"clips: [{scene: walk.yaml, cinematic: boss-intro, cast: {boss: ivp}}]":           `s.yaml:1:64: unknown actor "ivp"`,
		"clips: [{scene: hum.yaml}]\nexpect: [{at: 0s, value: clip.id, is: hum-2}]":       `s.yaml:2:39: unknown clip "hum-2"`,
		"each_clip: {for: 1s}\ncell: stealth\nduration: 1s":                               "s.yaml:1:12: each_clip is for a scene with clips",
		"clips: [" + strings.Repeat("{}, ", 1001) + "]":                                   "s.yaml:1:4009: the scene has 1001 clips; the limit is 1,000",
		"clips: [" + strings.Repeat("{scene: hum.yaml, for: 1s, tail: 9s}, ", 20) + "]":   "clips would sound at once",
	} {
		_, got := tryEdit(t, text, Options{}, "back.yaml", "clips: [{scene: s.yaml}]", "bad.yaml", "cell: stelth\nduration: 1s")
		if !strings.Contains(got, want) || strings.Contains(got, "\n") {
			t.Errorf("%.80s\n got: %s\nwant: %s", text, got, want)
		}
	}
}

// levelOf returns the left channel's RMS over some seconds.
func levelOf(samples []float32, from, to float64) float64 {
	var sum float64
	first, last := units.FromSeconds(from), units.FromSeconds(to)
	for i := first; i < last; i++ {
		sum += float64(samples[2*i]) * float64(samples[2*i])
	}
	return math.Sqrt(sum / float64(last-first))
}
