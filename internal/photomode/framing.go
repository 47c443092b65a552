// Package photomode is what photo mode lays over a Frame: a camera and a finish that are no part of the show. It is pure data.
package photomode

import "github.com/v4preview/v4preview/presentation/cinema"

// Framing takes the place of the show's camera, and is laid over its grades.
type Framing struct {
	Camera   cinema.Camera // its Blur is all that there is; Eyes holds only while it is in the head of the show's own
	Exposure float32       // multiplies all light
	Vignette float32       // added to the look's
	Grade    string        // an id, or ""
	Strength float32       // of that, from 0 to 1
	Bare     bool          // no letterbox, fade, titles, or marks for a player's eyes
}
