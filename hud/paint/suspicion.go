package paint

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/vision"
)

const alarmPeriod = 600 * units.Millisecond

func share(m engine.Meter) float32 { return float32(m) / float32(engine.Full) }

// mindColor is the colour of a state of mind, blending from the one before.
func (f *frame) mindColor(state hud.Value[engine.Awareness], calm units.Color) units.Color {
	return f.awareness(state.Was, calm).Mix(f.awareness(state.Now, calm), f.since(state.Changed, 0.2))
}

// pinSpot returns where a guard's pin of some scale goes, and how much of it shows there.
func (f *frame) pinSpot(w hud.Watcher, scale float32) (at ink.Pt, shows float32) {
	return f.spot(f.headOf(w).Raised(0.25), 34*scale, 42*scale)
}

// headOf returns where a watcher's head is between the two ticks.
func (f *frame) headOf(w hud.Watcher) geom.Vec {
	for _, next := range f.view.Next.Suspicion.Watchers {
		if next.Actor == w.Actor {
			return f.between(w.Head, next.Head)
		}
	}
	return w.Head
}

func guardMarks(f *frame) {
	for _, w := range f.m.Suspicion.Watchers {
		at, inView := f.pinSpot(w, 1)
		shown := f.tween(w.Shown)
		f.Within(at, 0.7+0.3*shown+0.3*f.kick(w.State.Changed, 0.4), shown*inView, func() { f.guardMark(w) })
	}
}

// guardMark is a pin that fills from its point.
func (f *frame) guardMark(w hud.Watcher) {
	color := f.mindColor(w.State, f.theme.Text)
	pin := func(size float32) []ink.Pt {
		outline := []ink.Pt{{X: -0.62, Y: -1}, {X: 0.62, Y: -1}, {X: 0.82, Y: -0.8}, {X: 0.82, Y: 0.42}, {Y: 1.25}, {X: -0.82, Y: 0.42}, {X: -0.82, Y: -0.8}}
		for i := range outline {
			outline[i] = outline[i].Mul(size)
		}
		return outline
	}
	level, inner := share(w.Level), pin(17)
	f.Fill(pin(21), ink.Flat(f.theme.Panel.Fade(0.8)).Soft(5))
	if w.State.Now == engine.Alert {
		f.Loop(pin(21), 2, ink.Flat(color.Fade(0.2+0.35*f.beat(alarmPeriod))).Glow(8))
	}
	f.Loop(pin(21), 2, ink.Flat(color))
	if w.State.Now == engine.Alert || w.State.Now == engine.Suspicious {
		f.Fill(inner, ink.Flat(black(0.7))) // for its white sign, whatever the theme's panel
	}
	surface := geom.Mix(17*1.25, -17, level)
	if f.stark() && (w.State.Now == engine.Alert || w.State.Now == engine.Suspicious) { // the sign stands on the plate, and the level rises about it
		f.Fill(ink.Below(pin(21), surface*21/17), ink.Flat(color))
		inner, color = pin(15), f.theme.Panel
		surface = -17
	}
	switch w.State.Now {
	case engine.Alert:
		f.Fill(ink.Below(inner, surface), ink.Flat(color))
		f.Icon("bang", ink.P(0, -1), 25, ink.Flat(white(1)))
	case engine.Suspicious:
		for color = darker(color, 0.25); vision.Of(color).Luminance() > 0.29; { // a palette's pale warning would hide the sign
			color = darker(color, 0.05)
		}
		f.Fill(ink.Below(inner, surface), ink.Flat(color))
		f.icon("query", ink.P(0, -1), 23, white(1))
	default:
		f.Fill(ink.Below(inner, surface), ink.Flat(color))
	}
}

// threatRing lies around the hero as if on the ground: up is straight ahead. It takes over from a pin that leaves the view.
func threatRing(f *frame) {
	mildestFirst := slices.SortedStableFunc(slices.Values(f.m.Suspicion.Watchers), func(a, b hud.Watcher) int { return cmp.Compare(a.Level, b.Level) })
	for _, draw := range [...]func(*frame, arc){(*frame).arcTrack, (*frame).arcFill} { // no track may hide a neighbour's fill
		for _, w := range mildestFirst {
			shown, kick := f.tween(w.Shown), f.flash(w.State.Changed, 0.45)
			a := arc{w, f.bearing(f.headOf(w)), f.box.W/2 - 60 + 14*kick - 14*(1-shown), kick, f.mindColor(w.State, f.theme.Text)}
			_, inView := f.pinSpot(w, f.growth)
			f.Within(f.box.Mid(), 1, shown*(1-inView), func() { draw(f, a) })
		}
	}
}

// arc is a watcher's place on the ring. kick is 1 as his state changes, and dies away.
type arc struct {
	hud.Watcher
	bearing, radius, kick float32
	color                 units.Color
}

