// Package session holds the scene that is open in the studio: its playhead, its survey, and what is picked in it.
package session

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"

	"github.com/v4preview/v4preview/internal/studio/deck"
	"github.com/v4preview/v4preview/internal/studio/survey"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render"
)

// Version is one loading of a scene, and what draws it.
type Version struct {
	Scene    *presentation.Scene
	Renderer *render.Renderer
	Draft    bool // the Scene is presentation.Scene.Draft's, and is not surveyed
}

// Session is an open scene. The window's goroutine owns it, though any may use Context, Deck and Amend.
type Session struct {
	Context context.Context      // ends when the scene is closed
	Name    string               // as it was opened: a file, or a built-in scene
	Options presentation.Options // that it was loaded with
	Deck    *deck.Deck

	// Follow brings these up to date, once a frame.
	View     deck.View
	Renderer *render.Renderer // of the View's Frame. A reload may turn it to the next Version, so keep no older Frame for it.
	// Survey is nil until the first is done. After a change to the scene or its input, it is the last one until the next is.
	// A spectator's has no Entries beyond the feed.
	Survey   *survey.Survey
	Progress survey.Progress // of the one that is being taken

	// Opening holds back the first Survey, which would take a processor from the first picture.
	Opening bool

	// Selected is what the inspector explains: one of the Survey's Entries, or nil.
	Selected *trace.Entry
	// Selections counts the calls of Select.
	Selections int

	// Reloads counts the Versions that have come into view since the first.
	Reloads int
	// Keeper is nil until the Session's files are watched.
	Keeper Keeper

	close    context.CancelFunc
	versions []Version // the one in view, then those that the Deck has been given since
	dressers []func(*presentation.Show)
	whole    *survey.Survey // of which Survey is all, or the start
	surveying
	staging
}

// Order is what to load.
type Order struct {
	Name    string
	Options presentation.Options
}

// Keeper keeps a Session to its files, in the background.
type Keeper interface {
	// Load makes the Session's next Version, with a change to the last Order. If that fails, it shows why.
	// The change is made on another goroutine.
	Load(change func(*Order))
	// Wake has the window run a pass. Any goroutine may call it.
	Wake()
}

// New returns the Session of a scene that a Deck is already showing.
func New(ctx context.Context, name string, o presentation.Options, v Version, d *deck.Deck) *Session {
	s := &Session{Name: name, Options: o, Deck: d, versions: []Version{v}}
	s.Context, s.close = context.WithCancel(ctx)
	s.View, s.Renderer = d.View(), v.Renderer
	return s
}

// Close ends its Context and pauses it.
func (s *Session) Close() {
	s.close()
	s.Deck.Pause()
}

// Title returns the scene's title, or the name of its file.
func (s *Session) Title() string { return cmp.Or(s.View.Scene.Title, filepath.Base(s.Name)) }

// Follow takes the Deck's View, and keeps the Survey to the scene as it now is.
func (s *Session) Follow() {
	s.View = s.Deck.View()
	world, _ := s.View.Frame.Worlds()
	if i := slices.IndexFunc(s.versions, func(v Version) bool { return v.Scene.Scene == world.Scene }); i > 0 {
		s.versions[i].Renderer.Succeed(s.versions[0].Renderer, s.versions[i].Scene)
		s.versions, s.Reloads = slices.Delete(s.versions, 0, i), s.Reloads+1
	}
	s.Renderer = s.versions[0].Renderer
	s.followSurvey()
	s.withhold()
}

// Version returns the one in view.
func (s *Session) Version() Version { return s.versions[0] }

// Select picks one of the Survey's Entries for the inspector, and moves the playhead to it.
func (s *Session) Select(e *trace.Entry) {
	s.Selected, s.Selections = e, s.Selections+1
	s.Deck.Seek(e.Time)
}

// Replace plays on in a show of a new Version, from the same playhead and with all the input so far.
func (s *Session) Replace(v Version, show *presentation.Show) {
	for _, dress := range s.dressers {
		dress(show)
	}
	s.versions = append(s.versions, v)
	s.Deck.Replace(show)
}

// Dress has something done to the show of each later Version, on the window's goroutine, just before the Deck takes it.
func (s *Session) Dress(do func(*presentation.Show)) { s.dressers = append(s.dressers, do) }

// Reload loads the scene again in the background, under Options that become the Session's if that succeeds.
func (s *Session) Reload(o presentation.Options) {
	s.Keeper.Load(func(order *Order) { order.Options = o })
}

// AddPack is Reload with one more pack, which is applied last.
func (s *Session) AddPack(path string) {
	s.Keeper.Load(func(order *Order) {
		others := slices.DeleteFunc(slices.Clone(order.Options.Content), func(pack string) bool { return pack == path })
		order.Options.Content = append(others, path)
	})
}

// Amend is the Deck's.
func (s *Session) Amend(change func(*presentation.Show)) {
	s.Deck.Amend(func(show deck.Show) { change(show.(*presentation.Show)) })
}
