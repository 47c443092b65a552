package feed

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// So many bad lines get a toast of their own in so long. The rest share one.
const (
	mostToasts = 2
	toastSpell = 8 * time.Second
)

// complaints warns of every bad line, and keeps a flood of them off the screen.
type complaints struct {
	since time.Time
	count int
}

func (c *complaints) complain(sh *shell.Shell, faults []error, now time.Time) {
	var printed strings.Builder
	for _, err := range faults {
		if now.Sub(c.since) >= toastSpell {
			c.since, c.count = now, 0
		}
		if c.count++; c.count <= mostToasts {
			sh.Warn(describe(err))
		} else {
			fmt.Fprintln(&printed, "v4preview: warning:", describe(err))
		}
	}
	if printed.Len() > 0 {
		sh.Post(func() { fmt.Fprint(sh.Warnings, printed.String()) })
		sh.Say(fmt.Sprintf("More lines of the feed were refused (%d). The terminal lists them.", c.count-mostToasts))
	}
}

// describe gives all that is wrong with a line, after its number.
func describe(err error) string {
	faults, _ := errors.AsType[yamldoc.Errors](err)
	if one, is := errors.AsType[yamldoc.Error](err); is {
		faults = yamldoc.Errors{one}
	}
	messages := make([]string, len(faults))
	for i, e := range faults {
		messages[i] = e.Message
	}
	return faults[0].Pos.Source() + ": " + strings.Join(messages, "; and ")
}
