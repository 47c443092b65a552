package paint

import (
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/rhythm"
	"github.com/v4preview/v4preview/internal/units"
)

// A line takes the upper row a moment before it is sung, or sooner if that is free, and stays a little after.
const (
	lyricHandover, lyricWarning, lyricStay = 200 * units.Millisecond, 2500 * units.Millisecond, 500 * units.Millisecond
	lyricMargin                            = 90
)

func lyricLines(f *frame) {
	g := &f.m.Gig
	if g.Pinned && g.Line != "" {
		f.lyricBand(1)
		f.Text(g.Line, ink.P(f.box.W/2, 52), f.lyricType(g.Line))
	}
	if g.Pinned || g.Chart == nil {
		return
	}
	lines, now := g.Chart.Lyrics, f.songTime()
	i := g.Chart.LyricsBy(now+lyricHandover) - 1
	if i < 0 || now > lines[i].Until()+lyricStay {
		i++
	}
	if i == len(lines) {
		return
	}
	l, came := &lines[i], lines[i].At-lyricWarning
	if i > 0 {
		came = max(came, min(lines[i-1].Until()+lyricStay, l.At-lyricHandover))
	}
	if now < came {
		return
	}
	rising, shows := dying(float32((now-came).Seconds()), 0.25), float32(1)
	if came == l.At-lyricWarning {
		shows = 1 - rising
	}
	followed := i+1 < len(lines) && lines[i+1].At-lyricWarning <= l.Until()+lyricStay
	if !followed {
		shows *= geom.Clamp(float32((l.Until() + lyricStay - now).Seconds()) / 0.25)
	}
	f.lyricBand(shows)
	f.Within(ink.Pt{}, 1, shows, func() {
		f.sing(l, now, ink.P(f.box.W/2, 54+20*rising))
		if followed {
			next := lines[i+1].Text
			face := f.font(24).In(lighter(f.theme.Muted, 0.45).Fade(geom.Clamp(1 - 8*rising))).Centred().Fit(f.box.W - 2*lyricMargin)
			face.Font = f.FontFor(next, face.Font)
			f.Text(next, ink.P(f.box.W/2, 92), face)
		}
	})
}

func (f *frame) lyricBand(opacity float32) {
	const fade = 200
	b, dark := f.box, f.theme.Panel.Fade(0.8*opacity)
	left, right := ink.B(0, 0, fade, b.H), ink.B(b.W-fade, 0, fade, b.H)
	f.Rect(left, ink.Across(left, dark.Fade(0), dark))
	f.Rect(ink.B(fade, 0, b.W-2*fade, b.H), ink.Flat(dark))
	f.Rect(right, ink.Across(right, dark, dark.Fade(0)))
}

// lyricType returns the largest type that a line fits in.
func (f *frame) lyricType(line string) ink.Type {
	face, room := f.font(42).Centred(), f.box.W-2*lyricMargin
	face.Font = f.FontFor(line, face.Font)
	for face.Size > 24 && f.Measure(line, face) > room {
		face.Size -= 6
	}
	return face.Fit(room)
}

// sing draws a line that is wiped as far as it has been sung, with a spark that hops from syllable to syllable.
func (f *frame) sing(l *rhythm.Lyric, now units.Time, at ink.Pt) {
	face := f.lyricType(l.Text)
	width := f.Measure(l.Text, face)
	var wiped, hop float32
	for _, s := range l.Syllables {
		if now <= s.From {
			break
		}
		share := geom.Clamp(float32(now-s.From) / float32(max(s.To-s.From, 1)))
		wiped, hop = geom.Mix(wiped, min(f.Measure(l.Text[:s.End], face), width), share), 4*share*(1-share)
	}
	sung := lighter(f.theme.Warning, 0.1)
	if now >= l.Until() {
		f.Text(l.Text, at, face.In(sung))
		return
	}
	f.Text(l.Text, at, face.Swept(sung, wiped))
	f.Fill(sparkle(ink.P(at.X-width/2+wiped, 14-6*hop), 8), ink.Flat(lighter(sung, 0.4)))
}
