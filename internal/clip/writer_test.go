package clip

import (
	"bytes"
	"errors"
	"io"
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/units"
)

func written(t rapid.TB, blocks ...[]float32) []byte {
	var file bytes.Buffer
	w, err := NewWriter(&file, units.Time(len(slices.Concat(blocks...))/2))
	for _, block := range blocks {
		if err == nil {
			err = w.Write(block)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestWriterClamps(t *testing.T) {
	want := riff(format(tagPCM, 2, 48000, 24), chunk("data", []byte{
		0xff, 0xff, 0x7f, 0, 0, 0x80, 0xff, 0xff, 0x7f, 0, 0, 0x80, 0, 0, 0x40, 0, 0, 0,
	}))
	copy(want[4:], little(uint32(len(want)-8)))
	if got := written(t, []float32{1, -1, 300, -300, 0.5, float32(math.NaN())}); !bytes.Equal(got, want) {
		t.Errorf("got  % x\nwant % x", got, want)
	}
}

func TestWriterRoundTrips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		frames := rapid.IntRange(1, 50).Draw(t, "frames")
		samples := rapid.SliceOfN(rapid.Float32Range(-1, 0.9999), 2*frames, 2*frames).Draw(t, "samples")
		split := rapid.IntRange(0, len(samples)).Draw(t, "split")
		got, err := Decode(written(t, samples[:split], samples[split:]))
		if err != nil {
			t.Fatal(err)
		}
		const halfStep = 1.0 / (1 << 24)
		if diff := cmp.Diff(&Clip{Rate: 48000, Channels: 2, Samples: samples}, got, cmpopts.EquateApprox(0, halfStep)); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestWriterRefusesWhatItsHeaderCannotSay(t *testing.T) {
	if _, err := NewWriter(io.Discard, 5*3600*units.Second); err == nil {
		t.Error("five hours were accepted")
	}
	w, err := NewWriter(io.Discard, 1)
	if err != nil {
		t.Fatal(err)
	}
	if err := w.Write(make([]float32, 4)); err == nil {
		t.Error("two frames went into a file of one")
	}
}

// disk is a writer with that many bytes free.
type disk int

func (d *disk) Write(b []byte) (int, error) {
	if *d -= disk(len(b)); *d < 0 {
		return 0, io.ErrShortWrite
	}
	return len(b), nil
}

func TestWriterReportsAFullDisk(t *testing.T) {
	for _, free := range []disk{10, 46} {
		w, err := NewWriter(&free, 1)
		if err == nil {
			err = w.Write(make([]float32, 2))
		}
		if !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("got %v", err)
		}
	}
}
