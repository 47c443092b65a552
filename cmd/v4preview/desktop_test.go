package main

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/internal/units"
)

// patience bounds every wait. Only a failure takes that long.
const patience = 60 * time.Second

const toneHertz = 440

// desktop is an X server and a sound server of a test's own, so that its keys and sounds disturb nobody.
// A test that mostly waits runs in parallel. One that needs its sound unbroken does not.
type desktop struct {
	t           *testing.T
	dir         string
	env         []string
	xvfb, pulse *process
}

type process struct {
	*exec.Cmd
	stderr bytes.Buffer
	ended  chan struct{}
}

func (p *process) stop() {
	_ = p.Process.Signal(syscall.SIGTERM) // it may have ended already
	<-p.ended
}

// newDesktop has a display, and no sound device until startSound.
func newDesktop(t *testing.T) *desktop {
	needTools(t, "Xvfb", "xdotool", "pulseaudio", "parec")
	dir, err := os.MkdirTemp("", "v4p") //nolint:usetesting // t.TempDir can be too long for a socket's name
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(dir) })
	d := &desktop{t: t, dir: dir, env: []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + dir, "XDG_RUNTIME_DIR=" + dir, "DBUS_SESSION_BUS_ADDRESS=disabled:",
		"PULSE_SERVER=unix:" + dir + "/pulse.sock", "ALSA_CONFIG_PATH=" + os.DevNull,
	}}
	server := d.command("Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-fbdir", dir, "-nolisten", "tcp", "-noreset")
	announced, err := server.StdoutPipe()
	d.check(err)
	d.xvfb = d.start(server)
	number, err := bufio.NewReader(announced).ReadString('\n')
	d.check(err)
	d.env = append(d.env, "DISPLAY=:"+strings.TrimSpace(number))
	return d
}

func (d *desktop) check(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env = d.dir, d.env
	return cmd
}

func (d *desktop) start(cmd *exec.Cmd) *process {
	p := &process{Cmd: cmd, ended: make(chan struct{})}
	cmd.Stderr = &p.stderr
	d.check(cmd.Start())
	go func() {
		_ = cmd.Wait() // ProcessState has the outcome
		close(p.ended)
	}()
	d.t.Cleanup(func() {
		if p.stop(); d.t.Failed() {
			d.t.Logf("%s said: %s", cmd.Args[0], &p.stderr)
		}
	})
	return p
}

func (d *desktop) await(what string, met func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(patience); !met(); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// startSound starts the sound server, and captures all that it plays.
func (d *desktop) startSound() {
	d.pulse = d.start(d.command("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1",
		"-L", "module-null-sink sink_name=out rate=48000 format=float32le norewinds=1",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+d.dir+"/pulse.sock"))
	d.await("the sound server", func() bool { return d.command("pactl", "info").Run() == nil })
	capture, err := os.Create(filepath.Join(d.dir, "heard.raw"))
	d.check(err)
	defer capture.Close()
	parec := d.command("parec", "-d", "out.monitor", "--format=float32le", "--rate=48000", "--channels=2", "--latency-msec=50")
	parec.Stdout = capture
	d.start(parec)
	d.awaitGain("the capture to start", 0)
}

// heard returns the end of the capture, or all of it if it is shorter.
func (d *desktop) heard(last units.Time) []float32 {
	data, err := os.ReadFile(filepath.Join(d.dir, "heard.raw"))
	d.check(err)
	frames := units.Time(len(data) / 8)
	samples := make([]float32, 2*min(frames, last))
	_, err = binary.Decode(data[8*max(frames-last, 0):], binary.LittleEndian, samples)
	d.check(err)
	return samples
}

// awaitGain waits for the tone to have held a level for a while.
func (d *desktop) awaitGain(what string, gain float64) {
	d.t.Helper()
	const while = 400 * units.Millisecond
	d.await(what, func() bool {
		samples := d.heard(while)
		for i := range len(samples) / 2 {
			if g := testtone.Gain(samples, i); g < gain-0.01 || g > gain+0.01 {
				return false
			}
		}
		return len(samples) == int(2*while)
	})
}

// play starts a scene, which may use tone.wav, in a window.
func (d *desktop) play(scene string, flags ...string) *process {
	d.check(testtone.Write(filepath.Join(d.dir, "tone.wav"), toneHertz, 2*units.Second))
	d.check(os.WriteFile(filepath.Join(d.dir, "scene.yaml"), []byte(scene), 0o666))
	return d.start(d.command("v4preview", append([]string{"play", "scene.yaml", "--size", "480x270"}, flags...)...))
}

// finish waits for a process to end with a status, and returns its standard error.
func (d *desktop) finish(p *process, want status) string {
	d.t.Helper()
	select {
	case <-p.ended:
	case <-time.After(patience):
		d.t.Fatal("it did not end")
	}
	if got := p.ProcessState.ExitCode(); got != int(want) {
		d.t.Fatalf("exit status %d, want %d", got, want)
	}
	return p.stderr.String()
}

func (d *desktop) xdotool(args ...string) string {
	d.t.Helper()
	out, err := d.command("xdotool", args...).CombinedOutput()
	if err != nil {
		d.t.Fatalf("xdotool %q: %v: %s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

// screen returns all the pixels of the display.
func (d *desktop) screen() string {
	data, err := os.ReadFile(filepath.Join(d.dir, "Xvfb_screen0"))
	d.check(err)
	return string(data)
}
