// Package overlay draws what the engine knows of a world over its picture.
package overlay

import (
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// layer is one overlay. What it draws depends on the moment alone.
type layer interface {
	draw(v *view)
	// status says in a line what there is of it in a world.
	status(w *engine.World) string
	// legend draws its key at the top of a box, and takes that off the box.
	legend(u *ui.Context, b *ink.Box)
}

type switched struct {
	layer
	name, key string
	on        bool
}

// Overlays is those that are on, and the tab of the inspector that switches them.
type Overlays struct {
	Budget bool // the budget setting of the scene is reversed

	shell   *shell.Shell
	session *session.Session
	layers  []switched // lowest first
	keepHUD bool       // beneath them
	view    view
	scroll  ui.Scroll
	height  float32 // of the tab, as last drawn
}

// New returns those of the open scene.
func New(sh *shell.Shell) *Overlays {
	return &Overlays{shell: sh, session: sh.Session, layers: []switched{
		{layer: &lux{}, name: "Lux", key: "1"}, {layer: &noise{}, name: "Noise", key: "2"},
		{layer: &sight{}, name: "Sight", key: "3"}, {layer: paths{}, name: "Paths", key: "4"},
	}}
}

// Any reports whether one is on.
func (o *Overlays) Any() bool {
	return slices.ContainsFunc(o.layers, func(l switched) bool { return l.on })
}

// HideHUD reports whether the picture should go without its HUD, which they would cover.
func (o *Overlays) HideHUD() bool { return o.Any() && !o.keepHUD }

// Draw draws them over the picture in a frame.
func (o *Overlays) Draw(u *ui.Context, frame ink.Box) {
	v := &o.view
	if !o.Any() || !v.begin(u, o.session, frame) {
		return
	}
	u.Clip(v.open, func() {
		for _, l := range o.layers {
			if l.on {
				l.draw(v)
			}
		}
		v.drawTags()
	})
}

// Commands lists their keys.
func (o *Overlays) Commands() (commands []shell.Command) {
	for i := range o.layers {
		l := &o.layers[i]
		commands = append(commands, shell.Command{Keys: []string{l.key}, Does: l.name + " overlay", Do: func() {
			if l.on = !l.on; l.on {
				o.shell.Say(l.name + " overlay on. " + l.status(o.world()))
			} else {
				o.shell.Say(l.name + " overlay off")
			}
		}})
	}
	return commands
}

func (o *Overlays) world() *engine.World {
	f, _, _ := pictured(o.session.View.Frame, o.session.View.Scene)
	w, _ := f.Worlds()
	return w
}
