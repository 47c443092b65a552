package replay

import (
	"fmt"
	"io"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Record is the replay section of a scene: a take, and what it led to when it was played.
type Record struct {
	yamldoc.Origin
	Engine      int               `key:"engine" range:"1..1000000" help:"The version of the engine that it was played on."`
	Content     map[string]string `key:"content" help:"A hash of each part of the scene that affects the world, to name what has changed."`
	Tick        int               `key:"tick" range:"0..432000" help:"The tick at which it was saved."`
	Hash        string            `key:"hash" help:"The hash of the world that the player saw then."`
	Time        units.Time        `key:"time" help:"Of a ghost: the time that it claims, which is checked by running it."`
	By          string            `key:"by" help:"Who played it, for the tag of its ghost."`
	Parent      string            `key:"parent" help:"Of a ghost: the hash, at the finish, of the ghost that it replaced."`
	Inputs      Take              `key:"inputs" help:"A line for each change of input: its tick, then any of mode, move, look, point, hold, aim_assist, parry_bonus, difficulty and director_opt_out."`
	Taps        taps              `key:"taps" help:"A line for each tap of a chart: the tick that received it, its lane, and the show time heard, in milliseconds."`
	Quality     switches          `key:"quality" help:"A line for each change of quality tier that a key made: its tick, and the tier."`
	Transport   presses           `key:"transport" help:"A line for each time that a key worked a cinematic: its tick, then pause, resume or skip."`
	Steps       []*yamldoc.Node   `key:"steps" holds:"live-step" help:"The steps that were auditioned or fed, each with its tick as at, and its source."`
	Checkpoints digests           `key:"checkpoints" help:"The first four digits of the world's hash at each tick, a second to a line."`

	Live script.Live // the Steps, once they have been read against the scene
}

// Take returns the inputs with the taps, the changes of tier, what was done to cinematics, and the live steps.
// It keeps its assists, unless it was written by hand, with no hashes, and names none.
func (r *Record) Take() Take {
	t := r.Inputs.Own()
	t.kept = r.Hash != "" || r.Checkpoints != "" || slices.ContainsFunc(t.changes, func(c change) bool { return c.Assists != engine.Assists{} })
	t.taps, t.switches, t.presses, t.live = r.Taps, r.Quality, r.Transport, r.Live
	return t
}

// digests is the first digits of a hash for each tick from 0, end to end.
type digests string

const digestLength = 4

// DecodeYAML implements yamldoc.Custom.
func (all *digests) DecodeYAML(d *yamldoc.Decoder, n *yamldoc.Node) {
	var text string
	if !d.Decode(n, "checkpoints", &text) {
		return
	}
	rows := strings.Split(strings.ToLower(text), "\n")
	for i, row := range rows {
		if rows[i] = strings.TrimSpace(row); strings.Trim(rows[i], "0123456789abcdef") != "" || len(rows[i])%digestLength != 0 {
			d.Errorf(n.Inside(i, 0), "this line of checkpoints is damaged: it should hold four hexadecimal digits for each tick")
			return
		}
	}
	*all = digests(strings.Join(rows, ""))
}

// worlds plays a take, and yields one world again and again, a tick later each time, up to and including a tick.
func worlds(s *engine.Scene, t Take, last units.Tick) iter.Seq[*engine.World] {
	return func(yield func(*engine.World) bool) {
		for w := engine.NewWorld(s); w.Tick < min(last, s.End); {
			if w.StepWith(t.At(w.Tick + 1)); !yield(w) {
				return
			}
		}
	}
}

// Make records a take. seen is a world that the player saw while making it.
func Make(t Take, seen *engine.World) *Record {
	r := &Record{Engine: engine.Version, Content: contentOf(seen.Scene), Tick: int(seen.Tick), Hash: seen.Hash(), Inputs: t, Taps: t.taps, Quality: t.switches, Transport: t.presses, Live: t.live}
	var checkpoints strings.Builder
	for w := range worlds(seen.Scene, t, max(seen.Tick, t.end)) {
		checkpoints.WriteString(w.Hash()[:digestLength])
	}
	r.Checkpoints = digests(checkpoints.String())
	return r
}

// Divergence is the first tick at which a replay does not do what it did.
type Divergence struct {
	Tick units.Tick
	Why  string
}

// Verify plays the record in a scene, and returns nil if the world is the same throughout.
func (r *Record) Verify(s *engine.Scene) *Divergence {
	last := r.Last()
	for w := range worlds(s, r.Take(), last) {
		if d := r.Differs(w); d != nil {
			return d
		}
	}
	if last > s.End {
		return &Divergence{s.End, fmt.Sprintf("the replay diverges at tick %d (%v): the scene now ends there, and the replay goes on to tick %d", s.End, s.End.Time(), last)}
	}
	return nil
}

func (r *Record) cause(s *engine.Scene) string {
	var changed []string
	for part, hash := range contentOf(s) {
		if was, known := r.Content[part]; known && !strings.EqualFold(was, hash) {
			changed = append(changed, part)
		}
	}
	slices.Sort(changed)
	switch {
	case r.Engine != 0 && r.Engine != engine.Version:
		return fmt.Sprintf("it was played on version %d of the engine, and this is version %d", r.Engine, engine.Version)
	case len(changed) > 0:
		return "what has changed since it was saved is " + strings.Join(changed, ", ")
	}
	return "the scene is as it was, so its inputs or its checkpoints have been altered"
}

// Write writes the record as a section of a scene.
func (r *Record) Write(w io.Writer) {
	fmt.Fprintf(w, "replay:\n  engine: %d\n  tick: %d\n  hash: %q\n", r.Engine, r.Tick, r.Hash)
	if r.Time > 0 {
		fmt.Fprintf(w, "  time: %dt\n", r.Time.Ticks())
	}
	if r.By != "" {
		fmt.Fprintf(w, "  by: %q\n", r.By)
	}
	if r.Parent != "" {
		fmt.Fprintf(w, "  parent: %q\n", r.Parent)
	}
	fmt.Fprint(w, "  content:\n")
	for _, part := range slices.Sorted(maps.Keys(r.Content)) {
		fmt.Fprintf(w, "    %s: %q\n", part, r.Content[part])
	}
	fmt.Fprint(w, "  inputs: |\n")
	for _, line := range r.Inputs.lines() {
		fmt.Fprintf(w, "    %s\n", line)
	}
	if len(r.Taps) > 0 {
		fmt.Fprint(w, "  taps: |\n")
	}
	for _, tap := range r.Taps {
		fmt.Fprintf(w, "    %s\n", tap.line())
	}
	if len(r.Quality) > 0 {
		fmt.Fprint(w, "  quality: |\n")
	}
	for _, s := range r.Quality {
		fmt.Fprintf(w, "    %d %s\n", s.tick, s.Tier)
	}
	if len(r.Transport) > 0 {
		fmt.Fprint(w, "  transport: |\n")
	}
	for _, p := range r.Transport {
		fmt.Fprintf(w, "    %d %s\n", p.tick, p.do)
	}
	if len(r.Live.Steps) > 0 {
		fmt.Fprint(w, "  steps:\n")
	}
	for _, step := range r.Live.Steps {
		fmt.Fprintf(w, "    - %s\n", stepLine(step))
	}
	fmt.Fprint(w, "  checkpoints: |\n")
	for line := range slices.Chunk([]byte(r.Checkpoints), digestLength*units.TicksPerSecond) {
		fmt.Fprintf(w, "    %s\n", line)
	}
}
