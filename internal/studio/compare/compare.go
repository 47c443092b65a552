// Package compare shows one moment side by side under two conditions.
//
// The window asks a double, on a goroutine of its own, for the Frames that go with the one being heard. It shows only
// what comes back together, so the two sides cannot drift apart; they are about a frame behind the playhead.
package compare

import (
	"context"
	"slices"
	"time"

	"github.com/v4preview/v4preview/internal/studio/easel"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/source"
	"github.com/v4preview/v4preview/presentation"
)

// conditions are what a side is shown under.
type conditions struct {
	tier  string   // from the start; "" for the tiers that the open scene is played with
	packs []string // in place of the command line's
}

func (c conditions) equal(o conditions) bool {
	return c.tier == o.tier && slices.Equal(c.packs, o.packs)
}

// side is a half of the comparison.
type side struct {
	conditions
	colours easel.Colours  // which need no show of their own
	shown   picture        // the last that came back
	faults  *source.Faults // of its error, if any
}

// Compare stands in for the picture while it is Active.
type Compare struct {
	shell   *shell.Shell
	session *session.Session

	sides  [2]side
	chosen bool     // the sides have had conditions, which they keep from one time to the next
	heard  []string // the Session's packs, as last seen
	wiping bool
	wipe   float32 // the share of the picture that is the first side's

	stop     context.CancelFunc // nil unless it is Active
	orders   chan order         // holds the latest
	asked    order
	answered order
	behind   time.Time // since when an order has waited with none answered; zero if none is waiting
}

// New returns that of the open scene.
func New(sh *shell.Shell) *Compare { return &Compare{shell: sh, session: sh.Session, wipe: 0.5} }

// Active reports whether it is on.
func (c *Compare) Active() bool { return c.stop != nil }

// Toggle switches it. Off, it holds no show or renderer.
func (c *Compare) Toggle() {
	if c.Active() {
		c.stop()
		c.stop, c.orders, c.asked, c.answered, c.behind = nil, nil, order{}, order{}, time.Time{}
		for i, s := range c.sides {
			c.sides[i] = side{conditions: s.conditions, colours: s.colours}
		}
		return
	}
	if !c.chosen {
		c.chooseFirst()
	}
	ctx, stop := context.WithCancel(c.session.Context)
	c.stop, c.orders = stop, make(chan order, 1)
	go serve(ctx, c.orders, func(o order, pictures [2]picture) {
		c.shell.PostUnlessDone(ctx, func() { c.take(o, pictures) })
	})
}

// chooseFirst sets the open scene against itself without its packs, or if it has none, in another tier.
func (c *Compare) chooseFirst() {
	c.chosen, c.heard = true, c.session.Options.Content
	if c.sides[0].packs = c.heard; len(c.heard) == 0 {
		view := &c.session.View
		others := slices.DeleteFunc(slices.Clone(view.Scene.Tiers()), func(tier string) bool { return tier == view.Frame.Effects().State.Tier() })
		c.sides[1].tier = others[0] // the built-in pack has several
	}
}

// follow keeps up with the open scene. If that has been given packs that neither side has, the side that was heard takes them.
func (c *Compare) follow(now time.Time) {
	s := c.session
	if packs := s.Options.Content; !slices.Equal(packs, c.heard) {
		if was := c.sideWith(c.heard); c.sideWith(packs) < 0 {
			c.sides[max(was, 0)].packs = packs
		}
		c.heard = packs
	}
	o := order{
		sides: [2]conditions{c.sides[0].conditions, c.sides[1].conditions}, reloads: s.Reloads, scale: c.shell.Easel.Scale(),
		open: session.Order{Name: s.Name, Options: s.Options}, scene: s.View.Scene, frame: s.View.Frame,
	}
	if o.same(&c.asked) {
		return
	}
	select {
	case <-c.orders:
	default:
	}
	if c.orders <- o; c.behind.IsZero() {
		c.behind = now
	}
	c.asked = o
}

func (c *Compare) sideWith(packs []string) int {
	return slices.IndexFunc(c.sides[:], func(s side) bool { return slices.Equal(s.packs, packs) })
}

// take shows what the double has made of an order.
func (c *Compare) take(o order, pictures [2]picture) {
	if c.answered, c.behind = o, (time.Time{}); !o.same(&c.asked) {
		c.behind = time.Now()
	}
	for i, p := range pictures {
		s := &c.sides[i]
		if p.succeeds != nil {
			p.Renderer.Succeed(p.succeeds, p.Scene)
		}
		if p.err == nil {
			s.faults = nil
		} else if s.shown.err == nil || s.shown.err.Error() != p.err.Error() {
			s.faults = source.NewFaults(p.err)
		}
		s.shown, s.shown.succeeds = p, nil
	}
}

// current reports whether what came back last is under the conditions that are chosen, and of the Version that is open.
func (c *Compare) current() bool { return c.answered.scene != nil && c.answered.alike(&c.asked) }

// hear has the open scene take a side's packs.
func (c *Compare) hear(s *side) {
	o := c.session.Options
	o.Content = s.packs
	c.session.Reload(o)
}

// seen returns the Frame that is in the pictures.
func (c *Compare) seen() presentation.Frame {
	if c.current() {
		return c.answered.frame
	}
	return c.session.View.Frame
}
