package sequence

import (
	"cmp"
	"maps"
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Finishing is the part of a Sequence that is done to its picture.
type Finishing struct {
	Aspect     *units.Aspect `key:"aspect" guess:"letterbox bars" range:"0..4" help:"The shape that it is letterboxed to, if not its style's; 0 for none."`
	FadeColor  units.Color   `key:"fade_color" default:"#000000" help:"What its fade property fades to."`
	Properties []PropertyKey `key:"properties" help:"Keys for the picture's properties. Each rests until its first key, and holds after its last."`
	Titles     []Title       `key:"titles" help:"Words over the picture."`

	Curves [Properties]Curve
	Grades []GradeCurve // by id
}

// PropertyKey gives any of the properties a value at a moment.
type PropertyKey struct {
	Moment
	Ease       Ease               `key:"ease" guess:"easing interpolation" oneof:"step|linear|in|out|ease" default:"linear" help:"How each value comes here from its key before."`
	Letterbox  *float32           `key:"letterbox" range:"0..1" help:"How far the bars are in."`
	HUD        *float32           `key:"hud" range:"0..1" help:"The HUD's opacity."`
	Fade       *float32           `key:"fade" range:"0..1" help:"How far the picture has faded to the fade_color."`
	Flash      *float32           `key:"flash" range:"0..1" help:"The same, to white."`
	Exposure   *float32           `key:"exposure" range:"0.01..20" help:"Multiplies all light."`
	Contrast   *float32           `key:"contrast" range:"0.2..4" help:"As a grade's: 1 changes nothing."`
	Saturation *float32           `key:"saturation" range:"0..3" help:"Likewise; 0 is grey."`
	Bloom      *float32           `key:"bloom" range:"-4..4" help:"Added to the look's."`
	Vignette   *float32           `key:"vignette" range:"-1..1" help:"Added to the look's."`
	Blur       *float32           `key:"blur" range:"-1..1" help:"Added to the shot's depth blur."`
	Shake      *float32           `key:"shake" range:"0..1" help:"How hard the camera trembles."`
	Grade      map[string]float32 `key:"grade" help:"The share of each grade named, from 0 to 1."`
}

// Property is something about the picture that a number says.
type Property int

// The properties, in the order of a PropertyKey's fields, and then how many there are.
const (
	Letterbox Property = iota
	HUDOpacity
	FadeShare
	FlashShare
	Exposure
	Contrast
	Saturation
	Bloom
	Vignette
	DepthBlur
	Tremor
	Properties
)

func (k *PropertyKey) values() [Properties]*float32 {
	return [...]*float32{k.Letterbox, k.HUD, k.Fade, k.Flash, k.Exposure, k.Contrast, k.Saturation, k.Bloom, k.Vignette, k.Blur, k.Shake}
}

// Curve is the keys of one property, in the order of their times.
type Curve []curveKey

type curveKey struct {
	seconds, value float32
	ease           Ease
}

// GradeCurve is the share of a grade.
type GradeCurve struct {
	ID string
	Curve
}

// At returns the value at a time, which is rest before the first key. Of keys at one time, the last written counts.
func (c Curve) At(seconds, rest float32) float32 {
	next, _ := slices.BinarySearchFunc(c, seconds, func(k curveKey, t float32) int { return cmp.Or(cmp.Compare(k.seconds, t), -1) })
	switch next {
	case 0:
		return rest
	case len(c):
		return c[next-1].value
	}
	from, to := c[next-1], c[next]
	return geom.Mix(from.value, to.value, to.ease.Of((seconds-from.seconds)/(to.seconds-from.seconds)))
}

func (s *Sequence) bindProperties(d *yamldoc.Decoder) {
	for i := range s.Properties {
		s.settle(d, &s.Properties[i].Moment)
	}
	slices.SortStableFunc(s.Properties, func(a, b PropertyKey) int { return cmp.Compare(a.At, b.At) })
	grades := map[string]Curve{}
	for i := range s.Properties {
		k := &s.Properties[i]
		seconds := float32(k.At.Seconds())
		for p, value := range k.values() {
			if value != nil {
				s.Curves[p] = append(s.Curves[p], curveKey{seconds, *value, k.Ease})
			}
		}
		for _, name := range slices.Sorted(maps.Keys(k.Grade)) {
			share := k.Grade[name]
			if share < 0 || share > 1 {
				d.Errorf(k.Where("grade"), "the share of %s is %g; it must be from 0 to 1", name, share)
			}
			if id := d.Resolve(k.Where("grade"), "grades", name); id != "" {
				grades[id] = append(grades[id], curveKey{seconds, share, k.Ease})
			}
		}
	}
	for _, id := range slices.Sorted(maps.Keys(grades)) {
		s.Grades = append(s.Grades, GradeCurve{id, grades[id]})
	}
}
