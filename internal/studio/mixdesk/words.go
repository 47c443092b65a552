package mixdesk

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"strconv"

	"github.com/v4preview/v4preview/internal/mixing"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// audible is the least gain that is not written as 0.0.
const audible units.Decibels = 0.05

// signed writes a gain to a tenth of a decibel.
func signed(gain units.Decibels) string {
	size := strconv.FormatFloat(math.Abs(gain.Float()), 'f', 1, 64)
	switch {
	case gain == mixing.Silent():
		return "−∞"
	case gain <= -audible:
		return "−" + size
	case gain >= audible:
		return "+" + size
	}
	return size
}

// place writes file:line without the folder.
func place(at yamldoc.Pos) string {
	if at.File == nil {
		return ""
	}
	return filepath.Base(at.Source())
}

// describe returns what a Term is called, and the facts behind its gain.
func describe(t *mixing.Term) (name, facts string) {
	times, x, y := fmt.Sprintf("× %.3g", t.Gain.Linear()), t.Figures[0], t.Figures[1]
	switch t.Kind {
	case mixing.EntryGain:
		return "Entry's gain", t.ID
	case mixing.Variation:
		return "Variation", "by chance, on each play"
	case mixing.VehicleGain:
		return "Vehicle's gain", t.ID
	case mixing.Volume:
		return "Volume asked for", times
	case mixing.Surface:
		return "Surface", t.ID + " " + times
	case mixing.Stance:
		return "Stance", t.ID + " " + times
	case mixing.Pace:
		return "Pace", times + ", against a walk"
	case mixing.EngineCurve:
		return "Volume curve", times + " at its " + t.ID
	case mixing.LayerVolume:
		return "Layer's volume", t.ID + " " + times
	case mixing.Distance:
		return "Distance", fmt.Sprintf("%.1f m of a radius of %g m", x, y)
	case mixing.Occlusion:
		return "Walls", fmt.Sprintf("block %.0f%%, and dull it", 100*x)
	case mixing.Pan:
		return "Pan", side(x) + ", in the louder ear"
	case mixing.Head:
		return "Headphones", "before the head colours it"
	case mixing.Glide:
		return "Glide", "from the last tick's gain"
	case mixing.Fade:
		return "Fade", times
	case mixing.Budget:
		return "Voice budget", fmt.Sprintf("priority %g, for %g places", x, y)
	case mixing.Pause:
		return "Paused", "with its cinematic"
	case mixing.BusGain:
		return "Bus's gain", t.ID
	case mixing.Duck:
		return t.ID, "duck under " + joined(t.By.ID, " by ", t.By.Actor)
	case mixing.Snapshot:
		return t.ID, "snapshot"
	case mixing.Leaving:
		return t.ID, "snapshot, fading out"
	case mixing.SlowTone:
		return cmp.Or(t.ID, "slowmo"), fmt.Sprintf("speed %.2f dulls above %.1f kHz", x, y/1000)
	case mixing.SceneMute:
		return "Muted", "by the scene or its settings"
	case mixing.Mute:
		return "Muted", "by you"
	case mixing.Solo:
		return "Solo", "is on for another bus"
	case mixing.Fader:
		return "Fader", "yours, on " + t.ID
	case mixing.ClipGain:
		return "Clip's gain", t.ID
	case mixing.ClipLoudness:
		return "Loudness match", "for " + t.ID
	case mixing.ClipFade:
		return "Clip's fade", times
	}
	return "", ""
}

// joined leaves out the joint if nothing follows it.
func joined(first, joint, second string) string {
	if second == "" {
		return first
	}
	return first + joint + second
}

func side(pan float64) string {
	switch {
	case pan <= -0.005:
		return fmt.Sprintf("%.0f%% left", -100*pan)
	case pan >= 0.005:
		return fmt.Sprintf("%.0f%% right", 100*pan)
	}
	return "centre"
}

// silence says why a Voice is not heard, or returns "".
func silence(v *mixing.Voice) string {
	switch {
	case v.Unsaid:
		return "subtitle only"
	case v.Early:
		return "awaits its beat"
	case v.Gain != mixing.Silent():
		return ""
	}
	for _, t := range v.Terms {
		if t.Gain != mixing.Silent() {
			continue
		}
		switch t.Kind {
		case mixing.Distance:
			return "out of earshot"
		case mixing.Budget:
			return "over the budget"
		case mixing.Pause:
			return "paused"
		case mixing.SceneMute, mixing.Mute:
			return "muted"
		case mixing.Solo:
			return "not soloed"
		case mixing.LayerVolume:
			return "layer is off"
		case mixing.Fade, mixing.ClipFade, mixing.Glide:
			return "fading"
		default:
		}
	}
	return "at no volume"
}
