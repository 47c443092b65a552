// Command assetgen renders the built-in pack's music and speech from the text in assets/sources.
// Run it from the repository's root. docs/assets.md lists the programs that it needs.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

const (
	sourceDir = "assets/sources"
	packDir   = "assets/pack"
)

// source is a file of assets/sources.
type source struct {
	Music  map[string]*score `key:"music" help:"Pieces by id; each stem becomes music/ID-STEM.ogg."`
	Speech *speech           `key:"speech" help:"Lines by id; each becomes voice/ID.ogg."`
}

func main() {
	soundfont := flag.String("soundfont", "/usr/share/sounds/sf2/FluidR3_GM.sf2", "the General MIDI soundfont")
	flag.Usage = func() {
		fmt.Fprintf(os.Stderr, "usage: assetgen [flags] [FILE...]\nRenders the given sources, or all of %s.\n", sourceDir)
		flag.PrintDefaults()
	}
	flag.Parse()
	if err := generate(flag.Args(), *soundfont); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}
}

func generate(files []string, soundfont string) error {
	if _, err := os.Stat(packDir); err != nil {
		return fmt.Errorf("run assetgen from the repository's root: %w", err)
	}
	if len(files) == 0 {
		files, _ = filepath.Glob(filepath.Join(sourceDir, "*.yaml")) // only a malformed pattern fails
	}
	sources, err := readSources(files)
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "assetgen")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	tools := workshop{dir: dir, soundfont: soundfont}
	for _, s := range sources {
		for id, piece := range s.Music {
			if err := piece.render(tools, id); err != nil {
				return err
			}
		}
		if s.Speech != nil {
			if err := s.Speech.render(tools); err != nil {
				return err
			}
		}
	}
	return nil
}

func readSources(files []string) ([]source, error) {
	var d yamldoc.Decoder
	sources := make([]source, len(files))
	for i, name := range files {
		if n := d.Parse(yamldoc.OnDisk(name), yamldoc.Pos{}); n != nil {
			d.Decode(n, "the source", &sources[i])
		}
	}
	return sources, d.Err()
}
