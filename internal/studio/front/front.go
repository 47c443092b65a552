// Package front is the screens that lead to a scene.
package front

import (
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// Home returns the first screen, which is a shell.Page.
func Home(sh *shell.Shell) shell.Screen { return &home{sh} }

type home struct{ shell *shell.Shell }

func (h *home) Run(u *ui.Context) {
	u.Rect(u.Screen, ink.Flat(u.Ground))
	if u.Button(u.Screen.Centre(200, 40), ui.Button{Label: "Stealth", Primary: true}) {
		h.shell.Open("stealth")
	}
}

// Loading returns the shell.Page that stands while a scene loads. It calls cancel if the user gives up.
func Loading(_ *shell.Shell, scene string, cancel func()) shell.Screen {
	return &loading{scene, cancel}
}

type loading struct {
	scene  string
	cancel func()
}

func (l *loading) Run(u *ui.Context) {
	u.Rect(u.Screen, ink.Flat(u.Ground))
	if u.Label(u.Screen, l.scene, u.Title.Centred()); u.Back() {
		l.cancel()
	}
}

// Refuse shows why a scene could not be opened.
func Refuse(sh *shell.Shell, _ string, err error) { sh.Warn(err.Error()) }

// Drop opens files that were let go over the window, on any screen.
func Drop(sh *shell.Shell, paths []string) { sh.Open(paths[0]) }

// Browse pushes the scene browser, which Back pops.
func Browse(sh *shell.Shell) { sh.Push("scenes", shell.Page, Loading(sh, "Scenes", sh.Pop)) }
