// Package access declares the accessibility options. Each is a setting of a scene, a row of the settings screen and a flag.
package access

// Options are those that change only what is seen and heard.
type Options struct {
	Reading
	Colour
	Comfort
}

// Usual returns the defaults.
func Usual() *Options { return &Options{Reading: usualReading(), Colour: usualColour()} }
