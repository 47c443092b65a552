package sequence

import (
	"slices"

	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// CameraTrack is the part of a Sequence that says where it is seen from.
type CameraTrack struct {
	Template string     `key:"template" ref:"templates" help:"The template whose beats its shots must have."`
	Style    string     `key:"style" ref:"styles" help:"Its camera style; the cell's own if left out."`
	Shots    []Shot     `key:"shots" guess:"camera cameras" help:"The camera track, in order. Until the first shot, the camera is the game's."`
	BlendOut units.Time `key:"blend_out" default:"0.8s" range:"0s..60s" help:"How long the camera takes to return to the game's; 0s is a cut."`
	FogOfWar bool       `key:"fog_of_war" help:"The fog of war stays under its shots, which otherwise lift it."`
}

// Framing is the name of a kind of framed shot.
type Framing string

// The framings.
const (
	Establishing Framing = "establishing"
	Full         Framing = "full"
	Medium       Framing = "medium"
	CloseUp      Framing = "close-up"
	TwoShot      Framing = "two-shot"
	OverShoulder Framing = "over-shoulder"
	Action       Framing = "action"
	Low          Framing = "low"
	Insert       Framing = "insert"
)

// Shot is one entry of the camera track. It runs until the next.
type Shot struct {
	Moment
	Framing  Framing     `key:"framing" guess:"shot type kind" oneof:"establishing|full|medium|close-up|two-shot|over-shoulder|action|low|insert" help:"Frames its subject, from an angle that it finds. A shot has one of framing, keys, rig and gameplay."`
	Keys     []CameraKey `key:"keys" help:"Places the camera by hand."`
	Rig      string      `key:"rig" ref:"cameras" help:"Follows its subject with a rig."`
	Gameplay bool        `key:"gameplay" help:"Shows the game's own camera."`

	Subject  string      `key:"subject" guess:"actor role" help:"The role that it is of; the player if left out."`
	Target   string      `key:"target" help:"The role that the subject plays to, which over-shoulder looks at. The camera keeps to one side of the line between them."`
	Pos      stage.Point `key:"pos" help:"A point that it is of, instead of a subject; 1 m up if z is left out."`
	Beat     string      `key:"beat" help:"The beat of the template that it stands for, whatever its framing."`
	Dissolve units.Time  `key:"dissolve" range:"0s..60s" help:"How long the shot before takes to fade into it; a cut if left out."`
	Blend    units.Time  `key:"blend" range:"0s..60s" help:"How long the camera takes to fly to it from the shot before."`
	Blur     float32     `key:"blur" range:"0..1" help:"How soft what is out of focus becomes, if not as the style and the framing have it."`
	Keep     [2]float32  `key:"keep" help:"For keys: the part of a 16:9 picture that a narrower one must show, from 0 at the left to 1 at the right, like [0.2, 0.7]."`
	Optics

	Angle    float32 `key:"angle" range:"-360..360" help:"Where a framed shot stands: degrees round to the subject's right from in front of it, or from its target. For pos, from +x."`
	Pitch    float32 `key:"pitch" range:"-80..89" help:"Degrees that a framed shot looks down."`
	Height   float32 `key:"height" range:"0.05..300" help:"Metres that it stands above the subject's feet, instead of pitch."`
	Distance float32 `key:"distance" range:"0.3..300" help:"Metres that it stands from the subject."`
	Move

	Number int        // from 1
	Until  units.Time // the start of the next shot, or the end of the cinematic
	Roles  []string   // whom it films: its subject, its target, then those of its keys. The first two may be "".
}

// Optics is a lens and how it is held.
type Optics struct {
	Lens float32 `key:"lens" range:"7..400" help:"The focal length in mm, on a gate 36 mm wide; the style's if left out."`
	FOV  float32 `key:"fov" range:"5..140" help:"The angle across a 16:9 picture in degrees, instead of lens."`
	Roll float32 `key:"roll" range:"-180..180" help:"Degrees of Dutch angle."`
}

// Move is what the camera does in the course of a framed shot.
type Move struct {
	Orbit float32 `key:"orbit" range:"-3600..3600" help:"Degrees that it circles the subject, adding to its angle."`
	Dolly float32 `key:"dolly" range:"-300..300" help:"Metres that it moves in; out if negative."`
	Push  float32 `key:"push" range:"-10..0.9" help:"A dolly as a share of its distance, which suits a subject of any size."`
	Crane float32 `key:"crane" range:"-300..300" help:"Metres that it rises, still looking at the subject."`
	Truck float32 `key:"truck" range:"-300..300" help:"Metres that it slides to its right, without turning."`
	Zoom  float32 `key:"zoom" default:"1" range:"0.1..10" help:"How many times its focal length grows."`
	Ease  Ease    `key:"ease" guess:"easing interpolation" oneof:"step|linear|in|out|ease" default:"linear" help:"The pace of those moves."`
}

var (
	moveFields   = []string{"orbit", "dolly", "push", "crane", "truck", "zoom"}
	framedFields = append([]string{"target", "angle", "pitch", "height", "distance", "ease"}, moveFields...)
)

// Moves reports whether the shot gives a move of its own.
func (s *Shot) Moves() bool { return slices.ContainsFunc(moveFields, s.Gives) }

// Kind names the sort of shot: its framing, keys, rig or gameplay.
func (s *Shot) Kind() string {
	switch {
	case s.Framing != "":
		return string(s.Framing)
	case len(s.Keys) > 0:
		return "keys"
	case s.Rig != "":
		return "rig"
	}
	return "gameplay"
}

// ShotAt returns the shot in a tick that begins at a playhead, or nil before the first. A shot has the whole of the
// tick that it starts in, so that a cut is never a frame late.
func (c *CameraTrack) ShotAt(playhead units.Time) *Shot {
	started, _ := slices.BinarySearchFunc(c.Shots, playhead+units.TickLength, func(s Shot, t units.Time) int { return int(s.At - t) })
	if started == 0 {
		return nil
	}
	return &c.Shots[started-1]
}

func (s *Sequence) bindCamera(d *yamldoc.Decoder) {
	for i := range s.Shots {
		s.settle(d, &s.Shots[i].Moment)
		s.Shots[i].Number = i + 1
	}
	for i := range s.Shots {
		shot := &s.Shots[i]
		if shot.Until = s.Duration; i+1 < len(s.Shots) {
			next := &s.Shots[i+1]
			if shot.Until = next.At; next.At/units.TickLength <= shot.At/units.TickLength {
				d.Errorf(next.Where(""), "this shot is at %v and the one before at %v; list them in order, at least a tick apart", next.At, shot.At)
			}
		} else if shot.At == s.Duration && s.Duration > 0 {
			d.Errorf(shot.Where(""), "this shot starts at %v, as the cinematic ends", shot.At)
		}
		for key, length := range map[string]units.Time{"dissolve": shot.Dissolve, "blend": shot.Blend} {
			if runs := shot.Until - shot.At; runs > 0 && length > runs {
				d.Errorf(shot.Where(key), "the %s takes %v, but its shot runs for only %v", key, length, runs)
			}
		}
		if shot.Subject == "" && !shot.Gives("pos") && (shot.Framing != "" || shot.Rig != "") {
			shot.Subject = Player
		}
		shot.Roles = []string{shot.Subject, shot.Target}
		s.needs(shot.Subject, shot.Where("subject"))
		s.needs(shot.Target, shot.Where("target"))
		s.bindKeys(d, shot)
	}
}

// Check implements yamldoc.Checker.
func (s *Shot) Check(d *yamldoc.Decoder) {
	switch left, right := s.Keep[0], s.Keep[1]; {
	case !s.Gives("keep"):
	case len(s.Keys) == 0:
		d.Errorf(s.Where("keep"), "keep is for a shot with keys; any other keeps its subject by itself")
	case left < 0 || left >= right || right > 1:
		d.Errorf(s.Where("keep"), "keep runs from left to right, between 0 and 1, like [0.2, 0.7]")
	}
	kinds := 0
	for _, is := range [...]bool{s.Framing != "", len(s.Keys) > 0, s.Rig != "", s.Gameplay} {
		if is {
			kinds++
		}
	}
	if kinds != 1 {
		d.Errorf(s.Where(""), "a shot needs exactly one of framing, keys, rig and gameplay, like framing: close-up")
		return
	}
	for _, pair := range [...][2]string{{"subject", "pos"}, {"dissolve", "blend"}, {"lens", "fov"}, {"pitch", "height"}, {"dolly", "push"}} {
		notBoth(d, s.Origin, pair[0], pair[1])
	}
	var unused []string
	switch {
	case s.Gameplay:
		unused = append([]string{"subject", "pos", "lens", "fov", "roll", "blur"}, framedFields...)
	case s.Rig != "":
		unused = append([]string{"lens", "fov", "roll"}, framedFields...)
	case s.Framing == "":
		unused = append([]string{"pos"}, framedFields...)
	case s.Target == "" && (s.Framing == TwoShot || s.Framing == OverShoulder && s.Gives("pos")):
		d.Errorf(s.Where("framing"), "this %s needs a target: the other role in it", s.Framing)
	case s.Target != "" && s.Target == s.Subject:
		d.Errorf(s.Where("target"), "%s is the subject too; the target is whom the subject plays to", s.Target)
	}
	for _, key := range unused {
		if s.Gives(key) {
			d.Errorf(s.Where(key), "%s does nothing in a shot with %s; it is for one with framing", key, s.Kind())
		}
	}
}
