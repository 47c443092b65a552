package paint

import (
	"strconv"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
)

// announcement returns the banner's words, and how many seconds they stay. The first breather has none.
func (s *siege) announcement() (title, detail string, seconds float32) {
	v := s.waves
	wave := strconv.Itoa(v.Number.Now)
	switch v.Phase.Now {
	case engine.Won:
		return "VICTORY", caps(v.Variant) + " WON", 6
	case engine.Lost:
		return "DEFEAT", "ON WAVE " + wave, 6
	case engine.Breather:
		if v.Number.Now > 1 {
			return "CLEARED", "NEXT WAVE IN " + strconv.Itoa(v.Countdown()), 2
		}
		return "", "", 0
	}
	title, detail = "WAVE "+wave, figure(v.Muster.Count)+" INCOMING"
	if v.Number.Now == v.Total && v.Total > 1 {
		title = "LAST WAVE"
	}
	if v.Muster.Elites > 0 && !s.compact {
		detail += ", " + figure(v.Muster.Elites) + " ELITE"
	}
	return title, detail, 2.4
}

// banner opens from its middle, with chevrons that close on its title.
func (s *siege) banner() {
	title, detail, seconds := s.announcement()
	age := s.age(s.waves.Began)
	if age >= seconds {
		return
	}
	opened, color, middle := eased(age/0.35), s.mood(), s.box.W/2
	s.Within(ink.Pt{}, 1, geom.Clamp(age/0.12)*geom.Smooth(seconds, seconds-0.3, age), func() {
		plate := s.box.Centre(s.box.W*(0.7+0.3*opened), s.box.H).Inset(1)
		s.ground(plate)
		large := s.words(s.by(54, 48)).Centred()
		base := s.by(66, 56)
		half := s.Text(title, ink.P(middle, base), large.Fit(plate.W-2*s.margin)) / 2
		s.Text(detail, ink.P(middle, s.box.H-s.by(22, 18)), s.captionType(22).Centred().Fit(plate.W-2*s.margin))
		for _, side := range [...]float32{-1, 1} {
			for _, i := range [...]float32{0, 1, 2} {
				at := ink.P(middle+side*(half+24+15*i+s.shaking(40*(1-eased(age/0.7)))), base-s.CapHeight(large)/2)
				if plate.Depth(at) > s.margin {
					s.Line(5, ink.Flat(color.Fade(1-0.3*i)), at.By(side*10, -15), at, at.By(side*10, 15))
				}
			}
		}
	})
}
