package compare

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

const optionHeight = 30

// chooser is the dialog in which one of a side's conditions is chosen from a list.
type chooser[T ~string] struct {
	shell        *shell.Shell
	label, title string
	choice       *T
	options      []T // "" first, for as played
	list         ui.List
}

func offer[T ~string](sh *shell.Shell, label, title string, choice *T, options []T) {
	options = append([]T{""}, options...)
	sh.Push("conditions", shell.Dialog, &chooser[T]{sh, label, title, choice, options, ui.List{Cursor: max(slices.Index(options, *choice), 0)}})
}

func (c *chooser[T]) Run(u *ui.Context) {
	card, done := u.Dialog("Conditions", 320, 66+optionHeight*float32(min(len(c.options), 12)))
	card = card.Inset(16)
	u.Label(card.TakeTop(34).Pad(ui.Gap, 0), c.title, u.Heading)
	pick := u.List(card, &c.list, ui.Rows{Label: c.label, Count: len(c.options), Height: optionHeight, Draw: func(i int, b ink.Box, _ ui.State) {
		u.Option(b, cmp.Or(string(c.options[i]), asPlayed), c.options[i] == *c.choice)
	}})
	if pick.Chosen {
		*c.choice = c.options[c.list.Cursor]
	}
	if done || pick.Chosen {
		c.shell.Pop()
	}
}
