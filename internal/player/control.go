package player

import (
	"cmp"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/controls"
	"github.com/v4preview/v4preview/internal/player/internal/deck"
	"github.com/v4preview/v4preview/presentation"
)

// retryBy is how far back a second try starts.
const retryBy = 5 * presentation.Second

// cockpit is the player's side of the window.
type cockpit struct {
	devices  *devices
	pilot    *pilot           // nil while the script has the actor
	scheme   *controls.Scheme // that the pilot or the rebinder is for, before the user's changes
	wanted   bool             // the player takes over as soon as the playhead has arrived
	readAt   time.Time
	rebinder rebinder
}

// toggleControl takes the player's actor from the script, or hands it back.
func (w *window) toggleControl() {
	switch view := w.deck.View(); {
	case w.cockpit.pilot != nil || w.cockpit.wanted:
		w.handBack()
		w.deck.Play()
		w.overlay.say("The script has the controls. F5 saves a replay")
	case view.Ended:
		w.askControl(w.deck.Restart)
	default:
		w.askControl(func() {})
	}
}

// askControl moves the playhead, and has the player take over where it arrives, if the scene can be played.
func (w *window) askControl(move func()) {
	if why := w.unplayable(w.deck.View().Frame); why != "" {
		w.overlay.say(why)
		return
	}
	move()
	w.cockpit.pilot, w.cockpit.wanted, w.cockpit.rebinder.state.open, w.overlay.help = nil, true, false, false
}

func (w *window) handBack() {
	if w.cockpit.pilot != nil {
		go w.overlay.survey(w.deck.View().Scene)
	}
	w.cockpit.pilot, w.cockpit.wanted = nil, false
}

// retry goes back a little and keeps the controls, which begins a new take.
func (w *window) retry() { w.askControl(func() { w.deck.Jump(-retryBy) }) }

// fly passes a frame's input to the show: the cinematic's keys, and the rest if the player has the controls.
func (w *window) fly(r reading, now time.Time) {
	w.workCinematic(r.pressed)
	c, view := &w.cockpit, w.deck.View()
	// A chart brings its own keys, and takes them away again.
	if (c.wanted && !view.Seeking) || (c.pilot != nil && c.scheme != view.Frame.Controls()) {
		if why := w.unplayable(view.Frame); why != "" {
			w.handBack()
			w.deck.Play()
			w.overlay.say(why)
			return
		}
		c.scheme = view.Frame.Controls()
		c.pilot, c.wanted, c.readAt = newPilot(w.scheme(), view.Frame, r), false, now
		if !w.options.HideHUD {
			c.pilot.layout = w.scene.HUD
		}
		w.overlay.say(takeOver(view))
	}
	switch {
	case c.pilot == nil:
	case view.Ended:
		w.handBack()
		w.deck.Play()
		w.overlay.say("The scene has ended. F5 saves a replay")
	case !ebiten.IsFocused() && c.pilot.settling == 0:
		w.handBack()
		w.deck.Pause()
	default:
		w.deck.Steer(c.pilot.input(r, view.Frame, w.drawn.size, now.Sub(c.readAt)))
		w.tapLanes(r, now.Sub(c.readAt))
		c.readAt = now
	}
}

// takeOver tells the player whom they have, and if an earlier take is being cut short.
func takeOver(view deck.View) string {
	world, _ := view.Frame.Worlds()
	for _, to := range view.Scene.Played() {
		if to > (world.Tick + 2).Time() {
			return "New take from " + world.Tick.Time().String()
		}
	}
	switch scheme := view.Frame.Controls(); {
	case scheme.HasLanes():
		return "You play the notes"
	case scheme.Mode == engine.ByPointer:
		return "You command the team"
	}
	return "You are " + cmp.Or(world.Player().Name, world.Player().ID)
}

// cursorMode returns what the mouse's own cursor should be doing.
func (w *window) cursorMode() ebiten.CursorModeType {
	switch p := w.cockpit.pilot; {
	case p == nil && w.drawn.opacity > 0:
		return ebiten.CursorModeVisible
	case p == nil, p.scheme.Mode == engine.FromSide, p.scheme.Mode == engine.ByPointer && p.onPad:
		return ebiten.CursorModeHidden // with the bar, so that it stays out of a screen capture
	case p.scheme.Mode == engine.ByPointer:
		return ebiten.CursorModeVisible
	}
	return ebiten.CursorModeCaptured
}
