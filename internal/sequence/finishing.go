package sequence

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// mostTitles bounds the work of drawing a frame.
const mostTitles = 8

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

// Title is an item of the titles track.
type Title struct {
	Moment
	For   units.Time `key:"for" guess:"duration" default:"3s" range:"1t..7200s" help:"How long it shows, coming and going included. It is gone by the end of the cinematic."`
	Look  string     `key:"look" ref:"titles" default:"main" help:"Its design."`
	Theme string     `key:"theme" ref:"themes" help:"The theme whose type, colours and ornament it takes, if not the HUD's."`
	Text  string     `key:"text,required" help:"Its large words. Here and in the other lines, a role in braces, such as {boss}, stands for that actor's name."`
	Over  string     `key:"over" help:"A small line above them."`
	Under string     `key:"under" help:"A line beneath them."`
	Rival string     `key:"rival" help:"For a versus look, the other side's name."`
}

var roleInBraces = regexp.MustCompile(`\{[^{}\s]+\}`)

// Named returns a title's line with a name in place of each role.
func Named(line string, name func(role string) string) string {
	if !strings.Contains(line, "{") {
		return line
	}
	return roleInBraces.ReplaceAllStringFunc(line, func(role string) string { return name(role[1 : len(role)-1]) })
}

func (s *Sequence) bindFinishing(d *yamldoc.Decoder) {
	s.bindProperties(d)
	s.bindTitles(d)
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
		s.Finishing.Grades = append(s.Finishing.Grades, GradeCurve{id, grades[id]})
	}
}

func (s *Sequence) bindTitles(d *yamldoc.Decoder) {
	for i := range s.Titles {
		t := &s.Titles[i]
		s.settle(d, &t.Moment)
		if t.At == s.Duration && t.At > 0 {
			d.Errorf(t.Where(""), "this title starts as the cinematic ends, at %v, so it would never show", t.At)
		}
		t.For = min(t.For, s.Duration-t.At)
		for _, line := range [...][2]string{{"text", t.Text}, {"over", t.Over}, {"under", t.Under}, {"rival", t.Rival}} {
			Named(line[1], func(role string) string {
				s.needs(role, t.Where(line[0]))
				return role
			})
		}
	}
	slices.SortStableFunc(s.Titles, func(a, b Title) int { return cmp.Compare(a.At, b.At) })
	var ends []units.Time // of those that show
	for i := range s.Titles {
		t := &s.Titles[i]
		ends = append(slices.DeleteFunc(ends, func(end units.Time) bool { return end <= t.At }), t.At+t.For)
		if len(ends) > mostTitles {
			d.Errorf(t.Where(""), "with this one, %d titles show at %v; the limit is %d", len(ends), t.At, mostTitles)
			return
		}
	}
}
