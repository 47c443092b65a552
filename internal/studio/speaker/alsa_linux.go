package speaker

import "github.com/ebitengine/purego"

// hushALSA stops libasound, which oto tries after PulseAudio, from printing a dozen lines about a missing card.
// The cause still comes back as oto's error.
func hushALSA() {
	library, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY)
	if err != nil {
		return
	}
	if setHandler, err := purego.Dlsym(library, "snd_lib_error_set_handler"); err == nil {
		purego.SyscallN(setHandler, purego.NewCallback(func() {}))
	}
}
