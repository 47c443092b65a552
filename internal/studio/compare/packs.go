package compare

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/library"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/source"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

const packScreen = "packs"

func packsName(packs []string) string {
	if len(packs) == 0 {
		return "no pack"
	}
	var names []string
	for _, pack := range packs {
		names = append(names, filepath.Base(pack))
	}
	return strings.Join(names, " + ")
}

// packChooser is the dialog in which a side's pack is chosen.
type packChooser struct {
	shell  *shell.Shell
	side   *side
	title  string
	folder string // of the scene
	offers [][]string
	list   ui.List
	typed  ui.Field
	stop   context.CancelFunc
}

// offerPacks lists no pack, those that are in use, and those beside the scene.
func (c *Compare) offerPacks(i int) {
	sh := c.shell
	ctx, stop := context.WithCancel(c.session.Context)
	p := &packChooser{shell: sh, side: &c.sides[i], title: "The pack of side " + letter(i), folder: ".", offers: [][]string{nil}, stop: stop}
	if !strings.HasPrefix(c.session.Name, library.BuiltIn) {
		p.folder = filepath.Dir(c.session.Name)
	}
	for _, packs := range [...][]string{c.sides[0].packs, c.sides[1].packs, c.heard, sh.Flags.Content} {
		p.offer(packs)
		for _, pack := range packs {
			p.offer([]string{pack})
		}
	}
	p.list.Cursor = p.indexOf(p.side.packs)
	go library.List(ctx, p.folder, func(l library.Listing) {
		var found []string
		for _, e := range l.Entries {
			if e.Kind == library.Pack {
				found = append(found, e.Name)
			}
		}
		sh.Post(func() {
			for _, pack := range found {
				p.offer([]string{pack})
			}
		})
	})
	sh.Push(packScreen, shell.Dialog, p)
}

// indexOf finds packs however their paths are spelt.
func (p *packChooser) indexOf(packs []string) int {
	return slices.IndexFunc(p.offers, func(offer []string) bool {
		return slices.EqualFunc(offer, packs, func(a, b string) bool { return library.Locate(a) == library.Locate(b) })
	})
}

func (p *packChooser) offer(packs []string) {
	if p.indexOf(packs) < 0 {
		p.offers = append(p.offers, packs)
	}
}

func (p *packChooser) Run(u *ui.Context) {
	card, done := u.Dialog("Packs", 520, 164+optionHeight*float32(min(max(len(p.offers), 3), 10)))
	card = card.Inset(16)
	u.Label(card.TakeTop(34).Pad(ui.Gap, 0), p.title, u.Heading)
	u.Label(card.TakeBottom(24).Pad(2, 0), "A pack that is dropped on the window goes to the side that is heard.", u.Note.In(u.Faint))
	field := card.TakeBottom(48).Pad(0, 9)
	pick := u.List(card, &p.list, ui.Rows{Label: "Pack", Count: len(p.offers), Height: optionHeight, Draw: func(i int, b ink.Box, _ ui.State) {
		packs := p.offers[i]
		if len(packs) == 1 {
			u.Label(b.TakeRight(b.W/2).Pad(ui.Gap, 0), source.Tail(filepath.Dir(packs[0]), 28), u.Code.In(u.Faint).Right())
		}
		u.Option(b, packsName(packs), slices.Equal(packs, p.side.packs))
	}})
	if pick.Chosen {
		p.side.packs, done = p.offers[p.list.Cursor], true
	}
	if u.Field(field, "Or type a path", ui.Folder, &p.typed).Entered && strings.TrimSpace(p.typed.Text) != "" {
		typed := []string{library.Resolve(p.folder, p.typed.Text)}
		p.offer(typed)
		p.side.packs, done = p.offers[p.indexOf(typed)], true
	}
	if done {
		p.stop()
		p.shell.Remove(packScreen)
	}
}
