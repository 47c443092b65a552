package engine

import (
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

// need is something that a deed asks of a kind.
type need struct {
	met  func(*Kind) bool
	lack string // finishes "the kind X ..."
}

// person reports whether it has hands and can be got hold of: machines and buildings have a height.
func (k *Kind) person() bool { return k.Height == 0 }

func mobile(k *Kind) bool { return k.Speed > 0 }

func aPerson() need { return need{(*Kind).person, "has a height, so it is no person"} }

func aMover() need { return need{mobile, "has no speed"} }

// needs reports an actor that can never do a deed.
func (b binder) needs(at yamldoc.Pos, actor, deed string, n need) {
	if k := b.kind(actor); k != nil && !n.met(k) {
		b.Errorf(at, "%s cannot %s: the kind %s %s", actor, deed, k.ID, n.lack)
	}
}

// needs is binder.needs for the step's own actor.
func (s subject) needs(b binder, deed string, n need) { b.needs(s.Where("actor"), s.Actor, deed, n) }

// deed returns taking the stance as a deed, and what that needs.
func (s Stance) deed() (string, need) {
	switch s {
	case Crouch:
		return "crouch", aPerson()
	case Prone:
		return "lie prone", aPerson()
	case Sprint:
		return "sprint", aMover()
	}
	return "stand", need{met: func(*Kind) bool { return true }}
}

// takes reports a stance, given under that key, that an actor can never take.
func (b binder) takes(o yamldoc.Origin, actor string, stance Stance) {
	deed, n := stance.deed()
	b.needs(o.Where("stance"), actor, deed, n)
}

// listed is the need for an id to be in one of a kind's lists, which is under a key.
func listed(key string, list []string, id string) need {
	n := need{met: func(*Kind) bool { return id == "" || slices.Contains(list, id) }}
	if n.lack = "has no " + key + "; give it some, like " + key + ": [" + id + "]"; len(list) > 0 {
		n.lack = "has only " + strings.Join(list, ", ") + " in its " + key
	}
	return n
}

// exactlyOne reports a step that gives none, or more than one, of some fields.
func exactlyOne(b binder, o yamldoc.Origin, keys ...string) {
	if given := slices.DeleteFunc(slices.Clone(keys), func(k string) bool { return !o.Gives(k) }); len(given) != 1 {
		b.Errorf(o.Where(""), "%s needs exactly one of %s", b.verb(), yamldoc.Alternatives(keys))
	}
}

// notItself reports an actor that is its own target.
func notItself(b binder, o yamldoc.Origin, actor, target string) {
	if target != "" && target == actor {
		b.Errorf(o.Where("target"), "%s cannot be its own target", target)
	}
}

func (s subject) notItself(b binder, target string) { notItself(b, s.Origin, s.Actor, target) }
