package profile

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/units"
)

func TestRatesAreReadExactly(t *testing.T) {
	for text, want := range map[string]string{
		"24": "24", "\t60": "60", "030": "30", "12.5": "25/2", "50/2": "25", "30000/1001": "30000/1001", "2997/100": "2997/100",
		"29.97": "30000/1001", "23.976": "24000/1001", "23.98": "24000/1001", "59.94": "60000/1001", "29.9": "299/10",
		"0": "from 1 to 240", "241": "from 1 to 240", "1/2": "from 1 to 240",
		"": "like 24", "30/0": "like 24", "-30": "like 24", "1e9": "like 24", "NaN": "like 24", "30fps": "like 24",
	} {
		var r Rate
		if err := r.Set(text); err == nil && r.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v and %v, want %s", text, r, err, want)
		}
	}
}

func TestFramesDoNotDrift(t *testing.T) {
	ntsc := Rate{30000, 1001}
	if got := [...]units.Time{ntsc.Start(1), ntsc.Start(2), ntsc.Start(210000)}; got != [...]units.Time{1602, 3203, 7007 * units.Second} {
		t.Errorf("frames 1, 2 and 210,000 start at samples %d", got)
	}
	rapid.Check(t, func(t *rapid.T) {
		seconds := rapid.Int64Range(1, 1001).Draw(t, "seconds")
		r := Rate{rapid.Int64Range(seconds, fastestRate*seconds).Draw(t, "frames"), seconds}
		length := units.Time(rapid.Int64Range(1, 1<<32).Draw(t, "length"))
		if n := r.Count(length); r.Start(n-1) >= length || r.Start(n) < length || r.Count(r.Start(n)) != n {
			t.Fatalf("%d frames do not just cover it", n)
		}
	})
}

func TestTheLargestSizeHoldsEitherWayUp(t *testing.T) {
	for text, fits := range map[string]bool{
		"7680x4320": true, "4320X7680": true, "1×1": true,
		"4321x4321": false, "2x7681": false, "0x9": false, "1280": false, "99999999999999999999x2": false,
	} {
		if err := new(Size).Set(text); (err == nil) != fits {
			t.Errorf("%s: %v", text, err)
		}
	}
}
