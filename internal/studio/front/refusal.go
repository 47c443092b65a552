package front

import (
	"path/filepath"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/source"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// RefusalScreen is the name of the dialog that Refuse pushes.
const RefusalScreen = "refusal"

// refusal is the dialog of a scene that does not load.
type refusal struct {
	shell  *shell.Shell
	scene  string
	faults *source.Faults
	begun  bool
}

// Refuse shows why a scene could not be opened.
func Refuse(sh *shell.Shell, scene string, err error) {
	sh.Push(RefusalScreen, shell.Dialog, &refusal{shell: sh, scene: scene, faults: source.NewFaults(err)})
}

func (r *refusal) Run(u *ui.Context) {
	const width, headHeight, buttonsHeight = 720, 78, 66
	card, dismissed := u.Dialog("Refusal", width, min(headHeight+r.faults.Height(u, min(width, u.Screen.W-2*ui.Margin)-2*ui.Margin)+buttonsHeight+2, u.Screen.H-96))
	if !r.begun && u.Live() {
		r.begun = true
		u.Focus("Try again")
	}
	head, buttons := card.TakeTop(headHeight).Pad(24, 16), card.TakeBottom(buttonsHeight).Pad(24, 16)
	u.Glyph(ui.Warning, head.TakeLeft(40).At(0.32, 0.5), 26, u.Bad)
	u.Label(head.TakeTop(26), filepath.Base(r.scene)+" did not open", sized(u.Title, 18))
	u.Label(head, prose.Count(r.faults.Len(), "error")+". Nothing else has changed.", u.Body.In(u.Dim))
	u.Rect(card.TakeTop(1), ink.Flat(u.Rule))
	u.Rect(card.TakeBottom(1), ink.Flat(u.Rule))
	at, edit := r.faults.Run(u, card.Pad(ui.Margin, 0))
	if u.Button(buttons.TakeRight(110), ui.Button{Label: "Try again", Primary: true}) {
		r.shell.Open(r.scene)
	}
	buttons.TakeRight(ui.Gap)
	if u.Button(buttons.TakeRight(90), ui.Button{Label: "Close"}) || dismissed {
		r.shell.Remove(RefusalScreen)
	}
	if first := r.faults.First().Pos; source.Editable(first) && u.Button(buttons.TakeLeft(150), ui.Button{Label: "Open in the editor"}) {
		at, edit = first, true
	}
	if edit {
		r.shell.Edit(at)
	}
}
