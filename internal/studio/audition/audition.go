// Package audition is the palette that fires content into the running scene.
package audition

import (
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/presentation"
)

// Name is that of its screen, and Room the width that it takes at the right of the window.
const (
	Name = "audition"
	Room = width + 2*ui.Gap
)

// palette belongs to the window's goroutine.
type palette struct {
	shell   *shell.Shell
	session *session.Session
	kinds   []kind

	scene     *presentation.Scene // as last seen, with its take
	auditions []*script.Step      // in that take
	prompter  *presentation.Prompter
	sent      chan struct{} // closes once the last step has been handed on; until then the prompter is in use
	line      int           // of the last audition

	entries entries // nil while they are being listed
	found   []*entry
	query   ui.Field
	chip    int // 0 for all kinds
	list    ui.List
	targets []targets // by kind
	verdict verdict
}

// Open puts it over the viewer.
func Open(sh *shell.Shell) {
	if sh.ReadOnly() {
		return
	}
	if len(sh.Session.View.Scene.Sources()) > 0 {
		sh.Say("A scene of clips cannot be auditioned in. Open the scene that a clip is from.")
		return
	}
	p := &palette{shell: sh, session: sh.Session, kinds: kinds(), sent: make(chan struct{})}
	close(p.sent)
	sh.Push(Name, shell.Dialog, p)
}

// follow keeps up with the take, and with the scene when it is loaded again.
func (p *palette) follow() {
	scene := p.session.View.Scene
	if scene == p.scene {
		return
	}
	reloaded := p.scene == nil || scene.Scene != p.scene.Scene
	auditions, line := auditionsIn(scene)
	if p.scene, p.auditions, p.line = scene, auditions, max(p.line, line); !reloaded {
		return
	}
	p.prompter, p.targets = scene.Prompter(), nil
	for _, k := range p.kinds {
		p.targets = append(p.targets, targetsOf(k, scene.Scene))
	}
	go func() {
		all := entriesOf(scene.Offers())
		p.shell.Post(func() {
			if p.scene.Scene == scene.Scene {
				p.relist(all)
			}
		})
	}()
}

// relist takes new entries, and keeps the cursor on the one that it was on.
func (p *palette) relist(all entries) {
	was := p.current()
	p.entries = all
	p.search()
	for i, e := range p.found {
		if was != nil && e.key() == was.key() {
			p.list.Cursor, p.list.Offset = i, float32(i)*rowHeight
		}
	}
}

func (p *palette) search() {
	p.found, p.list = p.entries.search(p.query.Text, p.chip-1, p.shell.Prefs.Auditioned), ui.List{}
}

// current returns the entry at the cursor, or nil.
func (p *palette) current() *entry {
	if p.list.Cursor >= len(p.found) {
		return nil
	}
	return p.found[p.list.Cursor]
}

// targetOf returns where an entry would be fired, and false if it needs an actor and there is none.
func (p *palette) targetOf(e *entry) (_ target, possible bool) {
	t := &p.targets[e.kind]
	if len(t.all) == 0 {
		return target{}, p.kinds[e.kind].places == nil
	}
	return t.all[t.index(e)], true
}
