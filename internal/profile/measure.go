package profile

import (
	"errors"
	"fmt"
	"image"
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/units"
)

// The largest frame, either way up.
const longestSide, shortestSide = 7680, 4320

// Size is that of a frame, in pixels. It can be a flag.
type Size image.Point

// Fits reports whether a frame so many times larger each way is within the limit.
func (s Size) Fits(times int) bool {
	return max(s.X, s.Y) <= longestSide/times && min(s.X, s.Y) <= shortestSide/times
}

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.X, s.Y) }

// Type names the flag's value in help.
func (*Size) Type() string { return "WxH" }

// UnmarshalText is Set.
func (s *Size) UnmarshalText(text []byte) error { return s.Set(string(text)) }

// Set reads 1280x720.
func (s *Size) Set(text string) error {
	width, height, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x")
	// Atoi gives 0 for what is not a number, and the largest int for one too large to hold.
	s.X, _ = strconv.Atoi(strings.TrimSpace(width))
	s.Y, _ = strconv.Atoi(strings.TrimSpace(height))
	switch {
	case s.X < 1 || s.Y < 1:
		return errors.New("write the width and height in pixels, like 1280x720")
	case !s.Fits(1):
		return fmt.Errorf("the limit is %dx%d, either way up", longestSide, shortestSide)
	}
	return nil
}

// Rate is so many frames in so many seconds, in lowest terms. It can be a flag.
type Rate struct{ Frames, Seconds int64 }

const fastestRate = 240

var rateSpelling = regexp.MustCompile(`^([1-9]\d{0,5}/[1-9]\d{0,4}|\d{1,6}(\.\d{1,3})?)$`)

// PerSecond returns the frames in a second.
func (r Rate) PerSecond() float64 { return float64(r.Frames) / float64(r.Seconds) }

// Start returns when a frame starts, to the nearest sample. The first is frame 0. No error builds up.
func (r Rate) Start(frame int) units.Time {
	return units.Time((int64(frame)*r.Seconds*units.SampleRate + r.Frames/2) / r.Frames)
}

// Count returns how many frames start within a length.
func (r Rate) Count(length units.Time) int {
	n := int(int64(length) * r.Frames / (r.Seconds * units.SampleRate))
	if r.Start(n) < length {
		n++
	}
	return n
}

func (r Rate) String() string {
	if r.Seconds <= 1 {
		return strconv.FormatInt(r.Frames, 10)
	}
	return fmt.Sprintf("%d/%d", r.Frames, r.Seconds)
}

// Type names the flag's value in help.
func (*Rate) Type() string { return "N" }

// UnmarshalText is Set.
func (r *Rate) UnmarshalText(text []byte) error { return r.Set(string(text)) }

// Set reads 24, 12.5 or 30000/1001. The usual roundings of television's rates, such as 29.97, stand for the exact ones.
func (r *Rate) Set(text string) error {
	if text = strings.TrimSpace(text); !rateSpelling.MatchString(text) {
		return errors.New("write the frames in a second like 24, 29.97 or 30000/1001")
	}
	ratio, _ := new(big.Rat).SetString(text)
	*r = Rate{ratio.Num().Int64(), ratio.Denom().Int64()}
	if r.PerSecond() < 1 || r.PerSecond() > fastestRate {
		return fmt.Errorf("a second holds from 1 to %d frames", fastestRate)
	}
	for _, whole := range [...]int64{24, 30, 48, 60, 120} {
		if exact := (Rate{whole * 1000, 1001}); !strings.Contains(text, "/") && math.Abs(exact.PerSecond()-r.PerSecond()) < 0.005 {
			*r = exact
		}
	}
	return nil
}
