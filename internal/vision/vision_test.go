package vision

import (
	"math"
	"testing"
)

func TestWorkedContrasts(t *testing.T) {
	for grey, want := range map[byte]float64{0x76: 4.54, 0x77: 4.48, 0: 21, 0xff: 1} {
		if got := Contrast(OfPixel([]byte{grey, grey, grey}).Luminance(), 1); math.Abs(float64(got)-want) > 0.005 {
			t.Errorf("the grey %#x on white is %.3f:1, want %.2f", grey, got, want)
		}
	}
}

func TestWorkedSimulations(t *testing.T) {
	red, white := Light{1, 0, 0}, Light{1, 1, 1}
	for d, want := range map[Deficiency]string{Protanopia: "#6d5f00", Deuteranopia: "#a39000", Tritanopia: "#ff004e", Monochrome: "#7f7f7f", "none": "#ff0000"} {
		if got := d.See(red).Hex(); got != want {
			t.Errorf("red looks %s with %s, want %s", got, d, want)
		}
		if got := d.See(white).Hex(); got != "#ffffff" {
			t.Errorf("white looks %s with %s", got, d)
		}
	}
	// Blue is on the other side of the plane: the last column of B.
	if got, want := Tritanopia.See(Light{0, 0, 1}), (Light{0, 0.12320, 0.24796}); got != want {
		t.Errorf("blue looks %v with tritanopia, want %v", got, want)
	}
}

func TestBlackIsAHundredFromWhite(t *testing.T) {
	if got := Difference(Light{}, Light{1, 1, 1}, 1); math.Abs(got-100) > 0.01 {
		t.Errorf("got %v", got)
	}
}
