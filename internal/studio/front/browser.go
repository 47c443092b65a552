package front

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/v4preview/v4preview/internal/bundle"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/library"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

const browserScreen = "scenes"

// The browser's tabs.
const (
	builtInTab = iota
	folderTab
	recentTab
	tabs
)

// Labels of the browser's controls.
const (
	listLabel   = "Scene list"
	searchLabel = "Search"
)

// browser is the page that finds a scene.
type browser struct {
	shell        *shell.Shell
	tab          int
	folder       string
	path, search ui.Field
	list         ui.List
	searching    bool   // the search has the focus
	toList       bool   // the list is to have it, once it has any rows
	parked       bool   // until then it has been put on the tab
	cameFrom     string // an entry to put the cursor on, once it is listed

	listing library.Listing // of the tab
	reading bool            // there is none of it yet
	stop    context.CancelFunc
	found   []library.Entry // those of its Entries that the search leaves
}

// Browse pushes the scene browser, which Back pops. It starts in the folder of the open scene, if that is a file.
func Browse(sh *shell.Shell) {
	if s := sh.Session; s != nil {
		if name := library.Locate(s.Name); filepath.IsAbs(name) {
			browse(sh, folderTab, filepath.Dir(name)).cameFrom = name
			return
		}
	}
	browse(sh, builtInTab, workingFolder())
}

func browse(sh *shell.Shell, tab int, folder string) *browser {
	b := &browser{shell: sh, folder: folder, toList: true, stop: func() {}}
	b.turnTo(tab)
	sh.Remove(browserScreen)
	sh.Push(browserScreen, shell.Page, b)
	return b
}

// turnTo lists a tab afresh, in the background.
func (b *browser) turnTo(tab int) {
	b.stop()
	ctx, stop := context.WithCancel(b.shell.Context)
	b.tab, b.stop, b.reading, b.list, b.path = tab, stop, true, ui.List{}, ui.Field{Text: b.folder}
	b.listing, b.found, b.parked = library.Listing{}, nil, false
	report := func(l library.Listing) { b.shell.PostUnlessDone(ctx, func() { b.show(l) }) }
	switch tab {
	case folderTab:
		go library.List(ctx, b.folder, report)
	case recentTab:
		go func(names []string) {
			var l library.Listing
			for _, name := range names {
				l.Entries = append(l.Entries, library.Peek(name))
			}
			report(l)
		}(slices.Clone(b.shell.Prefs.Recent))
	}
}

func (b *browser) show(l library.Listing) {
	b.listing, b.reading = l, false
	b.sift()
}

// sift keeps the entries that have every word of the search, in their name, title, cell or kind.
func (b *browser) sift() {
	words, stock := strings.Fields(strings.ToLower(b.search.Text)), stockOf(b.shell)
	b.found = slices.DeleteFunc(slices.Clone(b.listing.Entries), func(e library.Entry) bool {
		text := strings.ToLower(strings.Join([]string{e.Base(), e.Title, e.Cell, titleOfCell(stock, e.Cell), string(e.Kind)}, " "))
		return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	})
}

func (b *browser) enter(folder string) {
	b.cameFrom, b.folder, b.search, b.toList = b.folder, folder, ui.Field{}, true
	b.turnTo(folderTab)
}

func (b *browser) up() { b.enter(filepath.Dir(b.folder)) }

func (b *browser) leave() {
	b.stop()
	b.shell.Pop()
}

func (b *browser) Run(u *ui.Context) {
	if scenes := stockOf(b.shell).Scenes; b.tab == builtInTab && b.reading && len(scenes) > 0 {
		b.show(library.Listing{Entries: scenes})
	}
	u.Rect(u.Screen, ink.Flat(u.Ground))
	room := page(u)
	head := runHead(u, &room, "Scenes", b.leave)
	room.TakeBottom(2 * ui.Gap)
	details := room.TakeRight(340)
	room.TakeRight(2 * ui.Gap)
	head.TakeLeft(ui.Margin)
	names := [tabs]string{"Built-in", "Folder", "Recent"}
	b.placeFocus(u, names[b.tab])
	if tab := b.tab; u.Tabs(head.TakeLeft(240).Centre(240, 36), names[:], &tab) {
		b.turnTo(tab)
	}
	opened := b.runSearch(u, head.TakeRight(details.W).Centre(details.W, 32))
	u.Fill(room.Round(2*ui.Corner), ink.Flat(u.Panel))
	if room = room.Inset(ui.Gap); b.tab == folderTab {
		b.runPath(u, room.TakeTop(32))
		room.TakeTop(4)
	}
	opened = b.runList(u, room) || opened
	u.Fill(details.Round(2*ui.Corner), ink.Flat(u.Panel))
	if b.list.Cursor < len(b.found) {
		e := b.found[b.list.Cursor]
		if b.runDetails(u, details, e); opened {
			b.open(e)
		}
	} else {
		u.Label(details, "Nothing is selected", u.Body.In(u.Faint).Centred())
	}
	b.runFoot(u)
}

