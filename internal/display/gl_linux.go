package display

import (
	"os"

	"github.com/ebitengine/purego"
)

// preferGLX makes Ebitengine use desktop OpenGL where it is installed, and not OpenGL ES. Under ES, Mesa's software
// rasteriser sends each frame to the X server through its socket and not through shared memory, which takes 10 ms longer
// at 1280x720. The variable is Ebitengine's only switch for this.
func preferGLX() {
	const name = "SteamEnv"
	if _, set := os.LookupEnv(name); set {
		return
	}
	if _, err := purego.Dlopen("libGL.so.1", purego.RTLD_LAZY|purego.RTLD_GLOBAL); err == nil {
		_ = os.Setenv(name, "1") // it fails only for a bad name
	}
}

// ReturnFreedMemory gives back to the system what the driver has freed, as after compiling shaders. Without the GNU library
// it does nothing.
func ReturnFreedMemory() {
	if trim, err := purego.Dlsym(purego.RTLD_DEFAULT, "malloc_trim"); err == nil {
		purego.SyscallN(trim, 0)
	}
}

// KeepFreedMemory stops the C library from giving back, after each frame, the megabytes that a software rasteriser will
// ask for again in the next. Faulting them in takes 2 ms a frame. Without the GNU library it does nothing.
func KeepFreedMemory() {
	const trimThreshold, mmapThreshold = -1, -3 // as malloc.h numbers them
	if mallopt, err := purego.Dlsym(purego.RTLD_DEFAULT, "mallopt"); err == nil {
		var set func(option, bytes int32) int32
		purego.RegisterFunc(&set, mallopt)
		set(trimThreshold, 12<<20)
		set(mmapThreshold, 4<<20)
	}
}
