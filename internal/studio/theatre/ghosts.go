package theatre

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/internal/race"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// ghosts is the tab that tells of the race, and chooses whom it is against.
type ghosts struct {
	shell  *shell.Shell
	saved  []string // the scene's ghosts and replays in the folder that those are saved in, newest first
	listed time.Time
}

func (g *ghosts) run(p *ui.Page) {
	s := g.shell.Session
	r, standing := s.View.Frame.Race()
	p.AddHeading("RACE")
	switch {
	case r == nil:
		p.AddNote("This scene is not timed. Choose a run to race, or race the clock to set a first time.")
	case r.Ghost == nil:
		p.AddNote("There is no ghost yet. Take the controls and finish, and that run becomes one.")
	default:
		p.AddNote(fmt.Sprintf("%s, of %s, is verified by its hashes at %s.", r.Ghost.Name, filepath.Base(r.Ghost.File.Name), race.Clock(r.Ghost.Clock)))
	}
	if r != nil && standing.Finished {
		p.AddNote("This run: " + r.Verdict(standing) + ".")
	}
	p.AddHeading("AGAINST")
	choose := func(label, ghost, tip string) {
		if p.AddButton(ui.Button{Label: label, Tip: tip, On: s.Options.Ghost == ghost}) {
			o := s.Options
			o.Ghost = ghost
			s.Reload(o)
		}
	}
	choose("As the scene has it", "", "The ghost that its theatre names, if any")
	choose("The clock alone", "none", "The first run to finish becomes the ghost")
	if p.In.Now.Sub(g.listed) > time.Second {
		g.saved, g.listed = runsOf(g.shell.Replays, s.Name), p.In.Now
	}
	for _, file := range g.saved {
		choose(filepath.Base(file), file, "It is verified first")
	}
}

// runsOf lists the newest few files in a folder that the window has saved of a scene's runs.
func runsOf(folder, scene string) (files []string) {
	const most = 8
	stem := outfile.Stem(scene)
	entries, _ := os.ReadDir(cmp.Or(folder, "."))
	saved := map[string]time.Time{}
	for _, e := range entries {
		if name := e.Name(); !e.IsDir() && (strings.HasPrefix(name, stem+".ghost-") || strings.HasPrefix(name, stem+".replay-")) {
			if info, err := e.Info(); err == nil {
				files, saved[filepath.Join(folder, name)] = append(files, filepath.Join(folder, name)), info.ModTime()
			}
		}
	}
	slices.SortStableFunc(files, func(a, b string) int { return saved[b].Compare(saved[a]) })
	return files[:min(len(files), most)]
}
