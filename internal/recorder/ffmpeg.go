package recorder

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// ffmpeg is one run of that program.
type ffmpeg struct {
	*exec.Cmd
	said complaint
}

// newFFmpeg prepares a run in a folder. The line is split at spaces, so it must hold none of a user's text.
// The program is in a process group of its own, where a terminal's Ctrl+C does not reach it.
func newFFmpeg(ctx context.Context, folder, line string) *ffmpeg {
	// Without -xerror, a failure to write the end of a file leaves the status at 0.
	f := &ffmpeg{Cmd: exec.CommandContext(ctx, "ffmpeg", strings.Fields("-hide_banner -nostdin -loglevel error -xerror -y "+line)...)}
	f.Dir, f.Stderr, f.SysProcAttr = folder, &f.said, ownGroup()
	f.Env = append(os.Environ(), "SVT_LOG=1") // errors only, from the AV1 encoder
	return f
}

// explain adds what the program said to the error that it ended with. It returns nil for nil.
func (f *ffmpeg) explain(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, exec.ErrNotFound):
		return errors.New("video needs ffmpeg, which is not on the PATH; on Debian or Ubuntu, run: sudo apt install ffmpeg\n" +
			"Sound (.wav) and frames (.png, .exr, .dpx) need no ffmpeg")
	case len(f.said) == 0:
		return fmt.Errorf("ffmpeg failed (%w)", err)
	}
	lines := slices.Compact(strings.Split(strings.TrimSpace(string(f.said)), "\n"))
	return fmt.Errorf("ffmpeg failed (%w): %s", err, strings.Join(lines, "\n  "))
}

func (f *ffmpeg) run() error { return f.explain(f.Run()) }

// needEncoders refuses an ffmpeg that lacks any of them.
func needEncoders(ctx context.Context, encoders ...string) error {
	f := newFFmpeg(ctx, "", "-encoders")
	list, err := f.Output()
	if err != nil {
		return f.explain(err)
	}
	var faults []error
	for _, name := range encoders {
		if !strings.Contains(string(list), " "+name+" ") {
			faults = append(faults, fmt.Errorf("%s has no %s encoder; install a full build of ffmpeg, or choose another format or --codec", f.Path, name))
		}
	}
	return errors.Join(faults...)
}

// complaint keeps the start of what is written to it, which is where the cause is.
type complaint []byte

func (c *complaint) Write(text []byte) (int, error) {
	const longest = 2000
	*c = append(*c, text[:min(len(text), longest-len(*c))]...)
	return len(text), nil
}
