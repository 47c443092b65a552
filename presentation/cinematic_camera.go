package presentation

import (
	"cmp"
	"fmt"
	"math"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// plainStyle is that of a cell which names none.
const plainStyle = "plain"

// cameraContent is a Scene's part of the camera work.
type cameraContent struct {
	styles     content.Table[cinema.Style]
	kit        *cinema.Kit
	fixedRig   *cinema.Rig // what the camera setting names, if it is a rig
	fixedStyle *cinema.Style
}

func (s *Scene) loadCameraWork(src *content.Source) {
	s.styles = content.Section[cinema.Style](src, "styles")
	templates := content.Section[sequence.Template](src, "templates")
	for _, id := range s.Cinematics.IDs {
		c := s.Cinematics.Get(id)
		c.CheckBeats(&src.Decoder, templates.Get(c.Template))
	}
	if s.fixedRig = s.rigs.Get(s.Settings.Camera); s.fixedRig == nil {
		s.fixedStyle = s.styles.Get(s.Settings.Camera)
	}
	s.kit = cinema.Kit{Art: s.Art, Rigs: s.rigs, StyleOf: s.styleOf}.On(s.Stage)
}

func (s *Scene) styleOf(c *sequence.Sequence) *cinema.Style {
	return cmp.Or(s.fixedStyle, s.styles.Get(cmp.Or(c.Style, s.Cell.Style, plainStyle)))
}

func (m *moment) beginCamera() {
	s := m.scene
	m.operator.Use(cmp.Or(s.fixedRig, s.rigs.Get(s.Cell.Camera)), s.Player, 0, 0)
	if m.operator.Restyle(s.fixedStyle, 0, 0); s.fixedRig != nil {
		m.operator.Pin()
	}
	if s.Settings.LessShake {
		m.operator.Steady()
	}
}

// stepCamera runs after the operator has followed the tick.
func (m *moment) stepCamera() {
	if change, changed := m.crew.Step(m.scene.kit, m.world, &m.operator, m.time()); changed {
		m.record(m.shotEntry(change))
	}
	m.operator.Overhear(m.world, &m.crew.Picture)
}

func shotEvent() trace.Spec {
	return trace.Spec{
		Event: "shot", Help: "A cinematic's camera went to another shot, or back to the game. id is the cinematic, and shot counts from 1, with 0 for the return.",
		Fields: append(trace.Verdict("cinematics", "cut", "dissolve", "blend"),
			trace.FieldSpec{Name: "actor", Ref: "actors"}, trace.FieldSpec{Name: "target", Ref: "actors"}, trace.FieldSpec{Name: "shot", Type: trace.NumberType}, trace.FieldSpec{Name: "kind", OneOf: shotKinds}),
	}
}

var shotKinds = []string{"gameplay", "establishing", "full", "medium", "close-up", "two-shot", "over-shoulder", "action", "low", "insert", "keys", "rig"}

func (m *moment) shotEntry(c cinema.Change) trace.Entry {
	film := m.crew.Sequence()
	e := trace.Entry{Event: "shot", ID: film.ID, Result: c.How, Why: "returns to the game's camera", Source: film.Where("blend_out")}
	number, kind := m.crew.Shot()
	if c.Shot != nil {
		e.Why, e.Source = fmt.Sprintf("goes to shot %d of %d (%s)", number, len(film.Shots), c.Shot.Kind()), c.Shot.Where("")
		if a := m.world.Playing(c.Shot.Subject); a != nil {
			e.Actor = a.ID
		}
		if a := m.world.Playing(c.Shot.Target); a != nil {
			e.Target = a.ID
		}
	}
	if c.Length > 0 {
		e.Why += " over " + c.Length.String()
	}
	if c.Because != "" {
		e.Why += "; " + c.Because
	}
	e.Extra = []trace.Field{{Name: "shot", Value: trace.Int(number)}, {Name: "kind", Value: trace.Text(kind)}}
	return e
}

// camera returns the tick's, which is a cinematic's while one has it.
func (m *moment) camera() cinema.Camera { return m.crew.Camera }

func (f Frame) picture() cinema.Picture {
	return f.now.crew.Toward(&f.next.crew.Picture, float32(f.Alpha()))
}

// unmatchedCamera is Camera, but for a match cut.
func (f Frame) unmatchedCamera() cinema.Camera {
	p := f.shownPicture()
	if f.framing != nil {
		return f.framed(p.Camera)
	}
	if f.outgoing {
		p.Camera = p.Outgoing
	}
	if f.now.scene.Settings.LessShake {
		return p.Camera
	}
	return p.Camera.Shaken(f.Effects().Shake(p.Camera.Focus)+f.tremor(), float32(f.WorldTime()/units.SampleRate))
}

// Dissolve returns the same Frame through the camera that is being dissolved from, and its share of the picture.
// The share is 0 if there is no dissolve.
func (f Frame) Dissolve() (from Frame, share float32) {
	if f.framing != nil {
		return f, 0
	}
	f.outgoing = true
	return f, f.shownPicture().Lingers
}

// style returns the camera style in force and how far it has come in, from 0 to 1; or nil.
func (f Frame) style() (style *cinema.Style, share float32) {
	look := f.picture().Look
	return look.Style, look.Share
}

func cameraValues() []value {
	number := func(name, help string, read func(cinema.Camera) float32) value {
		return numberValue("camera."+name, help, func(f Frame) float64 { return math.Round(float64(read(f.picture().Camera))*1000) / 1000 })
	}
	return []value{
		{trace.Reading[Frame]{Name: "camera.shot", Help: "The kind of shot.", OneOf: shotKinds, Read: func(f Frame) trace.Value {
			_, kind := f.now.crew.Shot()
			return trace.Text(kind)
		}}, trace.TextType},
		idValue("camera.style", "styles", "The camera style in force, or none.", func(f Frame) string {
			if style, _ := f.style(); style != nil {
				return style.ID
			}
			return ""
		}),
		numberValue("camera.dissolve", "The share of the picture that the shot before still has.", func(f Frame) float64 { return float64(f.picture().Lingers) }),
		number("fov", "The angle across a 16:9 picture, in degrees.", func(c cinema.Camera) float32 { return c.FOV / geom.Degree }),
		number("lens", "That as a focal length in mm, on a gate 36 mm wide.", func(c cinema.Camera) float32 { return 18 * geom.Cos(c.FOV/2) / geom.Sin(c.FOV/2) }),
		number("x", "Where the camera is, in metres.", func(c cinema.Camera) float32 { return c.Pos.X }),
		number("y", "Likewise.", func(c cinema.Camera) float32 { return c.Pos.Y }),
		number("z", "Its height.", func(c cinema.Camera) float32 { return c.Pos.Z }),
		number("heading", "The way that it looks, in degrees from +x toward +y.", func(c cinema.Camera) float32 { return geom.Turn(0, c.Heading) / geom.Degree }),
		number("pitch", "Degrees that it looks below the horizon.", func(c cinema.Camera) float32 { return c.Pitch / geom.Degree }),
		number("roll", "Degrees of Dutch angle.", func(c cinema.Camera) float32 { return c.Roll / geom.Degree }),
	}
}
