package presentation

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestTracksArePlacedByClipsAndMarkers(t *testing.T) {
	s := loadEdit(t, `each_clip: {scene: hum.yaml, for: 2s}
clips: [{id: one}, {id: two, rank: 2, title: Second}]
tracks:
  marker: [{id: turn, at: two-0.5s}, {at: turn+1s}]
  subtitle:
    - {at: 0.5s, text: First, speaker: Coach}
    - {at: turn, to: two.end-2s, text: Next}
    - {at: one, for: 1s, kind: good, text: Well done, speaker: Mara}
    - {at: 0.5s, for: 2s, kind: mistake, text: Too late}
    - {at: 1s, kind: note, text: Look}
expect:
  - {at: 1s, value: hud.subtitle, is: First}
  - {at: 2.1s, value: hud.subtitle, is: ""}
  - {event: caption, kind: mistake, id: subtitle-4, count: 1}
`)
	holds(t, s)
	if at, err := s.TimeOf("marker-2+1s"); at != Second*7/2 || len(s.Outline().Marks) != 2 {
		t.Errorf("marker-2+1s is %v (%v), and the marks are %v", at, err, s.Outline().Marks)
	}
	var got string
	for _, l := range s.Subtitles() {
		got += fmt.Sprintf("%v-%v %s: %s|", l.Start, l.End, l.Speaker, l.Text)
	}
	if got != "0s-1s Good play · Mara: Well done|0.5s-1.5s Coach: First|0.5s-2.5s Mistake: Too late|1s-2.5s Note: Look|1.5s-2s : Next|" {
		t.Error(got)
	}
	f, got := frameAt(s, 2.25), ""
	for _, c := range slices.Concat(f.Callouts(), f.Clips()[0].Slate) {
		got += fmt.Sprintf("%s %d %d %g|", c.Kind, c.Row, c.Rank, c.Age)
	}
	if got != "mistake 1 0 1.75|note 0 0 1.25|slate 0 2 0.25|" {
		t.Error(got)
	}
}

func TestTheAudioTrackIsIndependentOfTheCuts(t *testing.T) {
	s := loadEdit(t, `each_clip: {scene: hum.yaml, for: 2s, mute: [ambience]}
clips: [{id: one}, {id: two}]
sounds: {tone: {file: hum.wav, loop: true}}
music: {drone: {bpm: 120, layers: {bed: {file: hum.wav}}}}
buses: {music: {gain: 0dB}}
tracks:
  audio:
    - {at: 0s, for: 0.5s, file: hum.wav, loop: true, gain: -6dB, fade_out: 0.1s}
    - {at: 0.75s, for: 0.25s, sound: tone, fade_out: 0.1s}
    - {at: two-0.5s, to: two+0.5s, scene: hum.yaml, from: 1s, gain: -20dB, fade_out: 0.1s}
    - {at: 3s, for: 0.5s, music: drone, fade_out: 0.1s}
`)
	wantLevels(t, s, [3]float64{0.05, 0.5, 0.0501}, [3]float64{0.62, 0.74, 0}, [3]float64{0.8, 1, 0.1}, [3]float64{1.12, 1.5, 0},
		[3]float64{1.55, 2.5, 0.01}, [3]float64{2.6, 2.98, 0}, [3]float64{3.05, 3.5, 0.1}, [3]float64{3.65, 4, 0})
	if got := logOf(s, "audio", "kind", "name"); got != "0s file hum.wav, 0.75s sound tone, 1.5s scene hum, 3s music drone" {
		t.Error(got)
	}
}

func TestTheCameraTrackChangesOnlyThePicture(t *testing.T) {
	const clips = "each_clip: {scene: walk.yaml, from: 3.5s, for: 0.5s}\nclips: [{}, {id: two}, {}]\n"
	s, plain := loadEdit(t, clips+`tracks:
  camera:
    - {at: 0.25s, to: two+0.25s, shot: {framing: close-up, subject: ivo}}
    - {at: walk-3+0.1s, rig: follow, track: ivo}
`), loadEdit(t, clips)
	for seconds, want := range map[float64]string{0.2: "gameplay", 0.3: "close-up", 0.7: "close-up", 0.8: "gameplay", 1.5: "follow ivo"} {
		f := frameAt(s, seconds).Clips()[0].Frame
		got := valuesOf(f)["camera.shot"].Text
		for _, feed := range f.Lineup().Feeds {
			got = feed.Rig + " " + feed.Track
		}
		if got != want || f.Time() != frameAt(plain, seconds).Clips()[0].Frame.Time() {
			t.Errorf("at %gs it shows %v of its source through %s, not %s", seconds, f.Time(), got, want)
		}
	}
	if heard := rest(NewShow(s)); !slices.Equal(heard, rest(NewShow(plain))) || levelOf(heard, 0, 1.5) == 0 {
		t.Error("the sound has changed, or there is none")
	}
}

