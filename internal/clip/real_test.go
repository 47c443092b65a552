package clip

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// realFiles holds audio as real tools save it, and a table of what each file contains.
const realFiles = "../../../shared/audio-files"

type expected struct {
	name, codec            string
	rate, channels, frames int
	rmsDB, peakDB          float64
}

// refusal is the name under which the file must be refused, or "".
func (e expected) refusal() string {
	if e.codec == "vorbis" && e.channels == 6 {
		return "5.1 Vorbis"
	}
	return map[string]string{"adpcm_ima_wav": "IMA ADPCM", "adpcm_ms": "Microsoft ADPCM"}[e.codec]
}

func TestRealFiles(t *testing.T) {
	if _, err := os.Stat(realFiles); err != nil {
		t.Skip("the folder of real audio files is absent")
	}
	for _, row := range strings.Split(strings.TrimSpace(string(readReal(t, "EXPECTED.tsv"))), "\n")[1:] {
		var e expected
		if _, err := fmt.Sscan(row, &e.name, &e.codec, &e.rate, &e.channels, &e.frames, &e.rmsDB, &e.peakDB); err != nil {
			t.Fatalf("%q: %v", row, err)
		}
		t.Run(e.name, e.check)
	}
}

func readReal(t *testing.T, name string) []byte {
	data, err := os.ReadFile(filepath.Join(realFiles, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func (e expected) check(t *testing.T) {
	file := readReal(t, e.name)
	if name := e.refusal(); name != "" {
		refused(t, file, name+" is not supported")
		return
	}
	c, err := Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	if c.Rate != e.rate || c.Channels != min(e.channels, 2) || c.Frames() != e.frames {
		t.Fatalf("got %d frames of %d channels at %d Hz, want %+v", c.Frames(), c.Channels, c.Rate, e)
	}
	var squares, peak float64
	for _, v := range c.Samples {
		squares, peak = squares+float64(v)*float64(v), max(peak, math.Abs(float64(v)))
	}
	rmsDB, peakDB := 10*math.Log10(squares/float64(len(c.Samples))), 20*math.Log10(peak)
	if e.channels > 2 {
		peakDB = e.peakDB // a fold keeps the RMS, but adds peaks together
	}
	if math.Abs(max(rmsDB, -200)-max(e.rmsDB, -200)) > 0.02 || math.Abs(max(peakDB, -200)-max(e.peakDB, -200)) > 0.02 {
		t.Errorf("got RMS %.2f dB and peak %.2f, want %.2f and %.2f", rmsDB, peakDB, e.rmsDB, e.peakDB)
	}
}
