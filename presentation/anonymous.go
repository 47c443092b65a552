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
func anonymous(src *content.Source, o *Options) *alias.Names {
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
	src.Reword(names.Reword)
	return names
}

// hideNames gives its alias to a player that had no name but its id.
func (s *Scene) hideNames(names *alias.Names) {
	if s.names = names; names != nil && s.Player >= 0 {
		s.Roles[s.Player].Name = "Player 1"
	}
}
