package cull

import "math"

// A Skyline has so many bearings, between slopes of -widest and widest.
const (
	bearings = 1024
	widest   = 2
)

// Skyline is how high a crowd stands on each bearing. People move and have gaps in them, so it takes two, one behind the
// other, to hide anything. All its numbers are slopes from the eye: across, or up from level. Clear it before use.
type Skyline [bearings]struct{ foot, highest, second float32 }

// Clear removes everybody.
func (s *Skyline) Clear() {
	for i := range s {
		s[i].foot, s[i].highest, s[i].second = math.MaxFloat32, -math.MaxFloat32, -math.MaxFloat32
	}
}

// Add adds something upright. It covers the bearings from its left side up to, but not including, its right.
func (s *Skyline) Add(left, right, foot, top float32) {
	for i, end := max(bearing(left), 0), min(bearing(right), bearings); i < end; i++ {
		c := &s[i]
		if foot < c.foot {
			c.foot = foot
		}
		if top > c.highest {
			c.highest, c.second = top, c.highest
		} else if top > c.second {
			c.second = top
		}
	}
}

// Hides reports whether a rectangle is behind the crowd.
func (s *Skyline) Hides(left, right, foot, top float32) bool {
	from, to := bearing(left), bearing(right)
	if from < 0 || to >= bearings {
		return false
	}
	for _, c := range s[from : to+1] {
		if c.second < top || c.foot > foot {
			return false
		}
	}
	return true
}

func bearing(slope float32) int { return floor((slope + widest) * (bearings / (2 * widest))) }
