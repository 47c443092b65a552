package sequence

import (
	"slices"

	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Smooth is the Ease of a camera key that is passed through without stopping.
const Smooth Ease = "smooth"

// CameraKey places the camera at a moment. Once its Sequence is loaded, it has what it left out from the key before.
type CameraKey struct {
	Moment
	Pos     stage.Point `key:"pos" help:"Where the camera is; 1.6 m up if z is left out. Like each other field, it stays as in the key before unless given."`
	Look    stage.Point `key:"look" help:"The point that it looks at; 1 m up if z is left out."`
	Subject string      `key:"subject" help:"The role that it looks at, instead."`
	Optics
	Ease Ease `key:"ease" guess:"easing interpolation" oneof:"step|linear|in|out|ease|smooth" default:"smooth" help:"How it comes from the key before. A run of smooth keys is one curve, which starts and ends at rest."`

	Role int // the index of Subject in the shot's Roles
}

// Check implements yamldoc.Checker.
func (k *CameraKey) Check(d *yamldoc.Decoder) {
	notBoth(d, k.Origin, "look", "subject")
	notBoth(d, k.Origin, "lens", "fov")
}

func (s *Sequence) bindKeys(d *yamldoc.Decoder, shot *Shot) {
	before := CameraKey{Subject: shot.Subject, Optics: shot.Optics}
	for i := range shot.Keys {
		k := &shot.Keys[i]
		if s.settle(d, &k.Moment); i == 0 && !k.Gives("at") && !k.Gives("frame") {
			k.At = shot.At
		}
		switch {
		case i > 0 && k.At <= before.At:
			d.Errorf(k.Where(""), "this key is at %v and the one before at %v; list them in order", k.At, before.At)
		case k.At < shot.At:
			d.Errorf(k.Where(""), "this key is at %v, before its shot starts at %v; keys count from the start of the cinematic", k.At, shot.At)
		}
		if i == 0 && !k.Gives("pos") {
			d.Errorf(k.Where(""), "the first key needs pos, to say where the camera is")
		}
		if i == 0 && !k.Gives("look") && k.Subject+shot.Subject == "" {
			d.Errorf(k.Where(""), "the first key needs look or subject, to say what the camera looks at")
		}
		s.needs(k.Subject, k.Where("subject"))
		k.inherit(&before)
		if k.Role = slices.Index(shot.Roles, k.Subject); k.Role < 0 {
			k.Role, shot.Roles = len(shot.Roles), append(shot.Roles, k.Subject)
		}
		before = *k
	}
}

func (k *CameraKey) inherit(before *CameraKey) {
	if !k.Gives("pos") {
		k.Pos = before.Pos
	}
	if !k.Gives("look") && !k.Gives("subject") {
		k.Look, k.Subject = before.Look, before.Subject
	}
	if !k.Gives("lens") && !k.Gives("fov") {
		k.Lens, k.FOV = before.Lens, before.FOV
	}
	if !k.Gives("roll") {
		k.Roll = before.Roll
	}
}
