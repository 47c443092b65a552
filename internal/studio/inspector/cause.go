package inspector

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/studio/survey"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// cause is the entry of a pack behind an entry of the log, and the field of it that decided.
type cause struct {
	section, id string
	path        []string     // the keys that lead to the field; none if no one field decided
	declares    reflect.Type // the struct that has the field
}

// causeOf returns that of one of a Survey's Entries, with no section if there is none.
func causeOf(s *survey.Survey, index int) cause {
	e := &s.Entries[index]
	field := func(section string, declares reflect.Type, key string) cause {
		return cause{section, e.ID, []string{key}, declares}
	}
	last := func(event string) string {
		if i := latest(s, index, func(o *trace.Entry) bool { return o.Event == event && !survey.Adverse(o) }); i >= 0 {
			return s.Entries[i].ID
		}
		return ""
	}
	switch e.Event {
	case "bark":
		return field("barks", reflect.TypeFor[audio.Bark](), voiceField(e, "cooldown"))
	case "sound":
		return field("sounds", reflect.TypeFor[audio.Sound](), voiceField(e, "gain"))
	case "stinger":
		return cause{"music", last("music"), []string{"stingers", e.ID, "cooldown"}, reflect.TypeFor[audio.Stinger]()}
	case "duck":
		if e.Result == "stopped" {
			return field("ducks", reflect.TypeFor[audio.Duck](), "release")
		}
		return field("ducks", reflect.TypeFor[audio.Duck](), "gain")
	case "cue":
		limit := e.Get("cap").Text
		if limit == "systems" || limit == "particles" {
			return cause{"tiers", cmp.Or(last("quality"), s.Scene.Settings.Quality), []string{limit}, reflect.TypeFor[vfx.Tier]()}
		}
		return field("cues", reflect.TypeFor[vfx.Cue](), cmp.Or(limit, "cooldown"))
	case "heard", "noticed", "spotted":
		i, key := slices.IndexFunc(s.Scene.Roles, func(r engine.Role) bool { return r.ID == e.Actor }), "sight"
		if i < 0 {
			return cause{}
		} else if e.Event == "heard" {
			key = "hearing"
		}
		return cause{"kinds", s.Scene.Roles[i].Kind.ID, []string{key}, reflect.TypeFor[engine.Kind]()}
	}
	return cause{section: sectionOf(e.Event), id: e.ID}
}

func voiceField(e *trace.Entry, otherwise string) string {
	switch e.Result {
	case "cooling_down":
		return "cooldown"
	case "outranked", "interrupted", "silenced", "resumed", "too_many_voices":
		return "priority"
	}
	if strings.Contains(e.Why, "its radius is") {
		return "radius"
	}
	return otherwise
}

// sectionOf returns the section that an event's id is from, or "".
func sectionOf(event string) string {
	return map[string]string{
		"music": "music", "score": "music", "state": "states", "snapshot": "snapshots", "engine": "vehicles", "chart": "charts",
		"quality": "tiers", "element": "elements", "camera": "cameras", "slowmo": "slowmos",
		"cinematic": "cinematics", "shot": "cinematics", "subtitle": "cinematics", "weather": "weathers", "gust": "weathers",
		"buff": "buffs", "pulse": "buffs", "absorbed": "buffs", "ability": "abilities", "casting": "charms", "cast": "charms",
		"fired": "weapons", "reload": "weapons", "empty": "weapons", "equipped": "weapons", "unequipped": "weapons",
		"windup": "strikes", "swing": "strikes", "struck": "strikes", "parry": "strikes", "burst": "missiles",
		"difficulty": "difficulties", "achievements": "difficulties", "volley": "patterns", "collected": "pickups", "build": "kinds", "train": "kinds",
	}[event]
}

func (c cause) key() string { return c.path[len(c.path)-1] }

// field returns how the cause's field is declared.
func (c cause) field() yamldoc.Field {
	fields := yamldoc.Fields(c.declares)
	return fields[slices.IndexFunc(fields, func(f yamldoc.Field) bool { return f.Key == c.key() })]
}

// latest returns the index of the last of a Survey's Entries before one that is wanted, or -1.
func latest(s *survey.Survey, before int, wanted func(*trace.Entry) bool) int {
	for before--; before >= 0 && !wanted(&s.Entries[before]); {
		before--
	}
	return before
}
