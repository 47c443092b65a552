package ink

import (
	"bytes"
	"image"
	"math/rand/v2"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/gputest"
	"github.com/v4preview/v4preview/internal/hudtest"
	"github.com/v4preview/v4preview/internal/units"
)

func TestMain(m *testing.M) { gputest.Main(m) }

// doodle is the numbers, from 0 to 1, that one random mark is made from.
type doodle [18]float32

func (d *doodle) draw(c *Canvas, tiles *ebiten.Image) {
	choose := func(i, n int) int { return int(d[i] * float32(n)) }
	at, size, color := P(d[0]*340-10, d[1]*220-10), 4+d[2]*50, units.Color{R: d[3], G: 1 - d[3], B: 0.5, A: 0.3 + 0.7*d[4]}
	b, far := B(at.X, at.Y, size, 1+d[5]*40), units.Color{R: d[6], A: d[6]}
	pen := [...]Pen{Flat(color), Down(b, color, far), Flat(color).Soft(d[6] * 12), Flat(color).Glow(d[6] * 12), Flat(color).Grain(d[6]), Flat(color).Lined(d[6])}[choose(7, 6)]
	mark := func() {
		switch choose(11, 7) {
		case 0:
			c.Rect(b, pen)
		case 1:
			c.Fill(Dart(at, d[12]*7, size), pen)
		case 2:
			c.Line(d[13]*14, pen, at, b.At(1, 0), at.Add(Dial(d[12]*7, size)))
		case 3:
			c.Loop(b.Round(d[12]*20), d[13]*9, pen)
		case 4:
			c.Icon([...]string{"skull", "reload", "rifle"}[choose(14, 3)], at, size, pen)
		case 5:
			c.Chart(Circle(at, size), &Chart{Tiles: tiles, Edition: 1 << 60, At: at, Focus: P(d[13], 1), Turn: d[12], Zoom: 9 + d[14]*9, Floor: color, Wall: far, Edge: color})
		default:
			font := [...]string{Sans, Vector, Pixel}[choose(14, 3)]
			c.Text([...]string{"Jig 1", "Jig 7"}[choose(12, 2)], at, Type{Font: font, Size: float32(12 + 8*choose(2, 3)), Color: color, Shadow: far, Tracking: float32(choose(15, 3))})
		}
	}
	c.Within(P(d[8], d[9]), 1, 0.5+d[10]/2, func() {
		if d[16] < 0.4 {
			c.Clip(B(at.X-d[17]*30, at.Y-d[16]*40, 34, 22), mark)
		} else {
			mark()
		}
	})
}

// Whatever changes from one frame to the next, the kept layer must end up as if all had been drawn afresh.
func TestKeptPixelsAreThoseOfDrawingEverything(t *testing.T) {
	gputest.Need(t)
	c, err := New()
	if err != nil {
		t.Fatal(err)
	}
	c.Icons = hudtest.Start(t, hudtest.Skirmish).Layouts.Get("stealth").Icons
	unmanaged := &ebiten.NewImageOptions{Unmanaged: true}
	dst, tiles := ebiten.NewImageWithOptions(image.Rect(7, 5, 327, 205), unmanaged), ebiten.NewImageWithOptions(image.Rect(0, 0, 2, 1), unmanaged)
	tiles.WritePixels([]byte{255, 0, 0, 255, 0, 0, 0, 255})
	random, doodles := rand.New(rand.NewPCG(3, 4)), make([]doodle, 14)
	for i := range len(doodles) * len(doodle{}) {
		doodles[i/len(doodle{})][i%len(doodle{})] = random.Float32()
	}
	all := func() {
		for i := range doodles {
			doodles[i].draw(c, tiles)
		}
	}
	take := func() []byte {
		pixels := make([]byte, 4*320*200)
		dst.ReadPixels(pixels)
		dst.Clear()
		return pixels
	}
	for frame := range 120 {
		for range frame % 9 {
			doodles[random.IntN(len(doodles))][random.IntN(len(doodle{}))] = random.Float32()
		}
		if frame%4 == 0 {
			doodles[0], doodles[frame%len(doodles)] = doodles[frame%len(doodles)], doodles[0]
		}
		c.Begin(dst)
		c.Keep(all)
		kept := take()
		var recording Recording
		c.Gather(dst.Bounds(), func() {
			c.Disc(P(1, 2), 9, Flat(units.Color{A: 1})) // so that the recording's points are not the first
			c.Record(&recording, all)
		})
		if c.Gather(dst.Bounds(), func() { c.Replay(&recording) }) {
			t.Fatalf("frame %d is said to change when it is replayed", frame)
		}
		if c.Lay(dst); !bytes.Equal(kept, take()) {
			t.Fatalf("frame %d differs when it is laid again", frame)
		}
		c.Gather(dst.Bounds(), func() {}) // which drops those marks
		c.Begin(dst)
		all()
		if c.Flush(); !bytes.Equal(kept, take()) || bytes.Count(kept, []byte{0}) == len(kept) {
			t.Fatalf("frame %d is empty, or differs from one drawn afresh", frame)
		}
	}
}

// A clip must cut marks off and change nothing else: not the pixels within it, nor the marks that follow.
func TestAClipOnlyCuts(t *testing.T) {
	gputest.Need(t)
	c, err := New()
	if err != nil {
		t.Fatal(err)
	}
	dst := ebiten.NewImageWithOptions(image.Rect(0, 0, 64, 64), &ebiten.NewImageOptions{Unmanaged: true})
	white := units.Color{R: 1, G: 1, B: 1, A: 1}
	picture := func(draw func()) *image.RGBA {
		if !c.Gather(dst.Bounds(), draw) {
			t.Error("a new picture is said to be no change")
		}
		dst.Clear()
		c.Lay(dst)
		pixels := image.NewRGBA(dst.Bounds())
		dst.ReadPixels(pixels.Pix)
		return pixels
	}
	marks := func() {
		c.Disc(P(20, 20), 18, Flat(white.Fade(0.5)))
		c.Text("Wig", P(4, 30), Type{Font: Sans, Size: 24, Color: white})
	}
	whole := picture(marks)
	cut := picture(func() {
		c.Clip(B(10, 0, 40, 26), func() { c.Clip(B(0, 12, 33, 50), marks) })
		c.Rect(B(50, 50, 9, 9), Flat(white))
	})
	for i := range 64 * 64 {
		at, want := image.Pt(i%64, i/64), 0
		if at.In(image.Rect(10, 12, 33, 26)) {
			want = int(whole.RGBAAt(at.X, at.Y).A)
		} else if at.In(image.Rect(50, 50, 59, 59)) {
			want = 255
		}
		if got := int(cut.RGBAAt(at.X, at.Y).A); got < want-1 || got > want+1 {
			t.Fatalf("the pixel at %v has an alpha of %d, want %d", at, got, want)
		}
	}
}
