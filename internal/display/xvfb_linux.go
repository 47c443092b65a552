package display

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"strings"
	"syscall"
)

// startXvfb starts an X server with room for a window, on a free display number, and points DISPLAY at it.
func startXvfb(size image.Point) (stop func(), err error) {
	var log bytes.Buffer
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", max(size.X, 320), max(size.Y, 240)), "-nolisten", "tcp", "-noreset")
	server.Stderr = &log
	// Even a crash or a kill stops it. The signal follows the thread, and the main goroutine is locked to its own.
	server.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM, Setpgid: true}
	announced, err := server.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := server.Start(); errors.Is(err, exec.ErrNotFound) {
		return nil, errors.New("there is no display, and no Xvfb to stand in for one; " +
			"on Debian or Ubuntu, run: sudo apt install xvfb libgl1 libgl1-mesa-dri")
	} else if err != nil {
		return nil, fmt.Errorf("there is no display, and Xvfb did not start: %w", err)
	}
	stop = func() {
		_ = server.Process.Signal(syscall.SIGTERM) // it may have ended already
		_ = server.Wait()
	}
	number, err := bufio.NewReader(announced).ReadString('\n')
	if err == nil {
		err = os.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
	}
	if err != nil {
		stop()
		return nil, fmt.Errorf("there is no display, and Xvfb did not start: %s", bytes.TrimSpace(log.Bytes()))
	}
	return stop, nil
}
