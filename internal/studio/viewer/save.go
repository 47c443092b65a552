package viewer

import (
	"fmt"
	"path/filepath"

	"github.com/v4preview/v4preview/internal/anonymise"
	"github.com/v4preview/v4preview/internal/bundle"
	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/presentation"
)

// saveReplay writes the take so far and the theatre, in the background. The window waits for it before it closes.
func (v *Viewer) saveReplay() {
	view, theatre, folder, scene := v.session.View, v.session.Theatre(), v.shell.Replays, v.session.Name
	v.shell.Saving.Go(func() {
		v.saving.Lock() // one at a time, so that two cannot choose the same name
		defer v.saving.Unlock()
		name := vacantName(folder, scene, "replay", ".yaml")
		text, err := view.Scene.MarshalReplay(folder, view.Frame, theatre...)
		if err == nil {
			err = v.write(view.Scene, name, text)
		}
		if err != nil {
			v.shell.Warn("the replay is not saved: " + err.Error())
			return
		}
		world, _ := view.Frame.Worlds()
		v.shell.Post(func() {
			fmt.Fprintf(v.shell.Warnings, "Wrote %s (hash %s at tick %d)\n", name, world.Hash(), world.Tick)
		})
		v.shell.Say("Saved " + filepath.Base(name))
	})
	v.keepGhost()
}

// write saves a replay of a scene, anonymised if that is.
func (v *Viewer) write(scene *presentation.Scene, name string, text []byte) error {
	notes, err := anonymise.WriteIf(scene.Settings.Anonymise, name, text)
	for _, note := range notes {
		v.shell.Warn(note)
	}
	return err
}

// saveBundle writes a bug bundle of the moment in view, as saveReplay does a replay.
func (v *Viewer) saveBundle() {
	sh, s, folder := v.shell, v.session, v.shell.Replays
	m := bundle.Moment{Name: s.Name, Options: s.Options, Scene: s.View.Scene, Frame: s.View.Frame, Theatre: s.Theatre()}
	sh.Post(func() {
		m.Screenshot, m.Messages = sh.Screenshot(), sh.Journal.Bytes()
		sh.Saving.Go(func() {
			v.saving.Lock()
			defer v.saving.Unlock()
			name := vacantName(folder, m.Name, "bug", ".zip")
			notes, err := m.SaveAs(name)
			for _, note := range notes {
				sh.Warn(note)
			}
			if err != nil {
				sh.Warn("the bug bundle is not saved: " + err.Error())
				return
			}
			sh.Post(func() { fmt.Fprintf(sh.Warnings, "Wrote %s (at %v)\n", name, m.Frame.Time()) })
			sh.Say("Saved " + filepath.Base(name))
		})
	})
}

// vacantName names a file after its scene, with the first number that is free.
func vacantName(folder, scene, kind, extension string) string {
	return outfile.Numbered(filepath.Join(folder, outfile.Stem(scene)+"."+kind+"-"), extension)
}
