package content

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"runtime"
	"slices"
	"sync"

	"github.com/v4preview/v4preview/assets"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// BuiltIn returns the built-in pack alone, with no Scene.
func BuiltIn() *Source {
	pack := builtInPack()
	s := &Source{sections: map[string]*section{}, applied: map[string]bool{}}
	for key, sec := range pack.sections {
		s.sections[key] = &section{slices.Clip(sec.ids), maps.Clone(sec.entries)}
	}
	faults, _ := errors.AsType[yamldoc.Errors](pack.Err())
	for _, e := range faults {
		s.Errorf(e.Pos, "%s", e.Message)
	}
	s.defineIDs()
	return s
}

// builtInPack is parsed once and never changed, since parsing it is most of the work of loading a scene.
var builtInPack = sync.OnceValue(func() *Source {
	s := &Source{sections: map[string]*section{}, applied: map[string]bool{}, parsed: parseBuiltIn()}
	for _, key := range sectionKeys() {
		s.sections[key] = &section{entries: map[string]*yamldoc.Node{}}
	}
	names, _ := fs.Glob(assets.Pack, "pack/*.yaml")
	for _, name := range names {
		s.readPack(yamldoc.Embedded(assets.Pack, name), yamldoc.Pos{})
	}
	s.parsed = nil
	return s
})

// parseBuiltIn parses the pack's files on every core. One with a fault is left out, to be reported where it is named.
func parseBuiltIn() map[string]*yamldoc.Node {
	var (
		parsed  = map[string]*yamldoc.Node{}
		lock    sync.Mutex
		workers sync.WaitGroup
		queue   = make(chan *yamldoc.File, 256)
	)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for file := range queue {
				var d yamldoc.Decoder
				if root := d.Parse(file, yamldoc.Pos{}); d.Err() == nil {
					lock.Lock()
					parsed[file.Name] = root
					lock.Unlock()
				}
			}
		})
	}
	_ = fs.WalkDir(assets.Pack, "pack", func(name string, _ fs.DirEntry, _ error) error {
		if path.Ext(name) == ".yaml" {
			queue <- yamldoc.Embedded(assets.Pack, name)
		}
		return nil
	})
	close(queue)
	workers.Wait()
	return parsed
}
