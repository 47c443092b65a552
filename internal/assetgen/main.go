// Command assetgen renders the built-in pack's music and speech from the text in assets/sources.
// Run it from the repository's root. docs/scores.md lists the programs that it needs.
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
	Music  map[string]*score `key:"music" help:"Pieces by id; each stem becomes music/ID-STEM.ogg, and each stinger music/ID-sting-NAME.ogg."`
	Speech *speech           `key:"speech" help:"Lines by id; each becomes voice/ID.ogg."`
}

func main() {
	tools := workshop{quality: 4}
	flag.StringVar(&tools.soundfont, "soundfont", "/usr/share/sounds/sf2/FluidR3_GM.sf2", "the General MIDI soundfont")
	flag.StringVar(&tools.out, "out", packDir, "the folder that takes the files")
	flag.StringVar(&tools.cache, "cache", "", "a folder in which to keep rendered parts, so that only changed ones are rendered again")
	flag.StringVar(&tools.only, "only", "", "render only the stems and stingers whose files match, as tactics-bed or 'arpg-sting-*'")
	flag.Usage = func() {
		fmt.Fprintf(os.Stderr, "usage: assetgen [flags] [FILE...]\nRenders the given sources, or all of %s.\n", sourceDir)
		flag.PrintDefaults()
	}
	flag.Parse()
	if err := generate(flag.Args(), tools); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}
}

func generate(files []string, tools workshop) error {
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
	tools.dir = dir
	matched := 0
	for _, s := range sources {
		for id, piece := range s.Music {
			n, err := piece.render(tools, id)
			if err != nil {
				return err
			}
			matched += n
		}
		if s.Speech != nil && tools.only == "" {
			if err := s.Speech.render(tools); err != nil {
				return err
			}
		}
	}
	if tools.only != "" && matched == 0 {
		return fmt.Errorf("no stem or stinger matches %q; write PIECE-STEM or PIECE-sting-NAME", tools.only)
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
