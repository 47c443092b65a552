package mixbench

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/units"
)

// The workload: looping, placed mono voices, each at a pitch of its own, mixed to 48 kHz stereo.
const (
	buffers      = 16
	sourceRate   = 44100
	sourceFrames = 2 * sourceRate
	seconds      = 30               // of output
	turn         = 2 * units.Second // a whole number of the peer's blocks
)

// source is one voice of the workload.
type source struct {
	buffer, firstFrame int
	pitch, gain        float64
	angle              float64 // in radians, on a circle of a metre about the listener
}

func sources(count int) []source {
	const goldenAngle = 2.399963
	all, n := make([]source, count), float64(count)
	for i := range all {
		all[i] = source{i % buffers, i * 7919 % sourceFrames, 0.8 + 0.45*(float64(i)+0.5)/n, 0.25 / math.Sqrt(n), float64(i) * goldenAngle}
	}
	return all
}

// noise returns the buffers: white noise at full scale, from a fixed seed.
func noise() (all [buffers][]float32) {
	state := uint32(1)
	for b := range all {
		all[b] = make([]float32, sourceFrames)
		for i := range all[b] {
			state = state*1664525 + 1013904223
			all[b][i] = float32(int32(state)) / (1 << 31)
		}
	}
	return all
}

// writeScene writes the workload into a folder as a user would, and returns the scene's file.
func writeScene(dir string, voices int) (string, error) {
	var scene strings.Builder
	fmt.Fprintf(&scene, "cell: stealth\nduration: %ds\nsettings: {voices: %d}\n", seconds, voices)
	scene.WriteString("actors: [{id: ears, kind: operative, pos: [16, 16]}]\nsounds:\n")
	for b, samples := range noise() {
		fmt.Fprintf(&scene, "  noise%d: {file: noise%[1]d.wav, loop: true, radius: 1000}\n", b)
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprintf("noise%d.wav", b)), floatWAV(samples), 0o600); err != nil {
			return "", err
		}
	}
	scene.WriteString("script:\n")
	for _, s := range sources(voices) {
		fmt.Fprintf(&scene, "  - {at: 0, do: sound, id: noise%d, skip: %f, pitch: %f, volume: %f, pos: [%.3f, %.3f]}\n",
			s.buffer, float64(s.firstFrame)/sourceRate, s.pitch, s.gain, 16+math.Cos(s.angle), 16+math.Sin(s.angle))
	}
	name := filepath.Join(dir, "scene.yaml")
	return name, os.WriteFile(name, []byte(scene.String()), 0o600)
}

func floatWAV(samples []float32) []byte {
	const floats, mono, width = 3, 1, 4
	le := binary.LittleEndian
	chunk := func(name string, body []byte) []byte {
		return append(le.AppendUint32([]byte(name), uint32(len(body))), body...)
	}
	// Append fails only for a type of no fixed size.
	format, _ := binary.Append(nil, le, []uint32{floats | mono<<16, sourceRate, sourceRate * width, width | 8*width<<16})
	data, _ := binary.Append(nil, le, samples)
	return chunk("RIFF", slices.Concat([]byte("WAVE"), chunk("fmt ", format), chunk("data", data)))
}
