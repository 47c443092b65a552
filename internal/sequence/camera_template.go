package sequence

import (
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Template is an entry of the templates section: what a kind of cinematic must show.
type Template struct {
	content.Entry
	Title string `key:"title" help:"Its name for people."`
	Beats []Beat `key:"beats" help:"What the shots must show, in order; others may come between. If left out: establishing, close-up, over-shoulder, action."`
}

// Beat is one thing that a Template requires.
type Beat struct {
	Name    string   `key:"name,required" help:"What a shot's beat calls it."`
	Framing []string `key:"framing" oneof:"establishing|full|medium|close-up|two-shot|over-shoulder|action|low|insert" help:"The framings that serve for it without saying so."`
}

// Check implements yamldoc.Checker.
func (t *Template) Check(d *yamldoc.Decoder) {
	if t.Gives("beats") && len(t.Beats) == 0 {
		d.Errorf(t.Where("beats"), "%s has no beats; leave the field out for the default four", t.ID)
	}
	if !t.Gives("beats") {
		for _, f := range [...]Framing{Establishing, CloseUp, OverShoulder, Action} {
			t.Beats = append(t.Beats, Beat{string(f), []string{string(f)}})
		}
	}
}

func (b *Beat) servedBy(s *Shot) bool {
	return strings.EqualFold(s.Beat, b.Name) || s.Beat == "" && slices.Contains(b.Framing, string(s.Framing))
}

// CheckBeats reports each beat of its template that the shots lack or have out of order. t is nil if it has none.
func (s *Sequence) CheckBeats(d *yamldoc.Decoder, t *Template) {
	var names []string
	if t != nil {
		for _, b := range t.Beats {
			names = append(names, b.Name)
		}
	}
	for i := range s.Shots {
		switch shot := &s.Shots[i]; {
		case shot.Beat == "":
		case !s.Gives("template"):
			d.Errorf(shot.Where("beat"), "beats belong to a template, and %s names none", s.ID)
		case t != nil:
			if _, found := yamldoc.Find(shot.Beat, names); !found {
				d.Errorf(shot.Where("beat"), "the template %s has no beat %q; %s", t.ID, shot.Beat, d.Suggest(shot.Beat, names))
			}
		}
	}
	if t == nil {
		return
	}
	at := s.Where("template")
	if s.Layer("shots") > s.Layer("template") {
		at = s.Where("shots") // the template came with like, from a file that may not be the user's
	}
	rest, after := s.Shots, ""
	for _, b := range t.Beats {
		if i := slices.IndexFunc(rest, func(shot Shot) bool { return b.servedBy(&shot) }); i >= 0 {
			rest, after = rest[i+1:], " after its "+b.Name
			continue
		}
		fix := "beat: " + b.Name
		if len(b.Framing) > 0 {
			fix = "framing: " + strings.Join(b.Framing, " or ") + ", or with " + fix
		}
		d.Errorf(at, "%s lacks the beat %q%s (the template %s has %s); add a shot with %s", s.ID, b.Name, after, t.ID, strings.Join(names, ", "), fix)
	}
}
