package front

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/internal/starter"
	"github.com/v4preview/v4preview/internal/studio/library"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/source"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

const starterScreen = "new scene"

// starting is the dialog that writes a new scene.
type starting struct {
	shell        *shell.Shell
	cell, folder string
	name         ui.Field
	offered      string // the name that was last put in the Field, which follows the cell until the user types another
	refusal      string
	writing      bool
}

func workingFolder() string {
	folder, _ := filepath.Abs(".")
	return folder
}

// openStarter begins at a cell, or at the first for "".
func openStarter(sh *shell.Shell, cell, folder string) {
	sh.Push(starterScreen, shell.Dialog, &starting{shell: sh, cell: cell, folder: folder})
}

func (s *starting) Run(u *ui.Context) {
	card, dismissed := u.Dialog("New scene", 540, 348)
	cells := stockOf(s.shell).Cells
	if dismissed {
		s.shell.Pop()
	}
	if len(cells) == 0 {
		return
	}
	chosen, names := max(slices.IndexFunc(cells, func(c library.Cell) bool { return c.ID == s.cell }), 0), make([]string, len(cells))
	for i, c := range cells {
		names[i] = library.Name(c.Cell)
	}
	b := card.Inset(24)
	head := b.TakeTop(90)
	art := head.TakeRight(160)
	head.TakeRight(2 * ui.Gap)
	drawArt(u, s.shell, cells[chosen].Cell, art.Round(ui.Corner), art, 1)
	u.Label(head.TakeTop(30), "New scene", u.Title)
	u.Paragraph(&head, "A short, commented scene to start from. It opens at once, and follows the file as you save it.", u.Body.In(u.Dim))
	b.TakeTop(2 * ui.Gap)
	if u.Choice(b.TakeTop(32).Pad(-ui.Gap, 0), "Cell", names, &chosen) || s.offered == "" {
		if s.offered == "" {
			u.Focus("Create")
		}
		s.offer(cells[chosen].ID)
	}
	b.TakeTop(ui.Gap)
	row := b.TakeTop(32)
	edit := u.Field(row.TakeRight(row.W*0.56), "File name", nil, &s.name)
	u.Label(row, "File", u.Body)
	b.TakeTop(ui.Gap)
	u.Label(b.TakeTop(18), source.Tail(s.path(), int(b.W/u.Measure("0", u.Code))), u.Code.In(u.Faint).Right())
	buttons := b.TakeBottom(34)
	if b.TakeTop(ui.Gap); edit.Changed {
		s.refusal = ""
	}
	u.Paragraph(&b, s.refusal, u.Body.In(u.Bad))
	if u.Button(buttons.TakeRight(110), ui.Button{Label: "Create", Primary: true}) || edit.Entered {
		s.create()
	}
	if buttons.TakeRight(ui.Gap); u.Button(buttons.TakeRight(90), ui.Button{Label: "Cancel"}) {
		s.shell.Pop()
	}
}

// offer turns to a cell, and to the first name for a scene of it that is free.
func (s *starting) offer(cell string) {
	typed := s.name.Text != s.offered
	s.cell, s.offered = cell, filepath.Base(outfile.Vacant(filepath.Join(s.folder, "my-"+cell+".yaml")))
	if !typed {
		s.name = ui.Field{Text: s.offered}
	}
}

func (s *starting) path() string {
	if strings.TrimSpace(s.name.Text) == "" {
		return s.folder
	}
	path := library.Resolve(s.folder, s.name.Text)
	if !library.IsYAML(path) {
		path += ".yaml"
	}
	return path
}

// create writes in the background, since the schema takes a while.
func (s *starting) create() {
	sh, path, cell, packs := s.shell, s.path(), s.cell, s.shell.Flags.Content
	if path == s.folder {
		s.refusal = "Give the file a name."
		return
	}
	if s.writing {
		return
	}
	s.writing = true
	sh.Saving.Go(func() {
		_, err := starter.Write(path, cell, packs)
		sh.Post(func() { s.finish(path, err) })
	})
}

// finish opens the new scene, unless the user has left the dialog meanwhile.
func (s *starting) finish(path string, err error) {
	switch s.writing = false; {
	case err != nil:
		s.refusal = strings.ReplaceAll(err.Error(), path, filepath.Base(path))
	case s.shell.Top() != starterScreen:
		s.shell.Say("Wrote " + filepath.Base(path))
	default:
		s.shell.Pop()
		s.shell.Open(path)
		s.shell.Say("Wrote " + filepath.Base(path) + ". Ctrl+E opens it in your editor.")
	}
}
