package presentation

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

const (
	maxClips   = 1000
	maxSources = 32 // with those of any edits among them
	maxNesting = 3  // edits within each other

	longestEdit = 7200 * Second
)

// readClips takes a scene's clips out of its fields, loads their sources, and supplies the cell and the duration if those
// are left out. It returns nil for a scene with no clips.
func readClips(src *content.Source, o Options, within lineage) *edit {
	src.Define("clips", "clip")
	src.Define("tracks", "entry of a track")
	n := src.Scene.Get("clips")
	if n == nil {
		for _, p := range src.Scene.Only(content.EditFields()...).Pairs {
			src.Errorf(p.Value.Pos, "%s is for a scene with clips", p.Key.Text)
		}
		src.Scene = src.Scene.Without(content.EditFields()...)
		return nil
	}
	for _, p := range src.Scene.Only("stage", "actors").Pairs {
		src.Errorf(p.Key.Pos, "a scene with clips has no %s of its own; change the clip's scene instead", p.Key.Text)
	}
	e := &edit{}
	whole, tracked := e.decode(src, n), e.decodeTracks(src)
	if o.NoClips && src.Scene.Get("cell") != nil && src.Scene.Get("duration") != nil {
		for _, d := range e.donors {
			d.loadCinematics(src, false) // which takes them out of the scene's own
		}
		src.Scene = src.Scene.Without(content.EditFields()...).Without("expect")
		return nil
	}
	e.loadSources(src, o, within)

	whole = whole && !slices.ContainsFunc(e.clips, func(c *clipEntry) bool { return c.length == 0 })
	cell, duration := src.IDs("cells")[0], longestEdit // in which no step is late, while the true one is unknown
	if whole {
		duration, e.laidOut = e.layOut(src), true
		if first := e.clips[0].scene.CellID; slices.Contains(src.IDs("cells"), first) {
			cell = first
		}
		if length, given := duration, src.Scene.Get("duration"); tracked && (given == nil || src.Fork().Decode(given, "duration", &length)) {
			e.placeTracks(src, o, length.Ticks().Time())
		}
		e.planLoudness(src)
	}
	for _, d := range e.donors {
		d.loadCinematics(src, whole)
		if d.scene != nil && slices.ContainsFunc(d.clips, func(c *clipEntry) bool { return !c.unseen }) {
			e.sources = append(e.sources, d.scene)
		}
	}
	inferred := yamldoc.Merge(field(n.Pos, "cell", cell), field(n.Pos, "duration", fmt.Sprint(min(duration, longestEdit).Ticks(), "t")))
	src.Scene = yamldoc.Merge(inferred, src.Scene.Without(content.EditFields()...))
	return e
}

// loadSources loads them side by side.
func (e *edit) loadSources(src *content.Source, o Options, within lineage) {
	within.files = append(slices.Clip(within.files), filepath.Clean(src.Makings.Own.Name))
	if within.loaded == nil {
		within.loaded = new(atomic.Int32)
	}
	var loading sync.WaitGroup
	for _, d := range e.donors {
		if d.admit(src, within) {
			loading.Go(func() { d.load(o, src.Scene.Get("settings"), within) })
		}
	}
	loading.Wait()
}

// nest returns a map of one key, as if it were written at a place.
func nest(at yamldoc.Pos, key string, value *yamldoc.Node) *yamldoc.Node {
	return &yamldoc.Node{Kind: yamldoc.Map, Pos: at, Pairs: []yamldoc.Pair{{Key: &yamldoc.Node{Kind: yamldoc.Scalar, Pos: at, Text: key}, Value: value}}}
}

// field is nest for a word.
func field(at yamldoc.Pos, key, value string) *yamldoc.Node {
	return nest(at, key, &yamldoc.Node{Kind: yamldoc.Scalar, Pos: at, Text: value})
}

func faultsOf(err error) yamldoc.Errors {
	faults, _ := errors.AsType[yamldoc.Errors](err)
	return faults
}

// decode reads the clips and sorts them by source. whole tells whether every one could be read.
func (e *edit) decode(src *content.Source, n *yamldoc.Node) (whole bool) {
	each := src.Scene.Get("each_clip")
	switch {
	case n.Kind != yamldoc.List || len(n.Items) == 0:
		src.Errorf(n.Pos, "clips must be a list of one or more, like \"- {scene: stealth, from: 8s, for: 2s}\"")
		return false
	case each != nil && each.Kind != yamldoc.Map:
		src.Errorf(each.Pos, "each_clip must hold fields of a clip, like {mute: [music]}")
		return false
	case len(n.Items) > maxClips:
		src.Errorf(n.Items[maxClips].Pos, "the scene has %d clips; the limit is 1,000", len(n.Items))
		return false
	}
	counts, named := map[string]int{}, map[string]*clipEntry{}
	for i, item := range n.Items {
		c := &clipEntry{}
		var file *yamldoc.File
		if valid := src.Decode(yamldoc.Merge(inherited(each, item, i == 0), item), "a clip", c); valid {
			file = src.FindScene(c.Scene, "scene")
		}
		if src.Define("clips", "clip", c.ID); file == nil {
			continue
		}
		e.enrol(c, file)
		if counts[c.name]++; c.ID == "" {
			c.ID = fmt.Sprint(c.name, "-", counts[c.name])
			src.Define("clips", "clip", c.ID)
		}
		if other := named[c.ID]; other != nil {
			src.Errorf(c.Where("id"), "two clips have the id %q; the other is on line %d", c.ID, other.Where("id").Line)
		}
		named[c.ID], e.clips = c, append(e.clips, c)
	}
	return len(e.clips) == len(n.Items)
}

// enrol lists a clip among those of its source.
func (e *edit) enrol(c *clipEntry, file *yamldoc.File) {
	i := slices.IndexFunc(e.donors, func(d *donor) bool { return d.file.Name == file.Name })
	if i < 0 {
		i, e.donors = len(e.donors), append(e.donors, &donor{file: file, footage: map[string]*footage{}})
	}
	c.name, c.donor = strings.TrimSuffix(filepath.Base(file.Name), filepath.Ext(file.Name)), e.donors[i]
	c.donor.clips = append(c.donor.clips, c)
}

// sourceFaults returns the errors that have been found in the sources so far.
func (e *edit) sourceFaults() (all yamldoc.Errors) {
	for _, d := range e.donors {
		if all = append(all, d.faults...); d.scene != nil {
			all = append(all, faultsOf(d.scene.source.Err())...)
		}
	}
	return all
}

// adoptClips finishes loading a scene with clips. It passes on the errors of their sources, but for those that it has
// found for itself, as in a pack that all of them are given.
func (s *Scene) adoptClips(src *content.Source) {
	if s.edit == nil {
		return
	}
	if s.HUD != nil {
		bare := *s.HUD
		bare.Widgets, bare.Backdrop = nil, hud.Backdrop{}
		s.HUD = &bare
	}
	if s.edit.laidOut && s.End > 0 {
		s.edit.fit(src, s.End.Time())
	}
	s.edit.bindMusic(&src.Decoder, s.sounds)
	if src.Err() == nil && len(s.edit.sourceFaults()) == 0 {
		for i, c := range s.edit.clips {
			if c.Cut == matchCut {
				c.matchFrom(&src.Decoder, s.edit.clips[i-1])
			}
		}
	}
	known := map[string]bool{}
	for _, e := range faultsOf(src.Err()) {
		known[e.Error()] = true
	}
	for _, e := range s.edit.sourceFaults() {
		if !known[e.Error()] {
			known[e.Error()] = true
			src.Typof(e.Pos, "%s", e.Message)
		}
	}
}
