package presentation

import (
	"maps"
	"slices"
	"sort"

	"github.com/v4preview/v4preview/internal/titling"
	"github.com/v4preview/v4preview/internal/units"
)

// ClipFrame is what a clip shows at one time.
type ClipFrame struct {
	Frame     Frame   // of the clip's source
	Scene     *Scene  // that source under the clip's settings
	Source    *Scene  // the one of the edit's Sources that it shares its stage and its content with
	Opacity   float32 // over what lies beneath, from 0 to 1
	HUD       bool    // whether the source's HUD is to be drawn
	Subtitles bool
	Slate     []titling.Callout // its rank and title, while they show
}

// Sources lists the scenes that the clips of a scene are taken from. It is empty for a scene with no clips.
func (s *Scene) Sources() []*Scene {
	if s.edit == nil {
		return nil
	}
	return slices.Clone(s.edit.sources)
}

// Clips returns the picture of a scene with clips, to be laid over black in this order: nothing between clips, and two
// in a dissolve. It is empty for any other scene.
func (f Frame) Clips() (all []ClipFrame) {
	if f.clips == nil {
		return nil
	}
	world := f.now.clock.WorldTime(f.time)
	for _, l := range *f.clips {
		c, t := l.clip, l.clip.sample(world)
		i := sort.Search(len(l.frames)-1, func(i int) bool { return l.frames[i].Until() > t })
		all = append(all, c.frame(l.view, c.matchedFrame(l.frames[i].At(t), world), world))
	}
	if f.passFeeds(all); f.framing != nil {
		return f.framedClip(all)
	}
	if len(all) == 2 && all[1].Subtitles { // two lines in one place could not be read
		all[0].Subtitles = false
	}
	return all
}

func (c *clipEntry) frame(view *clipEntry, f Frame, world float64) ClipFrame {
	return ClipFrame{Frame: f, Scene: view.scene, Source: c.source, Opacity: float32(c.opacity(world)), HUD: c.HUD, Subtitles: c.Subtitles, Slate: c.slate(world)}
}

// opacity returns how far the clip has dissolved in at a world time of the edit.
func (c *clipEntry) opacity(world float64) float64 {
	if c.Dissolve == 0 {
		return 1
	}
	return span{c.start, c.start + c.Dissolve}.through(world)
}

// Openings returns the first picture of each clip, from which a renderer can prepare for it.
func (s *Scene) Openings() (all []ClipFrame) {
	if s.edit == nil {
		return nil
	}
	for _, c := range s.edit.clips {
		all = append(all, c.frame(c, (&viewer{clip: c}).cover(span{c.from, c.from})[0].At(c.from), float64(c.end)))
	}
	return all
}

// picture is all that the clips show during one tick of their edit, lowest first. It never changes.
type picture []layer

type layer struct {
	clip   *clipEntry
	view   *clipEntry // the same, unless the camera track has another
	frames []Frame    // a tick of its source each
}

// projector plays the sources of an edit's clips, for one show. The zero one is ready.
type projector struct {
	viewers   map[*clipEntry]*viewer
	listeners map[*clipEntry]*listener
	block     []float32
	sought    Time // where the show's last seek went
}

// picture returns that of a moment, or nil if no clip is showing.
func (p *projector) picture(m *moment) *picture {
	top, under := m.shownClips()
	var layers picture
	defer maps.DeleteFunc(p.viewers, func(c *clipEntry, _ *viewer) bool {
		return !slices.ContainsFunc(layers, func(l layer) bool { return l.view == c })
	})
	if top == nil {
		return nil
	}
	if p.viewers == nil {
		p.viewers = map[*clipEntry]*viewer{}
	}
	for _, c := range [...]*clipEntry{under, top} {
		if c == nil {
			continue
		}
		view := c.angleAt(min(m.world.Tick.Time(), c.seenUntil-1))
		if p.viewers[view] == nil {
			p.viewers[view] = &viewer{clip: view}
		}
		layers = append(layers, layer{c, view, p.viewers[view].cover(span{c.sample(m.clock.WorldTime(m.time())), c.sample(m.clock.WorldTime(m.until()))})})
	}
	return &layers
}

// viewer follows a clip's source for its picture.
type viewer struct {
	clip   *clipEntry
	frames []Frame
	inner  projector // for a source that has clips itself
}

// cover returns the Frames from the start of a span of the source's show time to its end, inclusive.
func (v *viewer) cover(s span) []Frame {
	const nearby = 250 * units.Millisecond // further ahead than this, a checkpoint is quicker
	if v.frames == nil || s.start < v.frames[0].time || s.start > v.frames[0].Until()+nearby {
		v.frames = []Frame{v.frameOf(v.clip.open(s.start))}
	}
	frames := slices.Clone(v.frames)
	for last := frames[len(frames)-1]; last.Until() <= s.end && last.next != last.now; frames = append(frames, last) {
		last = v.frameOf(last.next)
	}
	for len(frames) > 1 && frames[0].Until() <= s.start {
		frames = frames[1:]
	}
	v.frames = frames
	return frames
}

func (v *viewer) frameOf(m *moment) Frame {
	f := Frame{now: m, next: m, time: m.time(), clips: v.inner.picture(m)}
	if !m.world.Ended() {
		f.next = m.clone()
		f.next.step(m.scene.take)
	}
	return f
}
