package prefs

import (
	"slices"
	"sync"
	"time"

	"github.com/v4preview/v4preview/internal/userfile"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// lull is how long after the last change the file is written, so that a drag is one save.
const lull = 500 * time.Millisecond

// scribe writes the file by a timer of its own, since an idle window runs no frames.
type scribe struct {
	file userfile.File

	writing sync.Mutex
	saved   *yamldoc.Node // what this window last read or wrote; others may have changed the file since

	mu       sync.Mutex // never held while the disk is waited for
	latest   *yamldoc.Node
	timer    *time.Timer
	warn     func(text string)
	troubles []string
	told     int // of those
}

func (s *scribe) take(document *yamldoc.Node) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.latest = document; s.timer == nil {
		s.timer = time.AfterFunc(lull, s.write)
	}
	s.timer.Reset(lull)
}

// write leaves what it cannot save to be tried again with the next change, and on closing.
func (s *scribe) write() {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.mu.Lock()
	document := s.latest
	s.mu.Unlock()
	if document == nil || document.Line() == s.saved.Line() {
		return
	}
	saved, trouble := s.file.Amend(s.saved, document)
	if s.complain(trouble); saved {
		s.saved = document
	}
}

// complain passes on a trouble that is new. It may be nil.
func (s *scribe) complain(trouble error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if trouble != nil && !slices.Contains(s.troubles, trouble.Error()) {
		s.troubles = append(s.troubles, trouble.Error())
	}
	for ; s.warn != nil && s.told < len(s.troubles); s.told++ {
		s.warn(s.troubles[s.told])
	}
}

func (s *scribe) reportTo(warn func(text string)) {
	s.mu.Lock()
	s.warn = warn
	s.mu.Unlock()
	s.complain(nil)
}
