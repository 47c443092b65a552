package player

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/v4preview/v4preview/hud/paint"
	"github.com/v4preview/v4preview/presentation"
)

const (
	barStays    = 2 * time.Second // after the last input
	barFades    = 400 * time.Millisecond
	noticeStays = 3 * time.Second
)

// overlay is the state of what the window draws over the show. Any goroutine may call say and survey.
type overlay struct {
	help      bool
	budget    bool // the scene's budget setting is reversed
	touched   time.Time
	notice    atomic.Pointer[notice]
	outline   atomic.Pointer[outline]
	surveying sync.Mutex // so that a later take's outline is not overwritten by an earlier one's
}

// outline is what the timeline shows of the whole scene.
type outline struct {
	length presentation.Time
	marks  []paint.Mark
}

type notice struct {
	text  string
	since time.Time // when it was first shown
}

func (o *overlay) say(text string) { o.notice.Store(&notice{text: text}) }

// hint says something, unless there is something else to say.
func (o *overlay) hint(text string) { o.notice.CompareAndSwap(nil, &notice{text: text}) }

// saying returns the notice to show, if any.
func (o *overlay) saying(now time.Time) string {
	n := o.notice.Load()
	if n == nil {
		return ""
	}
	if n.since.IsZero() {
		n.since = now
	}
	if o.help || now.Sub(n.since) > noticeStays {
		o.notice.CompareAndSwap(n, nil)
		return ""
	}
	return n.text
}

// opacity returns that of the transport bar.
func (o *overlay) opacity(now time.Time) float32 {
	fading := now.Sub(o.touched) - barStays
	return 1 - float32(min(max(fading, 0), barFades))/float32(barFades)
}

// survey finds the outline, which takes a run of the whole scene.
func (o *overlay) survey(scene *presentation.Scene) {
	o.surveying.Lock()
	defer o.surveying.Unlock()
	var marks []paint.Mark
	for _, m := range scene.Outline().Marks {
		marks = append(marks, paint.Mark{Name: m.Name, World: m.World})
	}
	o.outline.Store(&outline{scene.Outline().Length, marks})
}
