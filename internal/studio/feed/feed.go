// Package feed takes script steps from a running game.
package feed

import (
	"io"
	"time"

	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/presentation"
)

// source is what the log calls the feed.
const source = "feed"

// Each batch has the show run a tick again and copy its live steps, so batches are spaced. That makes 2,000 lines a second at the most.
const (
	batchLines = 100
	batchGap   = 50 * time.Millisecond
)

// follower belongs to the goroutine that takes the lines.
type follower struct {
	shell    *shell.Shell
	session  *session.Session
	version  *presentation.Scene // that the prompter is of
	prompter *presentation.Prompter
	complaints
}

// Follow reads JSON Lines into whichever scene is open, in the background, until they end or the window closes.
func Follow(sh *shell.Shell, stream io.Reader) {
	lines := make(chan line, 10*batchLines)
	go read(sh.Context, stream, lines)
	go func() {
		f := follower{shell: sh}
		for first := range lines {
			if !f.awaitScene() {
				return
			}
			rested, batch := time.After(batchGap), []line{first}
			for len(batch) < batchLines && len(lines) > 0 {
				batch = append(batch, <-lines)
			}
			f.complain(sh, f.perform(batch), time.Now())
			<-rested
		}
	}()
}

// awaitScene returns once a scene is open, or false if the window closes first.
func (f *follower) awaitScene() bool {
	for open := make(chan *session.Session, 1); f.session == nil || f.session.Context.Err() != nil; {
		f.shell.Post(func() { open <- f.shell.Session })
		select {
		case <-f.shell.Context.Done():
			return false
		case f.session = <-open:
		}
		if f.session == nil {
			time.Sleep(batchGap)
		}
	}
	if scene := f.session.Deck.View().Scene; f.version == nil || scene.Scene != f.version.Scene {
		f.version, f.prompter = scene, scene.Prompter()
	}
	return true
}

// perform gives the show the good lines, waits until it has them, and returns what was wrong with the others.
func (f *follower) perform(batch []line) (faults []error) {
	var prompts []presentation.Prompt
	for _, l := range batch {
		var prompt presentation.Prompt
		if l.err == nil {
			prompt, l.err = f.prompter.Read(l.step)
		}
		if l.err != nil {
			faults = append(faults, l.err)
		} else {
			prompts = append(prompts, prompt)
		}
	}
	if len(prompts) == 0 {
		return faults
	}
	done := make(chan []error, 1)
	f.session.Amend(func(show *presentation.Show) {
		_, refused := show.Perform(prompts...)
		done <- refused
	})
	select {
	case refused := <-done:
		return append(faults, refused...)
	case <-f.session.Context.Done():
		return faults
	}
}
