package suite

import (
	"errors"
	"math"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Status is how a file came out. Its number is the exit status that it calls for.
type Status uint8

// The Statuses.
const (
	Passed Status = iota
	Failed
	Invalid
)

func (s Status) String() string { return [...]string{"passed", "failed", "invalid"}[s] }

// Case is what became of one Target. Its Err may also be why it could not be loaded, or examined in full.
type Case struct {
	Target
	Findings []finding.Finding
	Summary  string
	Took     time.Duration

	flags []string // under which it was examined
}

// Status returns how it came out.
func (c *Case) Status() Status {
	switch {
	case c.Err != nil:
		return Invalid
	case finding.Worst(c.Findings) == finding.Failed:
		return Failed
	}
	return Passed
}

// Problem is one line of a Case's Err.
type Problem struct {
	Source  string `json:"source,omitempty"` // file:line:column
	Message string `json:"message"`
}

// Problems takes its Err apart.
func (c *Case) Problems() (all []Problem) {
	placed, _ := errors.AsType[yamldoc.Errors](c.Err)
	for _, e := range placed {
		all = append(all, Problem{e.Pos.String(), e.Message})
	}
	if all == nil && c.Err != nil {
		all = []Problem{{Message: c.Err.Error()}}
	}
	return all
}

// Command returns the command line that opens the scene paused at a show time, under the flags that it was examined with.
func (c *Case) Command(at units.Time) string {
	name := c.Name
	if strings.HasPrefix(name, "-") {
		name = "./" + name
	}
	seconds := math.Ceil(at.Seconds()*1e4-1e-6) / 1e4 // never before it, which could be in the tick before
	words := slices.Concat([]string{"v4preview", "play", name, "--paused", "--at", strconv.FormatFloat(max(seconds, 0), 'f', -1, 64) + "s"}, c.flags)
	for i := range words {
		words[i] = quote(words[i], runtime.GOOS)
	}
	return strings.Join(words, " ")
}

var plainWord = regexp.MustCompile(`^[\pL\pN_./:=+%-]+$`)

// quote keeps a word whole and inert: in PowerShell on Windows, and elsewhere in any Bourne shell.
func quote(word, system string) string {
	switch {
	case plainWord.MatchString(word):
		return word
	case system == "windows": // which takes curly quotes for straight ones
		return "'" + strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’", "‚", "‚‚", "‛", "‛‛").Replace(word) + "'"
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// Run is a whole run of a command.
type Run struct {
	Command string // check or audit
	Version string
	Flags   []string // those that set the scenes' conditions
	Shard   Shard
	Began   time.Time
	Took    time.Duration
	Cases   []*Case
}

// Count returns how many Cases have a Status.
func (r *Run) Count(s Status) (n int) {
	for _, c := range r.Cases {
		if c.Status() == s {
			n++
		}
	}
	return n
}

// Status returns the worst of its Cases'.
func (r *Run) Status() (worst Status) {
	for _, c := range r.Cases {
		worst = max(worst, c.Status())
	}
	return worst
}