func (f *frame) arcTrack(a arc) {
	f.Fill(crescent(a.bearing, a.radius, 1), ink.Flat(f.theme.Panel.Mix(a.color, 0.4).Fade(0.75)).Soft(1.5))
}

func (f *frame) arcFill(a arc) {
	if a.State.Now == engine.Alert {
		a.kick = max(a.kick, 0.5*f.beat(alarmPeriod))
	}
	fill := crescent(a.bearing, a.radius, share(a.Level))
	f.Line(2, ink.Flat(a.color.Fade(0.12+0.4*a.kick)).Glow(14), fill[1:len(fill)/2-1]...)
	f.Fill(fill, ink.Flat(lighter(a.color, 0.3*a.kick)))

	outward := onRing(a.bearing+0.01, a.radius).Sub(onRing(a.bearing-0.01, a.radius)).Angle() - fullTurn/4
	pointer := ink.Dart(onRing(a.bearing, a.radius).Add(ink.Dial(outward, 18)), outward, 9)
	f.Fill(pointer, ink.Flat(f.theme.Panel.Fade(0.6)).Soft(2))
	if a.Sees {
		f.Fill(pointer, ink.Flat(a.color))
	} else {
		f.Loop(pointer, 1.5, ink.Flat(a.color))
	}
}

func onRing(bearing, radius float32) ink.Pt {
	p := ink.Dial(bearing, radius)
	return ink.P(p.X, p.Y*0.62)
}

// crescent returns the middle share of an arc that tapers to both ends.
func crescent(bearing, radius, part float32) []ink.Pt {
	const steps, span, thickness = 10, 0.19, 9
	var outer, inner []ink.Pt
	for i := range steps + 1 {
		t := (2*float32(i)/steps - 1) * part
		half := 0.8 + thickness*(1-t*t)/2
		outer, inner = append(outer, onRing(bearing+t*span, radius+half)), append(inner, onRing(bearing+t*span, radius-half))
	}
	slices.Reverse(inner)
	return append(outer, inner...)
}

func alertState(f *frame) {
	s := f.m.Suspicion
	shown, level := f.tween(s.Shown), share(s.Level)
	color, word := f.mindColor(s.State, f.theme.Accent), "UNSEEN"
	switch {
	case s.State.Now == engine.Alert:
		word, color = "ALERT", lighter(color, 0.25*f.beat(alarmPeriod))
	case s.State.Now == engine.Suspicious:
		word = "CAUTION"
	case s.Count > 0 && s.Level > 0:
		word = "GLIMPSED"
	}
	f.Within(f.Snap(f.box.At(0.5, 0).By(0, 24)), 1, 0.85+0.15*shown, func() {
		glass := f.theme.Panel.Fade(0.62)
		wide := f.by(104, 34)
		for _, half := range [...]ink.Box{{X: 50, Y: -24, W: wide, H: 78}, {X: -50 - wide, Y: -24, W: wide, H: 78}} {
			f.Rect(half, ink.Ramp(ink.P(half.Mid().X/2, 0), glass, ink.P(half.Mid().X*1.5, 0), glass.Fade(0)))
		}
		f.Rect(ink.B(-50, -24, 100, 78), ink.Flat(glass))
		f.eye(shown*(0.45+0.55*level), color)
		for _, side := range [...]float32{-1, 1} {
			ticks := f.by(10, 4)
			for i := 0; i < int(ticks) && shown > 0; i++ {
				lit := geom.Clamp(level*ticks - float32(i))
				tick := ink.B(side*(43+(9+1.5*f.kick(s.State.Changed, 0.5))*float32(i))-2, -5, 4, 10)
				f.Rect(tick, ink.Flat(color.Fade(shown*(0.2+0.8*lit))))
			}
		}
		f.Text(word, ink.P(0, 45), f.font(24).In(color).Spaced(f.by(4, 2)).Centred())
	})
}

// eye is shut, with lashes, at 0 and wide open at 1.
func (f *frame) eye(open float32, color units.Color) {
	lid := func(depth float32) (points []ink.Pt) {
		for i := range 11 {
			t := float32(i-5) / 5
			points = append(points, ink.P(26*t, depth*(1-t*t)))
		}
		return points
	}
	shut := geom.Smooth(0.3, 0, open)
	lower, upper := lid(8+6*open), lid(geom.Mix(8, -14, geom.Sqrt(open)))
	for i := range lower {
		lower[i].Y, upper[i].Y = lower[i].Y-4*shut, upper[i].Y-4*shut
	}
	f.Line(2.5, ink.Flat(color), lower...)
	f.Line(2.5, ink.Flat(color), upper...)
	f.Disc(ink.P(0, 1.5*(1-open)), 3+4.5*open, ink.Flat(color.Fade(1-shut)))
	for i := 2; i <= 8 && shut > 0; i += 2 {
		f.Line(2, ink.Flat(color.Fade(shut)), lower[i], lower[i].By(float32(i-5)*1.3, 7))
	}
}
