package display

import (
	"iter"
	"os"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Software reports whether Mesa's software rasteriser is drawing, which is known by its threads. Call it from the game loop.
func Software() bool {
	for _, rasterises := range threads() {
		if rasterises {
			return true
		}
	}
	return false
}

// threads yields the id of each of the process's threads on Linux, and whether it is one of that rasteriser's.
func threads() iter.Seq2[int, bool] {
	return func(yield func(int, bool) bool) {
		tasks, _ := os.ReadDir("/proc/self/task")
		for _, task := range tasks {
			name, _ := os.ReadFile("/proc/self/task/" + task.Name() + "/comm")
			if id, err := strconv.Atoi(task.Name()); err == nil && !yield(id, strings.HasPrefix(string(name), "llvmpipe")) {
				return
			}
		}
	}
}

// Renderer names the graphics library. Call it from the game loop.
func Renderer() string {
	var info ebiten.DebugInfo
	if ebiten.ReadDebugInfo(&info); Software() {
		return info.GraphicsLibrary.String() + " (llvmpipe, in software)"
	}
	return info.GraphicsLibrary.String()
}
