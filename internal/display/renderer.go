package display

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Software reports whether Mesa's software rasteriser is drawing, which is known by its threads. Call it from the game loop.
func Software() bool {
	threads, _ := filepath.Glob("/proc/self/task/*/comm")
	for _, thread := range threads {
		if name, _ := os.ReadFile(thread); strings.HasPrefix(string(name), "llvmpipe") {
			return true
		}
	}
	return false
}

// Renderer names the graphics library. Call it from the game loop.
func Renderer() string {
	var info ebiten.DebugInfo
	if ebiten.ReadDebugInfo(&info); Software() {
		return info.GraphicsLibrary.String() + " (llvmpipe, in software)"
	}
	return info.GraphicsLibrary.String()
}
