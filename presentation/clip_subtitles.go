package presentation

import (
	"slices"

	"github.com/v4preview/v4preview/hud"
)

// clipSubtitles lists the lines that a scene's clips show, each for the ticks that it is on the screen.
func (s *Scene) clipSubtitles() (all []hud.Subtitle) {
	if s.edit == nil {
		return nil
	}
	var p projector
	for m := range s.moments() {
		for _, line := range (Frame{now: m, next: m, time: m.time(), clips: p.picture(m)}).clipLines() {
			i := slices.IndexFunc(all, func(l hud.Subtitle) bool {
				return l.End >= m.time() && l.Text == line.Text && l.Speaker == line.Speaker
			})
			if i < 0 {
				line.Start, line.Held, line.Cut = m.time(), 0, 0
				i, all = len(all), append(all, line)
			}
			all[i].End = m.until()
		}
	}
	return all
}

// clipLines returns what is being said in the clips that have subtitles.
func (f Frame) clipLines() (lines []hud.Subtitle) {
	for _, c := range f.Clips() {
		if at := c.Frame.time; c.Subtitles {
			over := func(l hud.Subtitle) bool { return at < l.Start || at >= l.End || (l.Cut > 0 && at >= l.Cut) }
			lines = slices.Concat(lines, slices.DeleteFunc(c.Frame.now.appendSpoken(nil), over), c.Frame.clipLines())
		}
	}
	return lines
}
