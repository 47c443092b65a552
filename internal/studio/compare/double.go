package compare

import (
	"context"
	"reflect"
	"slices"
	"time"

	"github.com/v4preview/v4preview/internal/studio/deck"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render"
)

const (
	// lookEvery is how often the files of a side with packs of its own are looked at. The open scene's are watched.
	lookEvery = 300 * time.Millisecond
	// patience is how long a seek goes on once another order is waiting. It doubles until one arrives.
	patience = 100 * time.Millisecond
)

// order asks for the pictures that go with a Frame of the open scene.
type order struct {
	sides   [2]conditions
	open    session.Order
	reloads int
	scene   *presentation.Scene // with the input so far
	frame   presentation.Frame
	scale   float64 // of the easel, to bake for
}

// alike reports whether two orders are for the same shows.
func (o *order) alike(p *order) bool {
	return o.reloads == p.reloads && o.sides[0].equal(p.sides[0]) && o.sides[1].equal(p.sides[1]) && slices.Equal(o.open.Options.Content, p.open.Options.Content)
}

func (o *order) same(p *order) bool { return o.scene == p.scene && o.frame == p.frame && o.alike(p) }

// isOpen reports whether a side is just the open scene, and so needs no show of its own.
func (o *order) isOpen(side int) bool {
	return o.sides[side].equal(conditions{packs: o.open.Options.Content})
}

// picture is a side at one moment.
type picture struct {
	session.Version // zero for the open scene, or with an error
	frame           presentation.Frame
	err             error
	succeeds        *render.Renderer // that the Version's must take over from before it draws, if any
	figures
}

// figures are what is written under a picture.
type figures struct {
	tier               string
	particles, systems string
	refusals           int
}

func figuresOf(f presentation.Frame) (all figures) {
	if clips := f.Clips(); len(clips) > 0 {
		return figuresOf(clips[len(clips)-1].Frame)
	}
	all.tier, all.refusals = f.Effects().State.Tier(), f.Effects().State.Refusals()
	for name, value := range f.Values() {
		switch name {
		case "vfx.systems":
			all.systems = value.String()
		case "vfx.particles":
			all.particles = value.String()
		}
		if all.systems != "" && all.particles != "" {
			break
		}
	}
	return all
}

// serve answers the latest order until ctx ends, and answers it again if a side's own files are saved.
func serve(ctx context.Context, orders <-chan order, answer func(order, [2]picture)) {
	var (
		doubles [2]double
		o       order
		looked  time.Time
		wait    = patience
	)
	for {
		var look <-chan time.Time
		if doubles[0].watches(&o) || doubles[1].watches(&o) {
			look = time.After(time.Until(looked.Add(lookEvery)))
		}
		select {
		case <-ctx.Done():
			return
		case o = <-orders:
		case <-look:
			looked = time.Now()
			if first, second := doubles[0].look(&o), doubles[1].look(&o); !first && !second {
				continue
			}
		}
		began := time.Now()
		abandon := func() bool { return ctx.Err() != nil || (len(orders) > 0 && time.Since(began) > wait) }
		first, found := doubles[0].match(&o, 0, abandon)
		second, both := doubles[1].match(&o, 1, abandon)
		if wait *= 2; found && both {
			wait = patience
			first.succeeds, second.succeeds = doubles[0].hand(), doubles[1].hand()
			answer(o, [2]picture{first, second})
		}
	}
}

// double is the silent show of a side that is not the open scene.
type double struct {
	wanted  session.Order // that was last loaded, or tried
	reloads int
	tiered  bool // it has a tier of its own
	files   *yamldoc.Ledger
	stale   bool // one of those has been saved
	err     error

	version session.Version // the last that loaded
	handed  session.Version // the last that the window was given
	show    *presentation.Show
	input   *presentation.Scene // that the show has caught up with
}

func (d *double) watches(o *order) bool {
	return d.files != nil && !slices.Equal(d.wanted.Options.Content, o.open.Options.Content)
}

// look passes over the files that the open scene has too, so that a side takes a save of one only when that scene does.
func (d *double) look(o *order) (stale bool) {
	own := func(path string) bool { return !slices.Contains(o.scene.Files().Paths(), path) }
	d.stale = d.watches(o) && slices.ContainsFunc(d.files.Changed(), own)
	return d.stale
}

// hand returns the Renderer that the window has, if it is about to be given a later Version.
func (d *double) hand() (last *render.Renderer) {
	if d.err != nil || d.handed == d.version {
		return nil
	}
	last, d.handed = d.handed.Renderer, d.version
	return last
}

func (d *double) match(o *order, side int, abandon func() bool) (p picture, found bool) {
	if o.isOpen(side) {
		*d = double{}
		return picture{frame: o.frame, figures: figuresOf(o.frame)}, true
	}
	wanted, tier := o.open, o.sides[side].tier
	if wanted.Options.Content = o.sides[side].packs; tier != "" {
		wanted.Options.Settings = append(slices.Clip(wanted.Options.Settings), "quality="+tier)
	}
	if d.stale || d.reloads != o.reloads || !reflect.DeepEqual(wanted, d.wanted) {
		d.wanted, d.reloads, d.tiered, d.stale = wanted, o.reloads, tier != "", false
		d.err = d.load(o)
	}
	if d.err != nil {
		return picture{err: d.err}, true
	}
	if d.input != o.scene {
		d.input = o.scene
		d.show.CatchUp(d.own(o.scene))
	}
	if p.frame, found = deck.Like(d.show, o.frame, abandon); found {
		p.Version, p.figures = d.version, figuresOf(p.frame)
	}
	return p, found
}

// own returns a scene with the input that this side should have of it.
func (d *double) own(s *presentation.Scene) *presentation.Scene {
	if d.tiered {
		return s.Untiered()
	}
	return s
}

func (d *double) load(o *order) (err error) {
	var next session.Version
	if next.Scene, d.files, err = o.scene.Reload(d.wanted.Name, d.wanted.Options); err != nil {
		return err
	}
	if last := d.version.Renderer; last == nil {
		next.Renderer, err = render.New(next.Scene)
	} else {
		next.Renderer, err = last.For(next.Scene)
	}
	if err != nil {
		return err
	}
	d.show, d.input = presentation.NewShow(d.own(next.Scene)), nil
	if next.Renderer != d.version.Renderer {
		next.Renderer.Bake(d.show.Frame(), render.Options{Scale: o.scale})
	}
	d.version = next
	return nil
}
