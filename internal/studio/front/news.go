package front

import (
	"github.com/v4preview/v4preview/internal/release"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// point is a line of the card: a key, and what it is good for.
type point struct{ key, heading, text string }

func basics() []point {
	return []point{
		{"Space", "Play and scrub", "Drag along the timeline. Any moment looks and sounds the same however you reach it."},
		{"I", "Ask why", "Click a mark to read its verdict, its numbers and the line of the file behind it."},
		{"Ctrl+E", "Edit as it plays", "Save the scene or a pack in any editor. The change shows, and the playhead stays."},
		{"Tab", "Take the controls", "Play the scene yourself from any moment, and keep the take as a replay with F5."},
		{"H", "See every key", "Esc opens the menu, and T hides all but the picture."},
	}
}

// changes is what release.Version brought.
func changes() []point {
	return []point{
		{"T", "A timeline and an inspector", "Lanes, loops and markers; the log, live values, the mixer and overlays on the world."},
		{"A", "The audition palette", "Fire any cue, bark, sound, aura or music layer into the scene, through the real gates."},
		{"C", "Compare", "The same moment side by side, in two quality tiers or with two packs."},
		{"K", "Photo mode", "A free camera with lens, grade and depth blur. Save a picture or a clip."},
		{"V", "The theatre", "Up to four cameras at once, coach drawing, a ghost to race and a spectator's view."},
	}
}

// news is the card that welcomes a new user, and tells any other what is new.
type news struct {
	shell   *shell.Shell
	welcome bool
	tab     int
	begun   bool
}

// greet shows the card once for each version, and only to a user who starts at the front end.
func greet(sh *shell.Shell, u *ui.Context) {
	if !sh.Library.Greeted && sh.Prefs.Seen != release.Version {
		openNews(sh, sh.Prefs.Seen == "")
		u.WakeIn(0)
	}
	sh.Library.Greeted = true
}

func openNews(sh *shell.Shell, welcome bool) {
	n := &news{shell: sh, welcome: welcome}
	if sh.Prefs.Seen = release.Version; !welcome {
		n.tab = 1
	}
	sh.Push("news", shell.Dialog, n)
}

func (n *news) Run(u *ui.Context) {
	const pointHeight = 54
	card, dismissed := u.Dialog("News", 700, 572)
	if !n.begun && u.Live() {
		n.begun = true
		u.Focus("Got it")
	}
	drawMosaic(u, n.shell, card.TakeTop(150).Inset(ui.Gap), 1)
	b, title := card.Pad(32, ui.Gap), "What's new in "+release.Version
	if n.welcome {
		title = "Welcome to v4preview"
	}
	head := b.TakeTop(48)
	u.Tabs(head.TakeRight(200).Centre(200, 34), []string{"The basics", "This version"}, &n.tab)
	u.Label(head, title, sized(u.Display, 26))
	b.TakeTop(ui.Margin)
	for _, p := range [...]func() []point{basics, changes}[n.tab]() {
		row := b.TakeTop(pointHeight)
		key := row.TakeLeft(68)
		key = key.TakeTop(24)
		u.Keycap(&key, p.key)
		u.Label(row.TakeTop(24), p.heading, u.Heading)
		u.Label(row.TakeTop(20), p.text, u.Body.In(u.Dim))
	}
	b.TakeBottom(2 * ui.Gap)
	buttons := b.TakeBottom(34)
	if u.Button(buttons.TakeRight(110), ui.Button{Label: "Got it", Primary: true}) || dismissed {
		n.shell.Pop()
	}
	buttons.TakeRight(ui.Gap)
	if u.Button(buttons.TakeRight(150), ui.Button{Label: "Watch the tour", Glyph: ui.Play}) {
		n.shell.Pop()
		n.shell.Open(tour)
	}
	u.Label(buttons, "These keys work while a scene is open.", u.Note.In(u.Faint))
}
