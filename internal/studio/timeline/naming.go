package timeline

import (
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/presentation"
)

// naming is the dialog in which a marker is given its name.
type naming struct {
	*Timeline
	marker presentation.Marker
	name   ui.Field
	fault  error
	opened bool
}

// nameMarker asks for the name of the marker at the playhead, which is added if there is none.
func (t *Timeline) nameMarker() {
	if _, found := t.markerHere(); !found {
		t.toggleMarker()
	}
	if i, found := t.markerHere(); found {
		t.askName(t.markers[i].name)
	}
}

func (t *Timeline) askName(name string) {
	for _, m := range t.session.Markers() {
		if m.Name == name {
			t.shell.Push("marker", shell.Dialog, &naming{Timeline: t, marker: m})
		}
	}
}

func (n *naming) Run(u *ui.Context) {
	card, dismissed := u.Dialog("Marker", 420, 178)
	card = card.Inset(18)
	heading := card.TakeTop(24)
	u.Label(heading, "Name this marker", u.Heading)
	u.Label(heading, fmt.Sprint("frame ", n.marker.Tick), u.Code.In(u.Faint).Right())
	card.TakeTop(ui.Margin)
	if !n.opened {
		n.opened = true
		u.Focus(n.marker.Name)
	}
	edit := u.Field(card.TakeTop(32), n.marker.Name, flagGlyph, &n.name)
	if edit.Changed {
		n.fault = nil
	}
	buttons := card.TakeBottom(30)
	if n.fault != nil {
		u.Label(card, ui.Sentence(n.fault.Error()), u.Note.In(u.Bad))
	} else {
		u.Label(card, "F5 saves it with a replay, where --at can name it.", u.Note.In(u.Faint))
	}
	others := slices.DeleteFunc(slices.Clone(n.session.Markers()), func(m presentation.Marker) bool { return m == n.marker })
	if u.Button(buttons.TakeLeft(100), ui.Button{Label: "Remove"}) {
		n.session.SetMarkers(others)
		dismissed = true
	}
	if u.Button(buttons.TakeRight(100), ui.Button{Label: "Done", Primary: true}) || edit.Entered {
		if dismissed = true; n.name.Text != "" {
			others, n.fault = n.session.View.Scene.AddMarker(others, presentation.Marker{Tick: n.marker.Tick, Name: n.name.Text})
			if dismissed = n.fault == nil; dismissed {
				n.session.SetMarkers(others)
			}
		}
	}
	if dismissed {
		n.shell.Pop()
	}
}
