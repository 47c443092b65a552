package photo

import (
	"cmp"
	"fmt"
	"time"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// progress is the dialog of a file that is being saved.
type progress struct {
	title         string
	start, cancel func() // start is nil once it has been called
	opened, began time.Time
	frames, of    int
	left          time.Duration
}

// note takes the pace from the second frame on, since the first also builds the stage.
func (d *progress) note(frames, of int) {
	if d.frames, d.of = frames, of; frames == 1 {
		d.began = time.Now()
	} else {
		d.left = time.Since(d.began) * time.Duration(of-frames) / time.Duration(frames-1)
	}
}

func (d *progress) Run(u *ui.Context) {
	const seenAfter = 60 * time.Millisecond // a slow machine stands still while it draws, so the dialog goes up first
	d.opened = cmp.Or(d.opened, u.In.Now)
	if wait := seenAfter - u.In.Now.Sub(d.opened); wait > 0 {
		u.WakeIn(wait)
	} else if d.start != nil {
		d.start()
		d.start = nil
	}
	dismissed := u.Back() // and not a stray click, which would lose minutes of work
	card, _ := u.Dialog("Saving", 380, 148)
	card = card.Inset(20)
	u.Label(card.TakeTop(22), d.title, u.Heading)
	bar, words := card.TakeTop(34).Centre(card.W, 4), "Drawing"
	switch u.Rect(bar, ink.Flat(u.Hover)); {
	case d.of == 0:
	case d.frames == d.of:
		words = "Finishing the file"
	case d.left > 0:
		words = fmt.Sprintf("Frame %d of %d, %v left", d.frames, d.of, d.left.Round(time.Second))
	}
	u.Rect(bar.Part(float32(d.frames)/float32(max(d.of, 1))), ink.Flat(u.Accent))
	foot := card.TakeBottom(30)
	if u.Button(foot.TakeRight(90), ui.Button{Label: "Cancel"}) || dismissed {
		d.cancel()
		d.opened = d.opened.Add(-seenAfter) // one that has not started ends by starting
	}
	u.Label(foot, words, u.Note)
}
