package units

import (
	"encoding"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// reads checks what each text parses to, and that each bad text is refused with a message holding the given words.
func reads[T comparable, P interface {
	*T
	encoding.TextUnmarshaler
}](t *testing.T, good map[string]T, bad map[string]string) {
	t.Helper()
	for text, want := range good {
		var got T
		if err := P(&got).UnmarshalText([]byte(text)); err != nil || got != want {
			t.Errorf("%q = %v, %v; want %v", text, got, err, want)
		}
	}
	for text, want := range bad {
		if err := P(new(T)).UnmarshalText([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error %v; want one with %q", text, err, want)
		}
	}
}

func TestTimeForms(t *testing.T) {
	reads(t, map[string]Time{
		"1.5s": 72000, "250ms": 12000, "90t": 72000, "1:30": 90 * Second, "1:00:00.5": 3600*Second + 24000,
		"2": 96000, "010": 10 * Second, "1.5 S": 72000, ".5s": 24000, "1ms": 48, "0": 0,
	}, map[string]string{
		"": "not a time", "1,5s": "not a time", "1:60": "not a time", "1:-5": "not a time", "2min": "write 1.5s", ".nan": "not a time",
		"inf": "not a time", "0x10": "not a time", "-1s": "negative", "1e30": "2 hours",
	})
}

func TestTicks(t *testing.T) {
	for _, c := range []struct {
		time        Time
		nearest, up Tick
	}{{0, 0, 0}, {8 * Millisecond, 0, 1}, {9 * Millisecond, 1, 1}, {40 * Millisecond, 2, 3}, {Second, 60, 60}} {
		if c.time.Ticks() != c.nearest || c.time.TicksUp() != c.up {
			t.Errorf("%s is %d ticks, or %d rounded up; want %d and %d", c.time, c.time.Ticks(), c.time.TicksUp(), c.nearest, c.up)
		}
	}
	if got := Tick(76).Time().String(); got != "1.267s" {
		t.Errorf("76 ticks = %s", got)
	}
}

func TestNumbers(t *testing.T) {
	reads(t, map[string]Milli{"0.65": 650, "010": 10000, "-1e-3": -1, "0.0005": 1},
		map[string]string{"1,5": "use a point", "1_000": "not a number", ".nan": "not a number", "1e6": "the most is 100000"})
	reads(t, map[string]MM{"3.5": 3500, "2m": 2000, "2 m": 2000}, map[string]string{"20cm": `"20cm"`})
	reads(t, map[string]Angle{"-135": -135000}, map[string]string{"north": "not a number"})
}

func TestDecibels(t *testing.T) {
	reads(t, map[string]Decibels{"-3dB": -3, "+6 db": 6}, map[string]string{"0.5": "write 0.5dB", "loud": "like -3dB"})
	if got := Decibels(-7).Linear(); math.Abs(got-0.44668) > 1e-5 {
		t.Errorf("-7 dB = %v", got)
	}
}

func TestColors(t *testing.T) {
	reads(t, map[string]Color{"#FF0000": {1, 0, 0, 1}, "#00ff0033": {0, 1, 0, 0.2}},
		map[string]string{"ff0000": "#rrggbb", "#f00": "#rrggbb", "red": "not a colour"})
}

func TestHeadingIsExactAlongAxesAndDiagonals(t *testing.T) {
	for v, want := range map[Vec]Angle{{}: 0, {X: 5}: 0, {Y: 7}: 90, {X: -1}: -180, {Y: -9000}: -90, {X: 3, Y: 3}: 45, {X: -3, Y: -3}: -135} {
		if got := v.Heading(); got != want*Degree {
			t.Errorf("the heading of %v = %v, want %d", v, got.Float(), want)
		}
	}
}

func TestIntegerTrigonometryAgreesWithFloats(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, length := Angle(rapid.Int32Range(-720_000, 720_000).Draw(t, "angle")), MM(rapid.Int32Range(1, 500_000).Draw(t, "length"))
		v := a.Reach(length)
		if miss := math.Hypot(float64(v.X)-float64(length)*math.Cos(a.Radians()), float64(v.Y)-float64(length)*math.Sin(a.Radians())); miss > 1+float64(length)/1e4 {
			t.Fatalf("Reach = %v, which is %g mm out", v, miss)
		}
		if want := Angle(math.Atan2(float64(v.Y), float64(v.X)) * 180_000 / math.Pi); v.Heading().Apart(want) > 6 {
			t.Fatalf("Heading = %d, want %d", v.Heading(), want)
		}
	})
}

func TestLengths(t *testing.T) {
	v := Vec{X: 3000, Y: -4000, Z: 12000}
	if v.Ground() != 5000 || v.Length() != 13000 || !v.Within(5000) || v.Within(4999) {
		t.Errorf("%v: ground %d, length %d", v, v.Ground(), v.Length())
	}
}
