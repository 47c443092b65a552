// Package reload loads a scene again whenever one of its files is saved.
package reload

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/source"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render"
)

// Watch keeps the open scene to its files, until that is closed. It is the Session's Keeper.
type Watch struct {
	shell   *shell.Shell
	session *session.Session
	orders  chan func(*session.Order)
	scale   atomic.Uint64 // the bits of the easel's, for baking
	heeds   atomic.Bool   // the setting to reload on save

	banner
	printed  string            // the errors that are on the banner
	stranded presentation.Time // where the playhead was, if the scene has since become too short for that
}

// New starts one.
func New(sh *shell.Shell) *Watch {
	s := sh.Session
	w := &Watch{shell: sh, session: s, orders: make(chan func(*session.Order), 64)}
	order, version := session.Order{Name: s.Name, Options: s.Options}, s.Version()
	k := &keeper{
		orders: w.orders, good: version, goodOrder: order, order: order, files: version.Scene.Files(), warn: sh.Warn,
		make: func(ctx context.Context, last session.Version, o session.Order) (Next, error) {
			return Make(ctx, last, o, s.Deck.View, render.Options{Scale: math.Float64frombits(w.scale.Load())})
		},
		heeds:  w.heeds.Load,
		busy:   func() { sh.Post(w.begin) },
		report: func(o outcome) { sh.Post(func() { w.apply(o) }) },
	}
	s.Keeper = w
	w.heeds.Store(sh.Prefs.Settings().Files.Reload)
	go k.run(s.Context)
	return w
}

// Load implements session.Keeper.
func (w *Watch) Load(change func(*session.Order)) {
	select {
	case w.orders <- change:
	case <-w.session.Context.Done():
	}
}

// Wake implements session.Keeper.
func (w *Watch) Wake() { w.shell.Post(func() {}) }

func (w *Watch) apply(o outcome) {
	s := w.session
	if w.busySince = (time.Time{}); s.Context.Err() != nil {
		return
	}
	if o.err != nil {
		if w.faults, w.refused = source.NewFaults(o.err), o.refused; o.err.Error() != w.printed {
			w.printed = o.err.Error()
			fmt.Fprintln(w.shell.Warnings, w.printed)
			if w.shell.Covered() { // and so is the banner
				first, _, _ := strings.Cut(w.printed, "\n")
				w.shell.Say("Not reloaded: " + first)
			}
		}
		return
	}
	seen, resettled := s.Deck.View().Frame, !slices.Equal(s.Options.Defaults, o.order.Options.Defaults)
	s.Name, s.Options = o.order.Name, o.order.Options
	w.replace(o.Next)
	w.keepPlayhead(seen, o.Scene)
	if len(o.dropped) == 1 {
		w.shell.Warn(o.dropped[0].Error())
	} else if len(o.dropped) > 1 {
		w.shell.Warn(fmt.Sprintf("%v (and %d more)", o.dropped[0], len(o.dropped)-1))
	}
	if w.dismiss(); !resettled {
		w.shell.Say(fmt.Sprintf("Reloaded in %d ms", time.Since(o.began).Milliseconds()))
	}
}

// replace shows a Version, by way of its draft if it has one. A later save that is broken leaves that to catch up.
func (w *Watch) replace(n Next) {
	s := w.session
	if w.dropDraft != nil {
		w.dropDraft()
	}
	if w.dropDraft = nil; n.Draft == nil {
		s.Replace(n.Version, n.Show)
		return
	}
	ctx, cancel := context.WithCancel(s.Context)
	w.dropDraft, w.draftSince = cancel, time.Now()
	s.Replace(session.Version{Scene: n.Draft.Scene(), Renderer: n.Renderer, Draft: true}, n.Draft)
	n.Draft = nil
	go func() {
		if catchUp(ctx, n.Show, s.Deck.View) {
			w.shell.Post(func() {
				if ctx.Err() == nil {
					w.replace(n)
				}
			})
		}
	}()
}

// keepPlayhead takes back a playhead that a short version, such as a half-written one, left at its end.
func (w *Watch) keepPlayhead(seen presentation.Frame, next *presentation.Scene) {
	switch world, _ := seen.Worlds(); {
	case w.stranded > 0 && world.Ended():
		w.session.Deck.Seek(w.stranded)
		if w.stranded.Ticks() <= next.End {
			w.stranded = 0
		}
	case world.Tick > next.End:
		w.stranded = seen.Time()
	default:
		w.stranded = 0
	}
}

func (w *Watch) dismiss() { w.faults, w.printed = nil, "" }

// Run shows what is wrong with the files, if anything, over the room of the picture.
func (w *Watch) Run(u *ui.Context, room ink.Box) {
	w.scale.Store(math.Float64bits(w.shell.Easel.Scale()))
	if heeds := w.shell.Prefs.Settings().Files.Reload; !w.heeds.Swap(heeds) && heeds {
		w.Load(func(*session.Order) {}) // for any save that was passed over
	}
	if w.faults == nil {
		w.runBusy(u, room)
		return
	}
	w.makeWay(w.shell.Prefs.Panels.Clean || w.session.Deck.Steered())
	if at, open, fold := w.run(u, room); open {
		w.shell.Edit(at)
	} else if fold {
		w.fold()
	}
}

func (w *Watch) fold() {
	if w.faults != nil && w.refused && !w.folded {
		w.dismiss()
	} else if w.faults != nil {
		w.folded = !w.folded
	}
}

// Commands lists its keys.
func (w *Watch) Commands() []shell.Command {
	return []shell.Command{
		{Keys: []string{"Ctrl+E"}, Does: "Edit the scene, or its first error", Do: w.edit},
		{Keys: []string{"Ctrl+R"}, Does: "Reload now", Do: func() { w.Load(func(*session.Order) {}) }},
		{Keys: []string{"E"}, Does: "Fold or unfold the errors", Do: w.fold},
	}
}

func (w *Watch) edit() {
	if w.faults != nil && source.Editable(w.faults.First().Pos) {
		w.shell.Edit(w.faults.First().Pos)
	} else {
		Edit(w.shell)
	}
}
