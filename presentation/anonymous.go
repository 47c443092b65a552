package presentation

import (
	"slices"

	"github.com/v4preview/v4preview/internal/alias"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

type anonymousSettings struct {
	Anonymise bool `key:"anonymise" help:"Whether players are shown as Player 1 and so on, and the replays and bundles that are saved hold no names or paths."`
}

// anonymous takes the names out of a source if its anonymise setting is on, and returns them; else nil. That must come
// before anything is decoded, so the setting is read here on its own. The Options then pass it on to the sources of clips.
func anonymous(src *content.Source, o *Options, within lineage) *alias.Names {
	var asked anonymousSettings
	trial := src.Fork()
	read := func(settings *yamldoc.Node) {
		if settings.Get("anonymise") != nil {
			trial.Decode(settings.Only("anonymise"), "settings", &asked)
		}
	}
	read(src.Scene.Get("settings"))
	for _, flag := range o.Settings {
		read(trial.Setting(flag))
	}
	if !asked.Anonymise {
		return nil
	}
	o.Settings = append(slices.Clip(o.Settings), "anonymise=true")
	names := &alias.Names{}
	names.Gather(src.Scene)
	gatherSources(names, src.Scene, within)
	src.Reword(names.Reword)
	return names
}

// gatherSources adds the players of an edit's clips, whom its slates and captions may name. What is wrong with a
// source is left for its loading to report.
func gatherSources(names *alias.Names, edit *yamldoc.Node, within lineage) {
	trial, seen := content.BuiltIn(), map[string]bool{}
	for _, clip := range slices.Concat(edit.Get("clips").Elements(), []*yamldoc.Node{edit.Get("each_clip")}) {
		n := clip.Get("scene")
		if n == nil || seen[n.Text] || len(seen) > maxSources {
			continue
		}
		seen[n.Text] = true
		if file := trial.FindScene(n, "scene"); file != nil {
			if source, err := within.OpenFile(file, n.Pos); err == nil {
				names.Gather(source.Scene)
			}
		}
	}
}

// hideNames gives its alias to a player that had no name but its id.
func (s *Scene) hideNames(names *alias.Names) {
	if s.names = names; names != nil && s.Player >= 0 {
		s.Roles[s.Player].Name = "Player 1"
	}
}
