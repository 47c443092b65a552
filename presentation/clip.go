package presentation

import (
	"math"
	"sort"
	"sync"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// edit is the clips of a scene that is made of other scenes. It never changes once loaded.
type edit struct {
	clips   []*clipEntry // in order of time
	tracks  tracks
	heard   []*clipEntry // those, and the scenes of the audio track
	levels  []*level     // none unless loudness is matched
	donors  []*donor
	sources []*Scene // each once, as its file has it
	laidOut bool     // its clips have their times

	preloaded sync.Once // its scene's own audio
}

// clipEntry is an entry of a scene's clips: a stretch of another scene.
type clipEntry struct {
	yamldoc.Origin
	ID        string          `key:"id" help:"Its name in the trace, in values and for --at. If left out, its scene's name and a count, like stealth-2."`
	Scene     *yamldoc.Node   `key:"scene,required" holds:"scene-name" help:"Its source: a scene or a replay, as a file beside this one or a built-in name."`
	Title     string          `key:"title" help:"Words for a slate, which shows for its first 4 s."`
	Under     string          `key:"under" help:"A small line beneath them."`
	Rank      int             `key:"rank" range:"1..999" help:"A number for that slate, such as its place in a reel."`
	From      string          `key:"from" default:"0s" help:"Where it starts in its source: a show time, a tick or a mark, like breach-1s."`
	To        string          `key:"to" help:"Where it ends in its source, written like from. With neither to nor for, it runs to the source's end."`
	For       units.Time      `key:"for" range:"1t..7200s" help:"How long it lasts in this scene."`
	At        units.Time      `key:"at" range:"0s..7200s" help:"When it starts in this scene, if not as the clip before it ends."`
	Speed     float64         `key:"speed" default:"1" range:"0.05..4" help:"How fast its source plays. The pitch of its sound follows."`
	SlowMo    *clipSlowMotion `key:"slowmo" help:"A dip in that speed."`
	Cut       cutKind         `key:"cut" oneof:"hard|dissolve|match|j|l" help:"How it takes over from the clip before. If left out, it follows from match, dissolve, lead and that clip's tail, or is hard."`
	Match     *clipMatch      `key:"match" help:"For a match cut: whom it lines up, and for how long."`
	Dissolve  units.Time      `key:"dissolve" range:"0s..10s" help:"How long it takes to appear, while the clip before it runs on beneath. Under cut: dissolve, 0.5s if left out."`
	Gain      units.Decibels  `key:"gain" default:"0dB" range:"-120dB..24dB" help:"The change to the level of its sound."`
	Mute      []string        `key:"mute" oneof:"music|voice|dialogue|sfx|foley|ambience|radio|ui" help:"Buses of its source to silence."`
	Bus       string          `key:"bus" oneof:"music|voice|dialogue|sfx|foley|ambience|radio|ui" help:"A bus of this scene whose fader, snapshot and ducks it is heard under."`
	Lead      units.Time      `key:"lead" range:"0s..10s" help:"How long before its picture it is at full level. Under cut: j, 0.6s if left out."`
	Tail      units.Time      `key:"tail" range:"0s..10s" help:"How long after its picture it stays at full level. Before a clip with cut: l, 0.6s if left out."`
	FadeIn    units.Time      `key:"fade_in" default:"20ms" range:"0s..10s" help:"How long its sound rises before that."`
	FadeOut   units.Time      `key:"fade_out" default:"20ms" range:"0s..10s" help:"How long its sound falls afterwards."`
	HUD       bool            `key:"hud" default:"true" help:"Whether its source's HUD is drawn."`
	Subtitles bool            `key:"subtitles" help:"Whether its source's subtitles are drawn; as hud if left out."`
	Settings  *yamldoc.Node   `key:"settings" holds:"settings" help:"The conditions that its source runs under, over this scene's; flags win."`
	Cinematic *yamldoc.Node   `key:"cinematic" holds:"cinematic" help:"Camera work in place of its source's: the id of a cinematic, or one written here."`
	Cast      *yamldoc.Node   `key:"cast" holds:"cast" help:"The actor of its source who plays each role of that cinematic."`

	name    string // of its source, without folder or extension
	donor   *donor
	source  *Scene
	footage *footage
	scene   *Scene // the footage's, with the clip's cinematic
	reshot  *trail // checkpoints under that cinematic, which the footage's are not; nil if it has none
	from    Time   // the source's show time
	length  Time   // before it is rounded to ticks
	pace    cinema.Clock
	filmed  span // the source's show time that its cinematic is for
	angles  []angle
	matched *match // nil unless it has a match cut

	unseen  bool           // it is of the audio track
	level   *level         // nil unless loudness is matched
	written audio.Settings // its source's, without those that come from outside the clip

	// These are the edit's world time. The picture's are whole ticks.
	start, end Time
	seenUntil  Time // later than end if the next clip dissolves over it
	rise, fall span

	preloaded sync.Once
}

type clipSlowMotion struct {
	After units.Time `key:"after" range:"0s..7200s" help:"When it begins, from the start of the clip."`
	To    float64    `key:"to,required" range:"0.05..1" help:"The share of the clip's speed that it reaches."`
	In    units.Time `key:"in" range:"0s..7200s" help:"How long it takes to get there."`
	Hold  units.Time `key:"hold" range:"0s..7200s" help:"How long it stays."`
	Out   units.Time `key:"out" range:"0s..7200s" help:"How long it takes to come back."`
}

// Check implements yamldoc.Checker.
func (c *clipEntry) Check(d *yamldoc.Decoder) {
	if c.Gives("for") && c.Gives("to") {
		d.Errorf(c.Where("to"), "give for or to, not both")
	}
	c.checkCut(d)
	if c.Gives("cast") && !c.Gives("cinematic") {
		d.Errorf(c.Where("cast"), "a cast is for the roles of a cinematic; give cinematic")
	}
	if c.Gives("id") && !namesAMoment(c.ID) {
		d.Errorf(c.Where("id"), "--at could not tell the clip %q from a time; use a word", c.ID)
	}
	if s := c.SlowMo; s != nil && s.In+s.Hold+s.Out == 0 {
		d.Errorf(c.Where("slowmo"), "this slow motion would last no time; give it in, hold or out, like hold: 1s")
	}
}

// span is a stretch of time. It includes its start and not its end.
type span struct{ start, end Time }

func (s span) holds(t Time) bool { return s.start <= t && t < s.end }

// age returns the seconds from its start to a time.
func (s span) age(t float64) float32 { return float32((t - float64(s.start)) / float64(Second)) }

// through returns how far a time is through the span, from 0 to 1.
func (s span) through(t float64) float64 {
	if t >= float64(s.end) {
		return 1
	}
	return max(t-float64(s.start), 0) / float64(max(s.end-s.start, 1))
}

// place returns the source's show time at a world time of the edit, and how fast it is passing. The conversions
// forbid fused multiply-add, so that every processor reads the same samples.
func (c *clipEntry) place(world float64) (at, speed float64) {
	whole, part := math.Modf(world - float64(c.start))
	pace := c.pace.Dilation(Time(whole))
	return float64(c.from) + float64(c.Speed*(c.pace.WorldTime(Time(whole))+float64(part*pace))), c.Speed * pace
}

// sample is place, to the nearest sample frame.
func (c *clipEntry) sample(world float64) Time {
	at, _ := c.place(world)
	return Time(math.Round(at))
}

// ids lists those of the clips and the markers, if there is an edit.
func (e *edit) ids() (all []string) {
	if e != nil {
		for _, c := range e.clips {
			all = append(all, c.ID)
		}
		for i := range e.tracks.Marker {
			all = append(all, e.tracks.Marker[i].ID)
		}
	}
	return all
}

// index returns that of the last clip to have started by a tick, or -1.
func (e *edit) index(tick units.Tick) int {
	return sort.Search(len(e.clips), func(i int) bool { return e.clips[i].start > tick.Time() }) - 1
}

// showing returns the clip that has the picture at a moment, and the one that it is dissolving over. Either may be nil.
// The last tick lasts no time, and keeps the picture of the one before.
func (m *moment) showing() (c, under *clipEntry) {
	e, tick := m.scene.edit, min(m.world.Tick, m.scene.End-1)
	if e == nil {
		return nil, nil
	}
	i := e.index(tick)
	if i < 0 || tick.Time() >= e.clips[i].end {
		return nil, nil
	}
	if i > 0 && tick.Time() < e.clips[i-1].seenUntil {
		under = e.clips[i-1]
	}
	return e.clips[i], under
}
