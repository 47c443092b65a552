// Package cockpit gives the user the controls of a scene's actor.
package cockpit

import (
	"cmp"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/access"
	"github.com/v4preview/v4preview/internal/controls"
	"github.com/v4preview/v4preview/internal/studio/deck"
	"github.com/v4preview/v4preview/internal/studio/easel"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/presentation"
)

// retryBy is how far back a second try starts.
const retryBy = 5 * presentation.Second

// Cockpit is the player's side of the viewer.
type Cockpit struct {
	shell  *shell.Shell
	deck   *deck.Deck
	keys   *controls.Saved
	pilot  *pilot           // nil while the script has the actor
	scheme *controls.Scheme // that the pilot or the rebinder is for, before the user's changes
	wanted bool             // the player takes over as soon as the playhead has arrived
	readAt time.Time
	fedAt  time.Time // the frame whose reading was last used; a frame may have several passes
	told   notice    // of the last frame
	stale  []string  // buttons that have been down since they chose to take the controls
}

// New returns that of the open scene.
func New(sh *shell.Shell) *Cockpit {
	keys, trouble := controls.ReadSaved()
	c := &Cockpit{shell: sh, deck: sh.Session.Deck, keys: keys}
	c.warnOnce(trouble)
	return c
}

func (c *Cockpit) scene() *presentation.Scene { return c.deck.View().Scene }

// showsClips reports whether the scene is cut from others. Nobody can take the controls of one, or work its cinematics.
func (c *Cockpit) showsClips() bool { return len(c.scene().Sources()) > 0 }

// Flying reports whether the player has the controls, or is about to.
func (c *Cockpit) Flying() bool { return c.pilot != nil || c.wanted }

// Leaves reports whether a key is one that no scheme can bind, and so is the viewer's even while Flying.
func Leaves(key string) bool {
	return slices.Contains([]string{"Tab", "PageUp", "PageDown", "Escape", "F1", "F2", "F3", "F5", "F6", "F7", "F11", "F12", "PadStart", "PadBack"}, key)
}

// Dress gives a picture's HUD the player's keys.
func (c *Cockpit) Dress(p *easel.Picture) {
	if !c.showsClips() && c.scene().ReadOnly() == nil {
		p.SkipKey = eitherHand.skip[0]
	}
	if c.pilot != nil {
		p.Hands = c.pilot
	}
}

// Toggle takes the player's actor from the script, or hands it back.
func (c *Cockpit) Toggle() {
	switch view := c.deck.View(); {
	case c.Flying():
		c.HandBack()
		c.deck.Play()
		c.shell.Say("The script has the controls. F5 saves a replay")
	case view.Ended:
		c.askControl(c.deck.Restart)
	default:
		c.askControl(func() {})
	}
}

// askControl moves the playhead, and has the player take over where it arrives, if the scene can be played.
func (c *Cockpit) askControl(move func()) {
	if why := c.unplayable(c.deck.View().Frame); why != "" {
		c.shell.Say(why)
		return
	}
	move()
	c.pilot, c.wanted = nil, true
}

// HandBack leaves the actor to the script. The Deck must then be played or paused.
func (c *Cockpit) HandBack() { c.pilot, c.wanted = nil, false }

// Retry goes back a little and keeps the controls, which begins a new take.
func (c *Cockpit) Retry() { c.askControl(func() { c.deck.Jump(-retryBy) }) }

// Fly passes a frame's input to the show, if the player has the controls.
func (c *Cockpit) Fly(u *ui.Context) {
	if !u.Live() {
		if c.Flying() {
			c.HandBack()
			c.deck.Pause()
		}
		return
	}
	r, now, view := readingOf(&u.In), u.In.Now, c.deck.View()
	if c.tellOfAssists(view.Frame); !c.Flying() {
		return
	}
	u.Blur()
	// A chart brings its own keys, and takes them away again.
	if (c.wanted && !view.Seeking) || (c.pilot != nil && c.scheme != view.Frame.Controls()) {
		if why := c.unplayable(view.Frame); why != "" {
			c.HandBack()
			c.deck.Play()
			c.shell.Say(why)
			return
		}
		c.scheme = view.Frame.Controls()
		c.pilot, c.wanted, c.readAt = newPilot(c.ownScheme(), view.Frame, r), false, now
		c.stale, c.fedAt = []string{"Enter", "PadA"}, time.Time{}
		if !c.shell.HideHUD {
			c.pilot.layout = c.scene().HUD
		}
		c.shell.Say(takeOver(view) + lacksHand(view))
	}
	switch {
	case c.pilot == nil, now.Equal(c.fedAt):
	case view.Ended:
		c.HandBack()
		c.deck.Play()
		c.shell.Say("The scene has ended. F5 saves a replay")
	case u.In.Unfocused && c.pilot.settling == 0:
		c.HandBack()
		c.deck.Pause()
	default:
		c.stale = slices.DeleteFunc(c.stale, func(key string) bool { return !u.In.Holds(key) || u.In.Presses(key) })
		r.down = slices.DeleteFunc(slices.Clone(r.down), func(key string) bool { return slices.Contains(c.stale, key) })
		c.workCinematic(r.pressed)
		c.pilot.access = &view.Scene.Settings.Options
		c.deck.Steer(c.pilot.input(r, view.Frame, u.Pixels(u.Screen).Size(), now.Sub(c.readAt)))
		c.tapLanes(r, now.Sub(c.readAt))
		c.readAt, c.fedAt = now, now
	}
	c.shell.Mouse.Mode = c.cursorMode()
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

// lacksHand adds that the scheme is not for the hand that the settings name, if so.
func lacksHand(view deck.View) string {
	if wanted := view.Scene.Settings.Hands; wanted != access.BothHands && view.Frame.Controls().Hand != wanted {
		return ". These controls have no scheme for the " + string(wanted) + " hand"
	}
	return ""
}

func (c *Cockpit) cursorMode() ebiten.CursorModeType {
	switch p := c.pilot; {
	case p == nil:
		return ebiten.CursorModeVisible
	case p.scheme.Mode == engine.FromSide, p.drawsPointer():
		return ebiten.CursorModeHidden
	case p.scheme.Mode == engine.ByPointer:
		return ebiten.CursorModeVisible
	}
	return ebiten.CursorModeCaptured
}
