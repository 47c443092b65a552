package display

import (
	"reflect"
	"sync"
	"unsafe" // also for go:linkname
)

// queues is the head of Ebitengine's commandQueueManager. Ebitengine merges draws and has no counter of what is left,
// so its queue is read. TestQueuedCountsMergedDraws fails if a new version lays this out differently.
//
//go:linkname queues github.com/hajimehoshi/ebiten/v2/internal/graphicscommand.theCommandQueueManager
var queues struct {
	_       []unsafe.Pointer
	_       sync.Mutex
	current *[]interface{ NeedsSync() bool } // a queue starts with its commands
}

// Queued returns the draw calls that the graphics driver is about to be given, Ebitengine's own included, and their
// triangles. Call it from the game loop. Ending a frame or reading pixels empties the queue.
func Queued() (calls, triangles int) {
	if queues.current == nil {
		return 0, 0
	}
	for _, command := range *queues.current {
		regions := reflect.ValueOf(command).Elem().FieldByName("dstRegions")
		for i := 0; regions.IsValid() && i < regions.Len(); i++ {
			calls, triangles = calls+1, triangles+int(regions.Index(i).FieldByName("IndexCount").Int())/3
		}
	}
	return calls, triangles
}
