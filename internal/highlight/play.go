// Package highlight finds the plays and mistakes in a scene's log, and ranks them into a reel.
package highlight

import (
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Kind is what sort of play something was.
type Kind string

// The Kinds that are named in code. A Mistake or a good play is marked and captioned, but never cut for its own sake.
const (
	Mistake Kind = "mistake"
	Good    Kind = "good"
)

// Score returns what a play of the Kind is worth, unless it says otherwise.
func (k Kind) Score() int {
	switch k {
	case "objective":
		return 100
	case "clutch":
		return 95
	case "save", "parry":
		return 85
	case "kill", "combo":
		return 75
	}
	return 0
}

// Play is an entry of the plays section: an event that is worth a marker.
type Play struct {
	content.Entry
	When    *yamldoc.Node `key:"when,required" holds:"trigger" help:"The event, written as for a step's when."`
	Kind    Kind          `key:"kind,required" oneof:"objective|clutch|save|parry|kill|combo|good|mistake" help:"What sort of play it is."`
	Text    string        `key:"text,required" help:"Its caption. It may hold {who}, {whom}, {friend}, {health}, {count}, {objective}, and any field of the event, like {id}."`
	Score   int           `key:"score" range:"0..1000" help:"Its rank in a reel. If left out: objective 100, clutch 95, save or parry 85, kill or combo 75, and else 0, which is never cut."`
	Cells   []string      `key:"cells" ref:"cells" help:"It applies only in these cells."`
	Except  []string      `key:"except" ref:"cells" help:"It does not apply in these."`
	Who     string        `key:"who" oneof:"actor|target|by|player" default:"actor" help:"The party to the event whose play it is."`
	Side    string        `key:"side" oneof:"ours|player|others" default:"ours" help:"Who that must be: on the player's team, the player, or another of that team."`
	Whom    string        `key:"whom" oneof:"actor|target|by" help:"The other party."`
	Against string        `key:"against" oneof:"enemy|friend|boss|structure" help:"What that must be. A boss or a structure must be an enemy's."`
	Below   float64       `key:"below" range:"0..1" help:"It applies only if who lives, with less than this share of its health."`
	Alone   bool          `key:"alone" help:"It applies only if who is the last alive of a team of several."`
	Rescue  units.Time    `key:"rescue" range:"0s..60s" help:"It applies only if whom hurt a friend of who within this world time, and that friend lives."`
	Count   int           `key:"count" default:"1" range:"1..1000" help:"It applies once who has done this so many times in a row."`
	Within  units.Time    `key:"within" default:"3s" range:"0s..60s" help:"The most world time from one of that row to the next."`
	Team    bool          `key:"team" help:"The row is the whole team's, and the play applies once for each count of it."`
	Enabled bool          `key:"enabled" default:"true" help:"False switches off a built-in play."`

	when trace.Pattern
	text caption
}

// Plays is the plays that apply in a cell, by their events. It is not changed after loading.
type Plays map[string][]*Play

// Load reads the plays section, reporting errors to the source.
func Load(src *content.Source, cell string) Plays {
	table, events, plays := content.Section[Play](src, "plays"), engine.Events(), Plays{}
	for _, id := range table.IDs {
		p := table.Get(id)
		if p.When == nil {
			continue
		}
		p.when = trace.DecodeTrigger(&src.Decoder, p.When, events)
		if i := slices.IndexFunc(events, func(s trace.Spec) bool { return s.Event == p.when.Event }); i >= 0 {
			p.check(&src.Decoder, events[i])
		}
		if !p.Gives("score") {
			p.Score = p.Kind.Score()
		}
		if p.Enabled && (len(p.Cells) == 0 || slices.Contains(p.Cells, cell)) && !slices.Contains(p.Except, cell) {
			for _, event := range p.when.Events() {
				plays[event] = append(plays[event], p)
			}
		}
	}
	return plays
}

// check reports what the play asks of its event that the event cannot have, and reads its text.
func (p *Play) check(d *yamldoc.Decoder, event trace.Spec) {
	var fields []string
	for _, f := range event.Fields {
		fields = append(fields, f.Name)
	}
	for _, party := range [...][2]string{{"who", p.Who}, {"whom", p.Whom}} {
		if key, name := party[0], party[1]; name != "" && name != "player" && !slices.Contains(fields, name) {
			d.Errorf(p.Where(key), "the event %s has no %s to be %s; it has %s", event.Event, name, key, yamldoc.Alternatives(append(slices.Clip(fields), "player")))
		}
	}
	blanks := append(fields, "who", "health", "count", "objective")
	if p.Whom != "" {
		blanks = append(blanks, "whom")
	} else if p.Against != "" || p.Rescue > 0 {
		d.Errorf(p.Where(""), "against and rescue are about the other party; say which that is, like whom: target")
	}
	if p.Rescue > 0 {
		blanks = append(blanks, "friend")
	}
	p.text = readCaption(p.Text)
	for _, blank := range p.text.blanks() {
		if !slices.Contains(blanks, blank) {
			d.Errorf(p.Where("text"), "this play cannot fill in {%s}; %s", blank, yamldoc.Suggest(blank, blanks))
		}
	}
}
