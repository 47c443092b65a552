package viewer

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/internal/studio/deck"
)

// saveReplay writes the take so far, in the background. The window waits for it before it closes.
func (v *Viewer) saveReplay() {
	view, folder, scene := v.session.View, v.shell.Replays, v.session.Name
	v.shell.Saving.Go(func() {
		v.saving.Lock() // one at a time, so that two cannot choose the same name
		defer v.saving.Unlock()
		name, err := writeReplay(view, folder, scene)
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
}

// writeReplay names the file after its scene, with the first number that is free.
func writeReplay(view deck.View, folder, scene string) (name string, err error) {
	text, err := view.Scene.MarshalReplay(folder, view.Frame)
	if err != nil {
		return "", err
	}
	stem, _, _ := strings.Cut(strings.TrimSuffix(filepath.Base(scene), filepath.Ext(scene)), ".replay-")
	name = outfile.Numbered(filepath.Join(folder, stem+".replay-"), ".yaml")
	return name, outfile.Write(name, text)
}
