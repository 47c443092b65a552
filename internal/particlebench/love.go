package particlebench

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/v4preview/v4preview/internal/display"
)

// love is LÖVE, running love/main.lua.
type love struct {
	version  string
	requests io.Writer
	replies  *bufio.Reader
}

// withLove calls use while LÖVE runs from the workload's folder. On Linux with no display, it has a private one.
func withLove(dir string, use func(*love) error) error {
	const side, patience = 64, 5 * time.Minute
	program, err := exec.LookPath("love")
	if err != nil {
		return errors.New("love is not on the PATH; on Debian or Ubuntu, run: sudo apt install love")
	}
	return display.With(image.Pt(side, side), func() error {
		ctx, cancel := context.WithTimeout(context.Background(), patience)
		defer cancel()
		return converse(exec.CommandContext(ctx, program, filepath.Join(dir, "love")), use)
	})
}

func converse(cmd *exec.Cmd, use func(*love) error) error {
	var log bytes.Buffer
	cmd.Stderr = &log
	requests, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	replies, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	l := &love{requests: requests, replies: bufio.NewReader(replies)}
	if _, err = fmt.Fscanln(l.replies, &l.version); err == nil {
		err = use(l)
	}
	_ = requests.Close() // which ends it, if it has not ended already
	if ended := cmd.Wait(); ended != nil {
		return fmt.Errorf("love failed (%w): %s", ended, bytes.TrimSpace(log.Bytes()))
	}
	return err
}

// turn runs some frames, and returns the nanoseconds for one particle in one.
func (l *love) turn(frames int) (cost float64, err error) {
	var alive int
	if _, err = fmt.Fprintln(l.requests, frames); err == nil {
		_, err = fmt.Fscanln(l.replies, &cost, &alive)
	}
	switch {
	case err != nil:
		return 0, fmt.Errorf("love did not answer: %w", err)
	case alive != particles:
		return 0, fmt.Errorf("love has %d particles alive, not %d", alive, particles)
	}
	return cost, nil
}