// placeFocus runs before any control, so that no two have the focus in one pass.
func (b *browser) placeFocus(u *ui.Context, tab string) {
	switch {
	case !b.toList || !u.Live():
	case len(b.found) > 0:
		b.toList = false
		u.Focus(listLabel)
	case !b.parked:
		b.parked = true
		u.Focus(tab)
	}
}

// runSearch reports whether Enter was pressed in it.
func (b *browser) runSearch(u *ui.Context, box ink.Box) bool {
	edit := u.Field(box, searchLabel, ui.Lens, &b.search)
	b.toList = b.toList && !edit.Changed
	if b.searching = edit.Focused; edit.Focused && b.search.Text != "" && u.Back() {
		b.search, b.toList, edit.Changed = ui.Field{}, true, true
	}
	if edit.Changed {
		b.list = ui.List{}
		b.sift()
	}
	return edit.Entered
}

func (b *browser) runPath(u *ui.Context, box ink.Box) {
	if u.Button(box.TakeLeft(32), ui.Button{Label: "Up", Glyph: upGlyph, Bare: true, Tip: "To the folder that holds this one (Backspace)"}) {
		b.up()
	}
	box.TakeLeft(ui.Gap)
	if u.Button(box.TakeRight(134), ui.Button{Label: "New scene here", Glyph: newGlyph}) {
		openStarter(b.shell, "", b.folder)
	}
	box.TakeRight(ui.Gap)
	edit := u.Field(box, "Path", ui.Folder, &b.path)
	if b.toList = b.toList && !edit.Changed; edit.Entered {
		path := library.Resolve(b.folder, b.path.Text)
		if library.IsYAML(path) || bundle.Is(path) {
			Drop(b.shell, []string{path})
		} else {
			b.enter(path)
		}
	}
}

func (b *browser) runFoot(u *ui.Context) {
	prompts := []prompt{{"Enter", "PadA", "Open", nil}, back(b.leave), {"Ctrl+Tab", "PadRB", "Next tab", func() { b.step(1) }}}
	switch e := b.list.Cursor; {
	case b.tab == folderTab:
		prompts = append(prompts, prompt{"Backspace", "PadX", "Up a folder", b.up})
	case b.tab == recentTab && e < len(b.found):
		prompts = append(prompts, prompt{"Delete", "PadX", "Forget", func() { b.forget(b.found[e]) }})
	}
	if foot := runFoot(u, prompts...); !u.OnPad() {
		u.Label(foot, "Type to search", u.Note.In(u.Faint).Right())
	}
	if u.Took("PadLB", "Ctrl+Shift+Tab") {
		b.step(tabs - 1)
	}
	// A character that no Field has taken begins a search.
	if keys := u.In.Keys; len(keys) > 0 && unicode.IsGraphic(keys[0].Char) && keys[0].Char != ' ' && u.Took(keys[0].Name) {
		b.search, b.list, b.toList = ui.Field{Text: string(keys[0].Char)}, ui.List{}, false
		b.sift()
		u.Focus(searchLabel)
	}
}

func (b *browser) step(by int) {
	b.toList = true
	b.turnTo((b.tab + by) % tabs)
}

func (b *browser) open(e library.Entry) {
	switch {
	case e.Kind == library.Folder:
		b.enter(e.Name)
	case e.Kind == library.Pack && b.shell.Session != nil:
		b.leave()
		fallthrough
	default:
		take(b.shell, e)
	}
}

// forget takes a scene off the recent list, and leaves its file alone.
func (b *browser) forget(e library.Entry) {
	prefs := b.shell.Prefs
	prefs.Recent = slices.DeleteFunc(slices.Clone(prefs.Recent), func(name string) bool { return library.Locate(name) == e.Name })
	b.toList, b.parked = true, false
	b.show(library.Listing{Entries: slices.DeleteFunc(b.listing.Entries, func(other library.Entry) bool { return other.Name == e.Name })})
}
