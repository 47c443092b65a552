package front

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/studio/library"
	"github.com/v4preview/v4preview/internal/studio/shell"
)

// Drop opens files that were let go over the window, on any screen.
func Drop(sh *shell.Shell, paths []string) {
	if len(paths) > 1 {
		sh.Warn(fmt.Sprintf("%d files were dropped, and only one can be opened. Drop one of them, or their folder.", len(paths)))
		return
	}
	go func() {
		e := library.Peek(paths[0])
		sh.Post(func() { take(sh, e) })
	}()
}

// take does with a file what suits its kind.
func take(sh *shell.Shell, e library.Entry) {
	switch s := sh.Session; {
	case e.Opens():
		sh.Open(e.Name)
	case e.Kind == library.Folder:
		if s != nil {
			s.Deck.Pause()
		}
		browse(sh, folderTab, e.Name)
	case e.Kind == library.Pack && s != nil:
		s.AddPack(e.Name)
		sh.Say("Applying " + e.Base() + " to " + s.Title())
	default:
		sh.Warn(explain(e))
	}
}

// explain says what a file is that cannot be opened, and what to do with it.
func explain(e library.Entry) string {
	is := func(extensions ...string) bool {
		return slices.Contains(extensions, strings.ToLower(filepath.Ext(e.Name)))
	}
	what := "is not a scene. Scenes, replays and packs are .yaml files, and bug bundles are .zip files."
	switch {
	case e.Kind == library.Missing:
		what = "is not there. It may have been moved, renamed or deleted."
	case e.Kind == library.Pack:
		what = "is a pack, which has nothing to play. Open a scene and then drop the pack on it, or start with --content."
	case e.Kind == library.Foreign:
		what = "is neither a scene nor a pack. A scene gives a cell and a duration; a pack holds only sections such as sounds."
	case is(".wav", ".ogg", ".mp3", ".flac"):
		what = "is a sound, not a scene. To hear it, name it as the file of an entry under sounds, barks or music."
	case is(".png", ".jpg", ".jpeg"):
		what = "is a picture, not a scene. Name it as the file of an icon, a HUD's backdrop or a cell's thumbnail."
	case is(".ttf", ".otf"):
		what = "is a font, not a scene. Name it as the file of an entry under fonts."
	}
	return e.Base() + " " + what
}
