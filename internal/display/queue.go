package display

import (
	"image"
	"reflect"
	"sync"
	"unsafe" // also for go:linkname
)

// queues is the head of Ebitengine's commandQueueManager. Ebitengine merges draws and has no counter of what is left,
// so its queue is read. The tests fail if a new version lays this out differently.
//
//go:linkname queues github.com/hajimehoshi/ebiten/v2/internal/graphicscommand.theCommandQueueManager
var queues struct {
	_       []unsafe.Pointer
	_       sync.Mutex
	current *[]command // a queue starts with its commands
}

type command interface{ NeedsSync() bool }

// Queued returns the draw calls that the graphics driver is about to be given, Ebitengine's own included, and their
// triangles. Call it from the game loop. Ending a frame or reading pixels empties the queue.
func Queued() (calls, triangles int) {
	if queues.current == nil {
		return 0, 0
	}
	for _, c := range *queues.current {
		regions := regionsOf(c)
		for i := 0; regions.IsValid() && i < regions.Len(); i++ {
			calls, triangles = calls+1, triangles+int(regions.Index(i).FieldByName("IndexCount").Int())/3
		}
	}
	return calls, triangles
}

// SkipFill cancels the last command if it is a single rectangle, and reports whether it did. Before DrawFinalScreen
// Ebitengine fills the screen with black, and offers no way not to; a software rasteriser spends a seventh of a frame on it.
func SkipFill() bool {
	if queues.current == nil || len(*queues.current) == 0 {
		return false
	}
	regions := regionsOf((*queues.current)[len(*queues.current)-1])
	if !regions.IsValid() || regions.Len() != 1 || regions.Index(0).FieldByName("IndexCount").Int() != 6 {
		return false
	}
	scissor := regions.Index(0).FieldByName("Region")
	if !scissor.IsValid() || scissor.Type() != reflect.TypeFor[image.Rectangle]() {
		return false
	}
	*(*image.Rectangle)(scissor.Addr().UnsafePointer()) = image.Rectangle{}
	return true
}

// regionsOf returns the scissor rectangles of a command that draws, each with its count of indices.
func regionsOf(c command) reflect.Value { return reflect.ValueOf(c).Elem().FieldByName("dstRegions") }
