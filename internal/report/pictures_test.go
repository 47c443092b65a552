package report

import (
	"encoding/base64"
	"errors"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/suite"
	"github.com/v4preview/v4preview/internal/units"
)

func decode(t *testing.T, p picture) image.Image {
	t.Helper()
	_, data, _ := strings.Cut(string(p.Source), ",")
	m, _, err := image.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(data)))
	if err != nil {
		t.Fatal(err)
	}
	want(t, "stated size", image.Pt(p.Width, p.Height), m.Bounds().Size())
	return m
}

func TestARegionIsOutlinedAndCroppedExactly(t *testing.T) {
	frame, ink := image.NewNRGBA(image.Rect(0, 0, 1000, 200)), color.NRGBA{0x76, 0x77, 0x78, 0xff}
	frame.Set(900, 100, ink)
	pictures := []finding.Picture{{Label: "After", Image: frame}}
	e := newEvidence(pictures, image.Rect(900, 100, 920, 110))
	want(t, "outline", e.Outline, &outline{90, 50, 2, 5})
	want(t, "whole", decode(t, e.Exhibits[0].Whole).Bounds().Size(), image.Pt(800, 160))
	near := decode(t, *e.Exhibits[0].Crop)
	want(t, "crop", near.Bounds().Size(), image.Pt(36, 18))
	want(t, "the region's corner", near.At(8, 4), color.Color(ink))

	want(t, "at a corner", surround(image.Rect(990, 190, 1000, 200), frame.Rect), image.Rect(964, 182, 1000, 200))
	for _, region := range []image.Rectangle{{}, frame.Rect, image.Rect(-50, -50, -1, -1), image.Rect(0, 0, 900, 150)} {
		if x := newEvidence(pictures, region).Exhibits[0]; x.Crop != nil {
			t.Errorf("%v was enlarged", region)
		}
	}
}

func TestPicturesStayWithinTheirRoom(t *testing.T) {
	var shot []units.Time
	shoot := func(at units.Time) (image.Image, error) {
		shot = append(shot, at)
		return image.NewNRGBA(image.Rect(0, 0, 16, 9)), nil
	}
	failing := &suite.Case{Findings: slices.Repeat([]finding.Finding{{Result: finding.Failed, At: units.Second}}, mostIllustrated+1)}
	for name, test := range map[string]struct {
		c                *suite.Case
		passing, failing int64
		evidence, film   int
		withheld         bool
	}{
		"all the room":       {failing, passingRoom, failingRoom, mostIllustrated, filmStills, true},
		"the reserve":        {failing, passingRoom, failingRoom / 3, 1, 0, true},
		"the last byte":      {failing, passingRoom, 1, 1, 0, true},
		"none":               {failing, passingRoom, 0, 0, 0, true},
		"passing":            {&suite.Case{}, 1, 0, 0, filmStills, false},
		"passing, with none": {&suite.Case{}, 0, failingRoom, 0, 0, true},
	} {
		a, s := &album{}, scene{Chart: &chart{axis: newAxis(12*units.Second, 8)}}
		a.passing.Store(test.passing)
		a.failing.Store(test.failing)
		shot = nil
		if err := a.illustrate(&s, test.c, shoot); err != nil {
			t.Fatal(err)
		}
		want(t, name, []int{len(s.evidence), len(s.Film), len(shot)}, []int{test.evidence, test.film, test.evidence + test.film})
		want(t, name+": withheld", s.Withheld, test.withheld)
		spent := 0
		for i, f := range s.Film {
			want(t, name+": time", f.At, units.Time(2*i+1)*units.Second)
			spent += len(f.Source)
		}
		for _, e := range s.evidence {
			spent += len(e.Exhibits[0].Whole.Source)
		}
		want(t, name+": room", a.passing.Load()+a.failing.Load(), test.passing+test.failing-int64(spent))
	}

	dark := errors.New("no display")
	if err := newAlbum().illustrate(&scene{}, failing, func(units.Time) (image.Image, error) { return nil, dark }); !errors.Is(err, dark) {
		t.Errorf("got %v", err)
	}
}
