package reload

import (
	"context"
	"os"
	"reflect"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

const (
	// settle is how long the files must lie still before they are read.
	settle = 20 * time.Millisecond
	// patience is how much longer a save that looks unfinished is given: one that has emptied or removed a file, or that has errors.
	patience = 200 * time.Millisecond
)

// outcome is the end of an attempt at an Order.
type outcome struct {
	Next
	order   session.Order
	err     error
	refused bool      // the fault is in the Order, and the files load without it
	began   time.Time // at the save
}

// keeper decides when to load, on a goroutine of its own. It makes one attempt at a time, and reports none that is out of date.
type keeper struct {
	orders chan func(*session.Order)
	make   func(ctx context.Context, last session.Version, o session.Order) (Next, error)
	// These are called on its goroutine.
	heeds  func() bool // whether a save is reason to load
	busy   func()
	report func(outcome)
	warn   func(text string)

	good             session.Version
	goodOrder, order session.Order
	files            *yamldoc.Ledger // of the last attempt that ended
	sentry           *sentry         // nil if the system has none to give
	timer            *time.Timer
	began            time.Time // when the first change came that has not been reported
	owed             bool      // an attempt is wanted, whatever files says
	waited, warned   bool

	stop context.CancelFunc
	done chan outcome // nil unless an attempt is under way
}

func (k *keeper) run(ctx context.Context) {
	var events <-chan fsnotify.Event
	var lost <-chan error
	if watcher, err := fsnotify.NewWatcher(); err != nil {
		k.warnOnce(err)
	} else {
		defer watcher.Close()
		k.sentry, events, lost = &sentry{Watcher: watcher}, watcher.Events, watcher.Errors
	}
	k.timer, k.stop = time.NewTimer(0), func() {} // a file may have been saved since it was loaded
	for {
		select {
		case <-ctx.Done():
			return
		case change := <-k.orders:
			change(&k.order)
			k.began = time.Now()
			k.attempt(ctx, 0)
		case e := <-events:
			if k.sentry.concerns(e) {
				k.stir()
			}
		case _, open := <-lost: // events were missed
			if open {
				k.stir()
			}
		case <-k.timer.C:
			k.look(ctx)
		case o := <-k.done:
			k.finish(o)
		}
	}
}

func (k *keeper) stir() {
	if k.waited = false; k.began.IsZero() {
		k.began = time.Now()
	}
	k.timer.Reset(settle)
}

// changed watches the files, and only then looks at them, so that no save falls between the two.
func (k *keeper) changed() []string {
	if k.sentry != nil {
		k.warnOnce(k.sentry.watch(k.files.Paths()))
	}
	return k.files.Changed()
}

func (k *keeper) warnOnce(err error) {
	if err != nil && !k.warned {
		k.warned = true
		k.warn("saves may go unnoticed (" + err.Error() + "); Ctrl+R reloads")
	}
}

func (k *keeper) look(ctx context.Context) {
	switch changed := k.changed(); {
	case (len(changed) == 0 || !k.heeds()) && !k.owed:
		if k.done == nil {
			k.began = time.Time{}
		}
	case !k.waited && slices.ContainsFunc(changed, hollow):
		k.waited = true
		k.timer.Reset(patience)
	default:
		k.attempt(ctx, patience)
	}
}

func hollow(path string) bool {
	info, err := os.Stat(path)
	return err != nil || info.Size() == 0
}

// attempt gives up any that is under way. A failure is held back for a time, in case the rest of the save is coming.
func (k *keeper) attempt(ctx context.Context, hold time.Duration) {
	k.stop()
	ctx, k.stop = context.WithCancel(ctx)
	done, good, goodOrder, o := make(chan outcome, 1), k.good, k.goodOrder, outcome{order: k.order}
	if k.done = done; k.began.IsZero() {
		k.began = time.Now()
	}
	k.busy()
	go func() {
		if o.Next, o.err = k.make(ctx, good, o.order); o.err != nil && ctx.Err() == nil {
			if !reflect.DeepEqual(o.order, goodOrder) {
				_, _, err := good.Scene.Reload(goodOrder.Name, goodOrder.Options)
				o.refused = err == nil
			}
			time.Sleep(hold)
		}
		done <- o
	}()
}

func (k *keeper) finish(o outcome) {
	k.stop()
	if k.done, o.began = nil, k.began; o.refused {
		k.order = k.goodOrder
		k.report(o)
		k.stir() // for any save that the Order overtook
		return
	}
	k.files = o.Files
	if k.owed = len(k.changed()) > 0; k.owed {
		k.stir()
		return
	}
	if k.began = (time.Time{}); o.err == nil {
		k.good, k.goodOrder = o.Version, o.order
	}
	k.report(o)
}
