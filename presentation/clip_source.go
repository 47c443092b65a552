package presentation

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// lineage is the edits that a scene is being loaded for, if any.
type lineage struct {
	content.Loading
	files  []string // outermost first
	loaded *atomic.Int32
}

// donor is a source being loaded, with the clips that are taken from it. It is for one goroutine at a time.
type donor struct {
	file    *yamldoc.File
	clips   []*clipEntry
	scene   *Scene // nil if it has errors
	faults  yamldoc.Errors
	footage map[string]*footage // by its settings
}

// admit reports a source that may not be loaded.
func (d *donor) admit(src *content.Source, within lineage) bool {
	switch at, name := d.clips[0].Where("scene"), filepath.Clean(d.file.Name); {
	case isArchive(d.file):
		src.Errorf(at, "a clip cannot come from a bundle; play it, save a replay with F5, and cut from that")
	case slices.Contains(within.files, name):
		src.Errorf(at, "a scene cannot be a clip of itself: %s -> %s", strings.Join(within.files, " -> "), name)
	case len(within.files) > maxNesting:
		src.Errorf(at, "scenes with clips may lie %d deep, and these lie deeper: %s", maxNesting, strings.Join(within.files, " -> "))
	default:
		count := within.loaded.Add(1)
		if count == maxSources+1 {
			src.Errorf(at, "the clips come from more than %d scenes, which is the limit", maxSources)
		}
		return count <= maxSources
	}
	return false
}

func isArchive(f *yamldoc.File) bool { return strings.EqualFold(filepath.Ext(f.Name), ".zip") }

// load reads the source, and finds each clip in it. settings are the edit's.
func (d *donor) load(o Options, settings *yamldoc.Node, within lineage) {
	src, err := within.OpenFile(d.file, d.clips[0].Where("scene"), o.Content...)
	if err == nil {
		d.scene, err = build(src, o, within)
	}
	if d.faults = faultsOf(err); err != nil {
		return
	}
	for _, c := range d.clips {
		if !c.Gives("subtitles") {
			c.Subtitles = c.HUD
		}
		if d.bind(c, o, settings) && !c.unseen {
			c.measure(&src.Decoder)
		}
	}
}

// bind gives a clip the footage that has its settings, unless those are at fault.
func (d *donor) bind(c *clipEntry, o Options, settings *yamldoc.Node) bool {
	scene, valid := d.scene.under(yamldoc.Merge(settings, c.Settings), o, c.Mute)
	if !valid {
		return false
	}
	key := fmt.Sprintf("%+v %v", scene.Settings, scene.help.Script)
	if d.footage[key] == nil {
		d.footage[key] = &footage{scene: scene}
	}
	c.source, c.footage, c.scene = d.scene, d.footage[key], d.footage[key].scene
	var written Settings
	d.scene.source.Decode(yamldoc.Merge(yamldoc.Merge(&yamldoc.Node{Kind: yamldoc.Map}, d.scene.Header.Settings), c.Settings), "settings", &written)
	c.written, c.written.Mute = written.Settings, slices.Concat(written.Mute, c.Mute)
	return true
}

// find reads a time of the clip's source, or reports the field that gives it.
func (c *clipEntry) find(key, text string) (Time, bool) {
	t, err := c.scene.timeOf(text, c.footage.timing())
	if err != nil {
		c.source.source.Errorf(c.Where(key), "in %s, %v", c.name, err)
	}
	return t, err == nil
}

// locate finds where the clip starts in its source.
func (c *clipEntry) locate() (found bool) {
	c.from, found = c.find("from", c.From)
	return found
}

// under returns the scene with settings over its own, flags over those, and more buses muted. The two share all content.
func (s *Scene) under(settings *yamldoc.Node, o Options, mute []string) (_ *Scene, valid bool) {
	c, header := *s, *s.Scene
	c.levels = sync.OnceValue(c.measure)
	if settings != nil && !s.source.Decode(settings, "settings", &Settings{}) {
		return nil, false
	}
	header.Settings = yamldoc.Merge(header.Settings, settings)
	c.Scene, c.Settings = &header, Settings{}
	c.settle(s.source, o)
	c.Scene, c.Settings.Mute = s.Scene, slices.Compact(slices.Sorted(slices.Values(slices.Concat(c.Settings.Mute, mute))))
	if c.help.Script != s.help.Script {
		c.take, c.outline = c.take.AssistedThroughout(c.help), sync.OnceValue(c.survey)
	}
	c.reseat(s)
	c.chooseFeeds(&s.source.Decoder)
	if c.Settings.Camera != s.Settings.Camera {
		c.loadCameraWork(s.source)
	}
	return &c, true
}

// measure finds where the clip starts in its source, and how long it is. It leaves the length 0 if it cannot.
func (c *clipEntry) measure(d *yamldoc.Decoder) {
	if s := c.SlowMo; s != nil {
		c.pace = c.pace.Slowed(s.After.Ticks(), cinema.SlowMotion{To: s.To, In: s.In, Hold: s.Hold, Out: s.Out})
	}
	found := c.locate()
	if !found {
		return
	}
	if c.Gives("for") {
		if to := c.sample(float64(c.For)); !c.footage.reaches(to) {
			d.Errorf(c.Where("for"), "this clip would run to %v of %s, which ends at %v", to, c.name, c.footage.end())
			return
		}
		c.length = c.For
		return
	}
	var to Time
	if !c.Gives("to") {
		to = c.footage.end()
	} else if to, found = c.find("to", c.To); !found {
		return
	}
	if length := c.pace.ShowTime(Time(math.Round(float64(to-c.from) / c.Speed))); length >= units.TickLength {
		c.length = length
	} else {
		d.Errorf(c.Where("to"), "this clip would run from %v of %s to %v; it must last at least one tick", c.from, c.name, to)
	}
}
