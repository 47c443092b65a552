package units

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// ParseNumber reads a finite decimal number. 010 is ten; hexadecimal, NaN and infinity are not numbers.
func ParseNumber(s string) (float64, bool) {
	s = strings.TrimSpace(s)
	if strings.Trim(s, "0123456789+-.eE") != "" {
		return 0, false
	}
	v, err := strconv.ParseFloat(s, 64)
	return v, err == nil
}

// NotANumber explains why ParseNumber refused text.
func NotANumber(text string) error {
	if _, ok := ParseNumber(strings.Replace(text, ",", ".", 1)); ok {
		return fmt.Errorf("%q is not a number; use a point for decimals and no separator for thousands", text)
	}
	return fmt.Errorf("%q is not a number", text)
}

func parseThousandths(text string) (int32, error) {
	v, ok := ParseNumber(text)
	if !ok {
		return 0, NotANumber(text)
	}
	if math.Abs(v) > 100000 {
		return 0, fmt.Errorf("%s is too large; the most is 100000", text)
	}
	return int32(math.Round(v * 1000)), nil
}

// Milli is a ratio or a level in thousandths: the engine's form of a decimal number.
type Milli int32

// One is 1.0.
const One Milli = 1000

// Float converts to a plain number.
func (m Milli) Float() float64 { return float64(m) / 1000 }

// Of scales n by m, rounding toward zero.
func (m Milli) Of(n int32) int32 { return int32(int64(m) * int64(n) / 1000) }

// UnmarshalText reads a decimal number.
func (m *Milli) UnmarshalText(text []byte) error {
	v, err := parseThousandths(string(text))
	*m = Milli(v)
	return err
}

// Decibels is a gain; 0 leaves a level as it is.
type Decibels float64

// Linear returns the factor that the gain multiplies samples by.
func (d Decibels) Linear() float64 { return math.Pow(10, float64(d)/20) }

// InDecibels is the inverse of Linear. For 0 it gives minus infinity.
func InDecibels(factor float64) Decibels { return Decibels(20 * math.Log10(factor)) }

// Float returns the number of decibels.
func (d Decibels) Float() float64 { return float64(d) }

// UnmarshalText reads a gain such as -3dB. The unit is required, since 0.5 could mean half as loud.
func (d *Decibels) UnmarshalText(text []byte) error {
	number, found := strings.CutSuffix(strings.ToLower(strings.TrimSpace(string(text))), "db")
	v, ok := ParseNumber(number)
	switch {
	case !ok:
		return fmt.Errorf("%q is not a gain; write it like -3dB", text)
	case !found:
		return fmt.Errorf("a gain needs its unit; write %sdB", text)
	}
	*d = Decibels(v)
	return nil
}
