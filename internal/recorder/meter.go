package recorder

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"time"
)

// meter shows progress: on a terminal as a bar that is drawn over, and elsewhere as a plain line now and then.
type meter struct {
	w        io.Writer
	terminal bool
	now      func() time.Time

	began, shown time.Time
	first        int // what was done when it began. The first frame also compiles shaders, so it is no guide to the rest
	percent      int // last shown
	width        int // of the text on the terminal's line
}

const (
	barInterval  = 100 * time.Millisecond
	lineInterval = 5 * time.Second
	linePercents = 5
	barWidth     = 24
)

func newMeter(w io.Writer) *meter {
	m := &meter{w: w, now: time.Now, percent: -linePercents}
	if file, ok := w.(*os.File); ok {
		info, err := file.Stat()
		m.terminal = err == nil && info.Mode()&fs.ModeCharDevice != 0
	}
	return m
}

func (m *meter) show(done, total int, unit string) {
	now := m.now()
	if m.began.IsZero() {
		m.began, m.shown, m.first = now, now, done
	}
	if done <= m.first || done > total {
		return
	}
	percent, waited := 100*done/total, now.Sub(m.shown)
	if waited < barInterval || !m.terminal && (waited < lineInterval || percent < m.percent+linePercents) {
		return
	}
	m.shown, m.percent = now, percent
	left := time.Duration(float64(now.Sub(m.began)) * float64(total-done) / float64(done-m.first))
	text := fmt.Sprintf("%3d%%  %d of %d %s, %v left", percent, done, total, unit, left.Round(time.Second))
	if filled := barWidth * done / total; m.terminal {
		m.note("[" + strings.Repeat("=", filled) + strings.Repeat(" ", barWidth-filled) + "] " + text)
	} else {
		fmt.Fprintln(m.w, text)
	}
}

// note replaces a terminal's line.
func (m *meter) note(text string) {
	if m.terminal {
		fmt.Fprintf(m.w, "\r%-*s", m.width, text)
		m.width = len(text) + len("^C")
	}
}

// clear leaves a terminal's line empty, for what is said next.
func (m *meter) clear() {
	if m.width > 0 {
		fmt.Fprintf(m.w, "\r%*s\r", m.width, "")
	}
}
