package art

import (
	"math"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Gesture is an entry of the gestures section: keyed poses, laid over whatever a person is doing.
type Gesture struct {
	content.Entry
	Keys  []GestureKey  `key:"keys,required" help:"Its poses, in order of time. Each part of the body moves between the keys that give it, from the actor's own pose at 0s."`
	Hold  bool          `key:"hold" help:"It stays in its last pose."`
	Loop  [2]units.Time `key:"loop" range:"0s..7200s" help:"It repeats between these two times, coming back at the second to its pose at the first."`
	Armed string        `key:"armed" oneof:"keep|swap|wield|stow" default:"keep" help:"With a weapon in the right hand: that hand keeps out of it, the left does the right's part, the weapon goes with the hand, or it is slung on the back."`
	Aims  bool          `key:"aims" help:"Its arms turn toward what the role is looking at."`

	curves [channels]curve
}

// GestureKey is some parts of a pose. Lengths are those of a figure 1.8 m tall.
type GestureKey struct {
	yamldoc.Origin
	At         units.Time    `key:"at,required" range:"0s..7200s" help:"Its time from the start of the gesture."`
	Ease       sequence.Ease `key:"ease" oneof:"step|linear|in|out|ease" default:"ease" help:"How its parts come to it."`
	Hips       [3]float32    `key:"hips" range:"-1..1" help:"Where the hips are: metres forward, right and up from where they stand."`
	Chest      [3]float32    `key:"chest" range:"-90..90" help:"Degrees that the chest leans forward, turns right and tilts right. The head and arms go with it."`
	Head       [3]float32    `key:"head" range:"-90..90" help:"The same for the head."`
	Shoulders  float32       `key:"shoulders" range:"-0.1..0.1" help:"Metres that they rise."`
	Right      [3]float32    `key:"right" range:"-1..1" help:"Where the right wrist is: metres forward, outward and up from its shoulder. An arm reaches 0.56."`
	Left       [3]float32    `key:"left" range:"-1..1" help:"The same for the left."`
	Hands      [3]float32    `key:"hands" range:"-1..1" help:"The same for both."`
	RightElbow [3]float32    `key:"right_elbow" range:"-1..1" help:"The way that the right elbow points: forward, outward and up."`
	LeftElbow  [3]float32    `key:"left_elbow" range:"-1..1" help:"The same for the left."`
	Elbows     [3]float32    `key:"elbows" range:"-1..1" help:"The same for both."`
	RightFoot  [3]float32    `key:"right_foot" range:"-1..1" help:"Where the right foot is: metres forward and outward from the actor's place, and how far its heel is raised."`
	LeftFoot   [3]float32    `key:"left_foot" range:"-1..1" help:"The same for the left."`
	Feet       [3]float32    `key:"feet" range:"-1..1" help:"The same for both."`
	Weapon     [3]float32    `key:"weapon" range:"-1440..1440" help:"With armed: wield, the degrees that the weapon points up and to the right, and is rolled. Whole turns spin it."`
}

// Channel is a part of the body that keys move. A left one comes after its right.
type Channel int

// The channels.
const (
	Hips Channel = iota
	Chest
	Head
	Shoulders
	RightHand
	LeftHand
	RightElbow
	LeftElbow
	RightFoot
	LeftFoot
	Weapon
	channels
)

// point is a channel's value at a time in seconds.
type point struct {
	at    float32
	ease  sequence.Ease
	value geom.Vec
}

type curve []point

// Check implements yamldoc.Checker.
func (g *Gesture) Check(d *yamldoc.Decoder) {
	g.curves = [channels]curve{}
	if len(g.Keys) == 0 {
		d.Errorf(g.Where("keys"), "%s needs a key, like {at: 0.4s, head: [20, 0, 0]}", g.ID)
		return
	}
	for i := range g.Keys {
		k := &g.Keys[i]
		if i > 0 && k.At <= g.Keys[i-1].At {
			d.Errorf(k.Where("at"), "this key is at %v, and must come after the one before it at %v", k.At, g.Keys[i-1].At)
		}
		if k.Gives("weapon") && g.Armed != "wield" {
			d.Errorf(k.Where("weapon"), "only a gesture with \"armed: wield\" points the weapon")
		}
		g.add(k)
	}
	if g.Gives("loop") {
		g.closeLoop(d)
	}
}

// add puts a key on the curve of each part that it gives. One side's field wins over that for both.
func (g *Gesture) add(k *GestureKey) {
	type field struct {
		name  string
		value [3]float32
	}
	hands, elbows, feet := field{"hands", k.Hands}, field{"elbows", k.Elbows}, field{"feet", k.Feet}
	for c, fields := range [channels][]field{
		Hips: {{"hips", k.Hips}}, Chest: {{"chest", k.Chest}}, Head: {{"head", k.Head}}, Weapon: {{"weapon", k.Weapon}},
		Shoulders: {{"shoulders", [3]float32{2: k.Shoulders}}},
		RightHand: {{"right", k.Right}, hands}, LeftHand: {{"left", k.Left}, hands},
		RightElbow: {{"right_elbow", k.RightElbow}, elbows}, LeftElbow: {{"left_elbow", k.LeftElbow}, elbows},
		RightFoot: {{"right_foot", k.RightFoot}, feet}, LeftFoot: {{"left_foot", k.LeftFoot}, feet},
	} {
		for _, f := range fields {
			if k.Gives(f.name) {
				g.curves[c] = append(g.curves[c], point{float32(k.At.Seconds()), k.Ease, geom.V(f.value[0], f.value[1], f.value[2])})
				break
			}
		}
	}
}

// closeLoop ends each curve where its loop begins, so that there is no seam.
func (g *Gesture) closeLoop(d *yamldoc.Decoder) {
	from, to := float32(g.Loop[0].Seconds()), float32(g.Loop[1].Seconds())
	switch last := g.Keys[len(g.Keys)-1].At; {
	case g.Hold:
		d.Errorf(g.Where("loop"), "give hold or loop, not both")
	case to <= from || g.Loop[1] <= last:
		d.Errorf(g.Where("loop"), "the loop must end after it starts, and after the last key at %v", last)
	}
	for i, c := range g.curves {
		switch value, share := c.sample(from); {
		case share == 1:
			g.curves[i] = append(c, point{to, "ease", value})
		case len(c) > 0:
			d.Errorf(g.Where("loop"), "every part that %s moves needs a key by %v, where its loop starts", g.ID, g.Loop[0])
		}
	}
}

// Endless reports whether it holds or loops.
func (g *Gesture) Endless() bool { return g.Hold || g.Loop[1] > 0 }

// Seconds returns the time of its last key.
func (g *Gesture) Seconds() float32 { return float32(g.Keys[len(g.Keys)-1].At.Seconds()) }

// Sample returns a channel some seconds into the gesture, and how far it has taken over from the actor's own pose:
// 0 if no key gives it, and 1 from its first key on.
func (g *Gesture) Sample(c Channel, seconds float32) (value geom.Vec, share float32) {
	if from, to := g.Loop[0].Seconds(), g.Loop[1].Seconds(); to > 0 && float64(seconds) > to {
		seconds = float32(from + math.Mod(float64(seconds)-from, to-from))
	}
	return g.curves[c].sample(seconds)
}

func (c curve) sample(t float32) (value geom.Vec, share float32) {
	if len(c) == 0 {
		return value, 0
	}
	if first := c[0]; t < first.at {
		return first.value, first.ease.Of(t / first.at)
	}
	for i, to := range c[1:] {
		if from := c[i]; t < to.at {
			return from.value.Mix(to.value, to.ease.Of((t-from.at)/(to.at-from.at))), 1
		}
	}
	return c[len(c)-1].value, 1
}
