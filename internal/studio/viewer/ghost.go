package viewer

import (
	"fmt"
	"path/filepath"

	"github.com/v4preview/v4preview/internal/race"
	"github.com/v4preview/v4preview/internal/units"
)

// record is the best run that the window has saved as a ghost.
type record struct {
	flown   bool        // the player has had the controls, so a finish is not only the script's
	over    *race.Ghost // that it beat, or nil
	time    units.Tick  // 0 until there is one
	pending string      // its file, until it is raced
}

// followRace saves a player's run as it finishes. The new ghost takes the old one's place only when the playhead is next
// before the finish, so that the result stands until then.
func (v *Viewer) followRace() {
	r, standing := v.session.View.Frame.Race()
	switch v.best.flown = v.best.flown || v.Cockpit.Flying(); {
	case r == nil:
	case standing.Finished && v.best.flown:
		v.keepGhost()
	case !standing.Finished && v.best.pending != "" && v.session.Keeper != nil:
		o := v.session.Options
		o.Ghost, v.best.pending = v.best.pending, ""
		v.session.Reload(o)
	}
}

// keepGhost saves the run in view as a new ghost, if it has finished and is strictly faster than any so far.
func (v *Viewer) keepGhost() {
	view, sh, scene := v.session.View, v.shell, v.session.Name
	r, standing := view.Frame.Race()
	if r == nil || !r.Replaces(standing) || (v.best.time > 0 && v.best.over == r.Ghost && standing.Clock >= v.best.time) {
		return
	}
	v.best.over, v.best.time = r.Ghost, standing.Clock
	folder := sh.Replays
	sh.Saving.Go(func() {
		v.saving.Lock()
		defer v.saving.Unlock()
		name := vacantName(folder, scene, "ghost", ".yaml")
		text, err := view.Scene.MarshalGhost(folder, "", view.Frame)
		if err == nil {
			err = v.write(view.Scene, name, text)
		}
		if err != nil {
			sh.Warn("the ghost is not saved: " + err.Error())
			return
		}
		sh.Post(func() {
			v.best.pending = name
			fmt.Fprintf(sh.Warnings, "Wrote %s (%s)\n", name, r.Verdict(standing))
		})
		sh.Say("Saved " + filepath.Base(name) + ", your ghost for the next try")
	})
}
