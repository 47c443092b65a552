package timeline

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/studio/survey"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/trace"
)

const (
	slowLane  = "Slow motion"
	slowColor = 0xb79cff
)

// laneKind declares a lane. Each Span of its events is a bar, each adverse entry a refusal, and any other entry a pin.
type laneKind struct {
	name     string
	glyph    ui.Glyph
	color    uint32
	events   []string
	refused  []string // other events, of which only refusals are shown
	spare    bool     // it takes the refusals that no earlier lane does
	none     string   // what it says when it is empty; with no words, it is left out then
	pin      ui.Glyph // nil for a plain line, with a label
	pinsBars bool     // an entry that has a bar has a pin too
	quiet    bool     // its bars only say where its pins looked: they ask for no room, and those that held wait for the lane to be opened

	height func(level float64) float64 // of a bar's curve; nil for none
	full   float64                     // the height that fills a bar; 0 for the greatest in the lane
	hangs  bool                        // the curve is drawn down from the top
	flag   func(*ui.Context, shape)    // draws a pin that has a label; nil for a line
	graph  *graph                      // nil for most
	label  func(it *item) string       // nil for the entry's id
}

func laneKinds() []laneKind {
	return []laneKind{
		{name: "Clips", glyph: ui.Film, color: 0x7fb2e8, events: []string{"clip"}, pin: notchGlyph, label: clipLabel},
		{name: "Camera", glyph: cameraGlyph, color: ui.CameraHue, events: []string{"angle"}, label: func(it *item) string { return it.entry.Get("camera").Text }},
		{name: "Audio", glyph: ui.Speaker, color: ui.SoundHue, events: []string{"audio"}, label: func(it *item) string { return it.entry.Get("name").Text }},
		{name: "Subtitles", glyph: ui.Speech, color: 0xe8d27f, events: []string{"caption"}, label: captionLabel},
		directorLane(),
		{
			name: "Script", glyph: scriptGlyph, color: ui.ScriptHue, events: []string{"step"}, refused: []string{"order", "stop", "replay"},
			none: "The scene has no script", label: stepLabel,
		},
		highlightKind(),
		{name: "Cues", glyph: ui.Spark, color: ui.CueHue, events: []string{"cue"}, none: "No cue is asked for"},
		{name: "Barks", glyph: ui.Speech, color: ui.BarkHue, events: []string{"bark"}, none: "No bark is asked for", pin: notchGlyph},
		{
			name: "Music", glyph: ui.Music, color: ui.MusicHue, events: []string{"music", "stinger"}, none: "No music plays",
			pinsBars: true, height: math.Abs, label: musicLabel,
		},
		{
			name: "Ducks", glyph: dipGlyph, color: ui.SoundHue, events: []string{"duck"}, none: "No bus is ducked",
			height: math.Abs, hangs: true, label: duckLabel,
		},
		{
			name: slowLane, glyph: ui.Hourglass, color: slowColor, events: []string{"slowmo"}, none: "The two clocks keep together",
			height: func(dilation float64) float64 { return 1 - dilation }, full: 1, hangs: true, label: slowLabel,
		},
		{
			name: "Cinematics", glyph: cameraGlyph, color: ui.CameraHue, events: []string{"cinematic", "trigger"}, none: "No cinematic plays",
			pin: notchGlyph, height: math.Abs, full: 1,
		},
		{
			name: "Expectations", glyph: ui.Tick, color: 0x62d493, events: []string{"expect"}, none: "Nothing is expected of this run",
			pin: ui.Tick, pinsBars: true, quiet: true,
		},
		{name: "Other", glyph: ui.Speaker, color: 0x9aa7bd, spare: true},
	}
}

// shows reports whether an entry belongs in the lane. That something has stopped is shown by the end of its bar.
func (k *laneKind) shows(e *trace.Entry) bool {
	if slices.Contains(k.events, e.Event) {
		return e.Result != "stopped" && e.Result != "finished"
	}
	return (k.spare || slices.Contains(k.refused, e.Event)) && survey.Adverse(e)
}

func (k *laneKind) labelOf(it *item) string {
	if k.label == nil {
		return it.entry.ID
	}
	return k.label(it)
}

func stepLabel(it *item) string { return joined(it.entry.ID, it.entry.Get("of").Text) }

// clipLabel names the cut too, unless that is a hard one.
func clipLabel(it *item) string {
	switch kind := it.entry.Get("cut").Text; kind {
	case "j", "l":
		return it.entry.ID + " (" + strings.ToUpper(kind) + ")"
	case "dissolve", "match":
		return it.entry.ID + " (" + kind + ")"
	}
	return it.entry.ID
}

func captionLabel(it *item) string {
	if kind := it.entry.Get("kind").Text; kind != "speech" {
		return kind + ": " + it.entry.Get("text").Text
	}
	return it.entry.Get("text").Text
}

func musicLabel(it *item) string {
	if it.span != nil {
		return it.span.Part
	}
	return joined(it.entry.ID, it.entry.Get("layers").String())
}

// extremes returns the least and the greatest level of an item's curve.
func (it *item) extremes() (least, most float64) {
	if it.span == nil || len(it.span.Curve) == 0 {
		return 0, 0
	}
	least, most = math.Inf(1), math.Inf(-1)
	for _, p := range it.span.Curve {
		least, most = min(least, p.Level), max(most, p.Level)
	}
	return least, most
}

func duckLabel(it *item) string {
	deepest, _ := it.extremes()
	return fmt.Sprintf("%s %.3g dB", it.entry.Get("bus").Text, deepest)
}

func slowLabel(it *item) string {
	if it.span == nil {
		return it.entry.ID
	}
	slowest, _ := it.extremes()
	return it.entry.ID + " " + times(slowest)
}

// joined puts spaces between those of some words that are not empty.
func joined(words ...string) string {
	return strings.Join(slices.DeleteFunc(words, func(w string) bool { return w == "" }), " ")
}

// headline names an entry, like "bark mara.contact cooling_down".
func headline(e *trace.Entry) string { return joined(e.Event, e.ID, e.Get("of").Text, e.Result) }

func describe(e *trace.Entry) string {
	lines := []string{headline(e), ui.Sentence(e.Why, e.ID, e.Actor, e.Target), joined(ui.Timecode(e.Time), fmt.Sprintf("(%dt)", e.Tick), filepath.Base(e.Source.Source()))}
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}