func TestAnEditLeavesItsSourcesAsTheyWere(t *testing.T) {
	s := loadEdit(t, `each_clip: {scene: walk.yaml, from: 3.5s, for: 0.7s}
clips: [{speed: 2, mute: [voice]}, {cut: match, cinematic: {shots: [{framing: low, subject: ivo}]}}, {cut: j, scene: hum.yaml, from: 1s}]
tracks: {camera: [{at: 0s, for: 0.25s, shot: {framing: medium}}], audio: [{at: 0s, for: 0.5s, scene: walk.yaml}]}`)
	name := filepath.Join(filepath.Dir(s.makings.Own.Name), "walk.yaml")
	rest(NewShow(s))
	alone, err := Load(name, Options{})
	if text, _ := os.ReadFile(name); err != nil || string(text) != walk {
		t.Fatalf("the file has changed: %v", err)
	}
	used := s.Sources()[0]
	if finalHash(used) != finalHash(alone) || frameAt(used, 3.6).Camera() != frameAt(alone, 3.6).Camera() || !slices.Equal(rest(NewShow(used)), rest(NewShow(alone))) {
		t.Error("once it has been cut from, the source has another world, camera or sound")
	}
}

func TestBadCutsAndTracksAreRefused(t *testing.T) {
	const clips = "each_clip: {scene: walk.yaml, for: 1s}\nclips: "
	for text, wants := range map[string][]string{
		"[{cut: l}, {cut: j}, {cut: hard, scene: hum.yaml, from: 3s}, {cut: l}]": {
			"2:15: cut: l needs a clip before this one", "this J cut would be heard 0.6s early, but the clip starts only 0s into walk", "hum-1 would be heard until 4.6s of hum, which ends at 4s",
		},
		"[{cut: j, dissolve: 1s}]": {"dissolve goes with cut: dissolve, and this clip has cut: j"},
		"[{}, {match: {from: ivp}}, {cut: match, scene: hum.yaml}, {}, {match: {ease: 2s}}, {settings: {camera: first-person}, cut: match}]": {
			`unknown actor "ivp"`, "hum-1 has no subject at 0s", "the match eases over 2s, but this clip lasts only 1s", "mara is not in the picture of walk-5",
		},
		"[{id: a}]\ntracks: {marker: [{id: A, at: b}, {at: a-1s}], subtitle: [{at: 1s, text: x}, {at: 0s, for: 2s, text: x}, {at: 0.5s, to: a, text: x}]}": {
			`3:24: the id "A" is taken, on line 2`, `"b" is not a time, a clip or an earlier marker`, "a-1s is before the edit starts",
			"subtitle track is at 1s, and the edit ends at 1s", "runs to 2s, and the edit ends at 1s", "would run from 0.5s to 0s",
		},
		"[{}]\ntracks: {camera: [{at: 0s}, {at: 0s, rig: map, style: noir}], audio: [{at: 0s, music: tour, gain: 1dB}, {at: 0s, sound: ui.x, scene: hum.yaml}]}": {
			"the camera track needs one of rig, preset, shot", "style goes with shot, not with rig", "gain goes with sound or bark or file or scene, not with music", `unknown sound "ui.x"`,
		},
		`[{}, {at: 2s}]
tracks:
  camera: [{at: 0s, rig: map}, {at: 0.5s, rig: follow, track: ivp}, {at: 1.5s, for: 0.2s, rig: map}]
  audio: [{at: 0s, for: 2s, music: tour}, {at: 1s, music: tour}, {at: 0s, for: 2s, scene: hum.yaml, from: 3s}]
  subtitle: [{at: 0s, for: 2s, text: x}, {at: 1s, text: x}` + strings.Repeat(", {at: 0s, kind: good, text: x}", 4) + "]": {
			"camera-2 starts at 0.5s, before camera-1 ends at 1s", `unknown actor "ivp"`, "there is no clip at 1.5s", "one piece of music plays at a time",
			"heard until 5s of hum, which ends at 4s", "one line of speech shows at a time", "with subtitle-6, 4 cards would show at 0s; the limit is 3",
		},
	} {
		_, got := tryEdit(t, clips+text, Options{})
		if missing := slices.DeleteFunc(slices.Clone(wants), func(want string) bool { return strings.Contains(got, want) }); len(missing) > 0 || strings.Count(got, "\n") != len(wants)-1 {
			t.Errorf("%s\n got: %s\nlacks: %q", text, got, missing)
		}
	}
}
