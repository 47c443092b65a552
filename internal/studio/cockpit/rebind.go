package cockpit

import (
	"github.com/v4preview/v4preview/internal/controls"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// ownScheme returns the controls in use as the user has changed them.
func (c *Cockpit) ownScheme() *controls.Scheme { return c.keys.Over(c.scheme) }

// Rebind pauses the show, and opens the dialog that lists the controls and changes their keys.
func (c *Cockpit) Rebind() {
	scheme := c.deck.View().Frame.Controls()
	if scheme == nil || len(scheme.Bindings) == 0 {
		c.shell.Say("The cell " + c.scene().CellID + " names no controls")
		return
	}
	c.scheme = scheme
	c.HandBack()
	c.deck.Pause()
	c.shell.Push("controls", shell.Dialog, &rebinder{Cockpit: c})
}

type rebinder struct {
	*Cockpit
	list      ui.List
	listening bool
}

func (r *rebinder) Run(u *ui.Context) {
	rows, asked := chart(r.ownScheme()), r.listening
	if asked {
		r.listen(u)
	}
	card, dismissed := u.Dialog("Controls", 560, 110+28*float32(len(rows)))
	card = card.Pad(20, ui.Margin)
	title := "Controls"
	if r.scheme.OneHanded() {
		title += " for the " + string(r.scheme.Hand) + " hand"
	}
	u.Label(card.TakeTop(44), title, u.Title)
	if foot := card.TakeBottom(34); asked {
		foot.TakeLeft(u.Label(foot, "Press a key, a mouse button or a gamepad button", u.Note.In(u.Accent)) + 2*ui.Gap)
		u.Prompts(foot, ui.Prompt{Key: "Escape", Does: "Leave it as it is"})
	} else {
		u.Prompts(foot, ui.Prompt{Key: "Enter", Pad: "PadA", Does: "Change"}, ui.Prompt{Key: "Backspace", Pad: "PadY", Does: "Reset all"},
			ui.Prompt{Key: "Escape", Pad: "PadB", Does: "Close"})
	}
	draw := func(i int, b ink.Box, s ui.State) {
		if b = b.Pad(ui.Gap, 0); s.Focused && asked {
			rows[i].Keys = "?"
		}
		keys := b.TakeRight(u.KeycapWidth(rows[i].Keys))
		u.Keycap(&keys, rows[i].Keys)
		u.Label(b, rows[i].Does, u.Body)
	}
	switch pick := u.List(card, &r.list, ui.Rows{Label: "Keys", Count: len(rows), Height: 28, Steered: true, Draw: draw}); {
	case asked:
	case pick.Chosen:
		r.listening = true
	case u.Took("Backspace", "PadY"):
		r.keys.Forget(r.scheme)
		r.keep()
	case dismissed || u.Took("F2"):
		r.shell.Pop()
	}
}

// listen binds the next press, which then does nothing else.
func (r *rebinder) listen(u *ui.Context) {
	if u.Took("Escape") {
		r.listening = false
	} else if len(u.In.Pressed) > 0 {
		r.keys.Bind(r.scheme, r.scheme.Bindings[r.list.Cursor].Name, u.In.Pressed[0])
		r.keep()
		u.Swallow()
	}
}

func (r *rebinder) keep() {
	r.listening = false
	r.warnOnce(r.keys.Keep())
}

// warnOnce reports a trouble with the saved keys, which may be nil.
func (c *Cockpit) warnOnce(trouble error) {
	if trouble != nil && c.shell.First(trouble.Error()) {
		c.shell.Warn(trouble.Error())
	}
}
