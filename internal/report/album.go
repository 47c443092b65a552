package report

import (
	"image"
	"sync/atomic"

	"github.com/v4preview/v4preview/internal/darkroom"
	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/suite"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render"
)

const (
	filmStills      = 6
	mostIllustrated = 8 // Findings of one scene

	// The bytes of the page that are for pictures. Scenes that pass have their own, so that they cannot crowd out the others.
	passingRoom = 5 << 20
	failingRoom = 12 << 20
)

// album deals out the page's room for pictures, to any number of goroutines.
type album struct{ passing, failing atomic.Int64 }

func newAlbum() *album {
	a := &album{}
	a.passing.Store(passingRoom)
	a.failing.Store(failingRoom)
	return a
}

// still is a frame of a film strip.
type still struct {
	picture
	At units.Time
}

// photographer draws a scene at a show time. The image is good until the next call.
type photographer func(units.Time) (image.Image, error)

func newPhotographer(s *suite.Subject) photographer {
	show, frame := presentation.NewShow(s.Scene), darkroom.NewPicture(fit(s.Size, wholeSide))
	return func(at units.Time) (image.Image, error) {
		show.Seek(at)
		return frame, s.Camera.Shoot(frame, show.Frame(), render.Options{HideHUD: s.NoHUD})
	}
}

// illustrate gives a scene its evidence and its film. Once two thirds of the room for failures have gone, the rest is kept
// for the first Finding of each scene.
func (a *album) illustrate(s *scene, c *suite.Case, shoot photographer) error {
	room, side, reserve := &a.failing, failingStill, int64(failingRoom/3)
	if gradeOf(c) == passed {
		room, side, reserve = &a.passing, passingStill, 0
	}
	s.evidence = map[int]evidence{}
	for n, i := range troubles(c) {
		if left := room.Load(); n == mostIllustrated || left <= 0 || n > 0 && left <= reserve {
			s.Withheld = true
			break
		}
		e, err := evidenceOf(&c.Findings[i], shoot)
		if err != nil {
			return err
		}
		s.evidence[i] = e
		room.Add(-int64(e.bytes()))
	}
	if room.Load() <= reserve {
		s.Withheld = true
		return nil
	}
	for i := range units.Time(filmStills) {
		const hundredth = 10 * units.Millisecond // so that its caption is its very time
		at := s.Chart.Length * (2*i + 1) / (2 * filmStills) / hundredth * hundredth
		frame, err := shoot(at)
		if err != nil {
			return err
		}
		s.Film = append(s.Film, still{shrink(frame, frame.Bounds(), side), at})
		room.Add(-int64(len(s.Film[i].Source)))
	}
	return nil
}

// evidenceOf draws the moment of a Finding that has no Pictures of its own.
func evidenceOf(f *finding.Finding, shoot photographer) (evidence, error) {
	if len(f.Pictures) > 0 {
		return newEvidence(f.Pictures, f.Region), nil
	}
	frame, err := shoot(f.At)
	if err != nil {
		return evidence{}, err
	}
	return evidence{Exhibits: []exhibit{{Label: "That moment", Whole: shrink(frame, frame.Bounds(), wholeSide)}}}, nil
}
