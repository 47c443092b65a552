package studio

import (
	"cmp"
	"image"
	"slices"
	"strconv"

	"github.com/v4preview/v4preview/internal/studio/deck"
	"github.com/v4preview/v4preview/internal/studio/easel"
	"github.com/v4preview/v4preview/internal/studio/prefs"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/presentation"
)

// inForce is the user's settings, as the App last acted on them.
type inForce struct {
	settings          *prefs.Settings
	latency           presentation.Time // that the device was opened with, or will be
	fullscreen, scrub tether
	session           *session.Session // that was last given
	defaults          []string         // these
}

// tether keeps a setting and a switch elsewhere in the studio to whichever of the two changed last.
type tether struct{ setting, live bool }

// pull returns what the switch should be.
func (t *tether) pull(store *prefs.Store, path string, setting, live bool) bool {
	switch {
	case setting != t.setting:
		*t = tether{setting, setting}
	case live != t.live:
		*t = tether{live, live}
		store.Set(path, strconv.FormatBool(live))
	}
	return t.live
}

// adoptSettings puts them in force for the first time, and notes which give way to flags.
func (a *App) adoptSettings() {
	o, store := &a.options, a.Shell.Prefs
	store.Report(a.Shell.Warn)
	store.Caveats = map[string]string{}
	overrule := func(path, flag string, given bool) {
		if given {
			store.Caveats[path] = flag + " wins in this window"
		}
	}
	sized := o.Size != image.Point{}
	overrule("window.keep_size", "--size", sized)
	overrule("window.hud", "--no-hud", o.HideHUD)
	overrule("sound.latency", "--latency", o.Latency != 0)
	overrule("files.folder", "--replays", o.Replays != "")
	a.inForce.fullscreen.setting = sized && store.Settings().Window.Fullscreen // so that it is not seen to change
	a.followSettings(false)
}

// startSize returns the window's, in device-independent pixels.
func (a *App) startSize() (size image.Point, remembered bool) {
	store := a.Shell.Prefs
	if kept := image.Point(store.Size); a.options.Size == (image.Point{}) && kept.X > 0 && store.Settings().Window.KeepSize {
		return kept, true
	}
	return cmp.Or(a.options.Size, image.Pt(1280, 720)), false
}

// followSettings acts on any that have changed. While a slider is being dragged, those wait that would move it or load the scene.
func (a *App) followSettings(dragging bool) {
	sh, f, d := a.Shell, &a.inForce, a.deck.Load()
	now := sh.Prefs.Settings()
	if now != f.settings {
		f.settings, sh.Flags.Defaults = now, sh.Prefs.SceneDefaults()
		sh.HideHUD, sh.Replays = a.options.HideHUD || !now.Window.HUD, cmp.Or(a.options.Replays, now.Files.SaveIn())
		sh.Easel.Detail = easel.Detail(now.Window.Detail)
		a.followLatency(d != nil)
	}
	sh.Fullscreen = f.fullscreen.pull(sh.Prefs, "window.fullscreen", now.Window.Fullscreen, sh.Fullscreen)
	if d != nil {
		a.followSound(d, now.Sound)
	}
	if dragging {
		return
	}
	a.UI.Zoom = float32(now.Window.Zoom / 100)
	if s := sh.Session; s != f.session {
		if f.session = s; s != nil {
			f.defaults = s.Options.Defaults
		}
	}
	if defaults := sh.Flags.Defaults; f.session != nil && !slices.Equal(defaults, f.defaults) {
		f.defaults = defaults
		f.session.Keeper.Load(func(o *session.Order) { o.Options.Defaults = defaults })
	}
}

func (a *App) followLatency(deviceOpen bool) {
	const path = "sound.latency"
	switch f, caveats := &a.inForce, a.Shell.Prefs.Caveats; {
	case a.options.Latency != 0:
		f.latency = a.options.Latency
	case deviceOpen && f.latency != f.settings.Sound.Latency:
		caveats[path] = "Takes effect when v4preview is next started"
	default:
		f.latency = f.settings.Sound.Latency
		delete(caveats, path)
	}
}

func (a *App) followSound(d *deck.Deck, s prefs.Sound) {
	share := float32(s.Volume / 100)
	d.SetVolume(share * share) // so that equal steps sound about equal
	was := d.View().ScrubSound
	if scrub := a.inForce.scrub.pull(a.Shell.Prefs, "sound.scrub", s.Scrub, was); scrub != was {
		d.SetScrubSound(scrub)
	}
}
