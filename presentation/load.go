package presentation

import (
	"embed"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/memo"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Load reads a scene: a file if one exists by that name, else a built-in.
// The error lists everything wrong with it and its packs, a line each.
func Load(scene string, o Options) (*Scene, error) {
	return loadAs(scene, o, content.Loading{Files: &yamldoc.Ledger{}, Memo: memo.After(nil)})
}

//go:embed blank.yaml
var blank embed.FS

// Blank returns a silent scene of one tick with nobody in it, for whatever must hold a show while none is open.
func Blank() (*Scene, error) {
	src, err := content.OpenFile(yamldoc.Embedded(blank, "blank.yaml"), yamldoc.Pos{})
	if err != nil {
		return nil, err
	}
	return build(src, Options{}, lineage{Loading: content.Loading{Files: &yamldoc.Ledger{}, Memo: memo.After(nil)}})
}

// Reload is Load, but quicker: the result shares whatever sound, pictures and fonts s has decoded that have not changed.
// It also returns the files that were wanted, even if they could not be loaded.
func (s *Scene) Reload(scene string, o Options) (*Scene, *yamldoc.Ledger, error) {
	l := content.Loading{Files: &yamldoc.Ledger{}, Memo: memo.After(s.loading.Memo)}
	next, err := loadAs(scene, o, l)
	return next, l.Files, err
}

// Files returns the files on disk that loading the scene read or looked for.
func (s *Scene) Files() *yamldoc.Ledger { return s.loading.Files }

func loadAs(scene string, o Options, l content.Loading) (*Scene, error) {
	defer l.Memo.Seal()
	src, err := l.Open(scene, o.Content...)
	if err != nil {
		return nil, err
	}
	return build(src, o, lineage{Loading: l})
}
