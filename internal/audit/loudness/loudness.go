// Package loudness measures a scene's sound by ITU-R BS.1770.
package loudness

import (
	"context"
	"fmt"
	"math"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/mixing"
	"github.com/v4preview/v4preview/internal/suite"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// The figures of EBU R 128.
const (
	target  mixing.LUFS    = -23
	ceiling units.Decibels = -1
)

// Audit is what to listen to.
type Audit struct {
	From, To units.Time // of the show
}

// Examine is a suite.Examiner.
func (a Audit) Examine(ctx context.Context, s *suite.Subject) (suite.Account, error) {
	track := presentation.NewSoundtrack(s.Scene)
	defer track.Close()
	heard, err := a.measure(ctx, track.Read)
	if err != nil {
		return suite.Account{}, err
	}
	level, peak := heard.loudnessFinding(a), heard.peakFinding()
	summary := "silent"
	if peak.Figure != nil {
		if peak.Owner = loudestAt(s.Scene, peak.At); peak.Owner.Kind != "" {
			peak.Message += ", mostly from " + peak.Owner.String()
		}
		summary = fmt.Sprintf("%.1f dBTP", peak.Figure.Measured)
	}
	if level.Figure != nil {
		summary = fmt.Sprintf("%.1f LUFS, %s", level.Figure.Measured, summary)
	}
	return suite.Account{Findings: []finding.Finding{level, peak}, Summary: summary}, nil
}

// measurement is what the two meters have heard.
type measurement struct {
	loudness mixing.Loudness
	peak     *peakMeter
}

// measure reads a sound from its start, as Soundtrack.Read gives it, and meters the Audit's stretch.
func (a Audit) measure(ctx context.Context, read func([]float32) int) (*measurement, error) {
	m, block := &measurement{peak: newPeakMeter(a.From, a.To)}, make([]float32, 2*10*units.Millisecond)
	for at := units.Time(0); at < a.To+reach && ctx.Err() == nil; {
		frames := units.Time(read(block) / 2)
		if frames == 0 {
			break
		}
		m.peak.hear(block[:2*frames])
		m.loudness.Hear(block[2*min(max(a.From-at, 0), frames) : 2*min(max(a.To-at, 0), frames)])
		at += frames
	}
	m.peak.hear(make([]float32, 2*reach))
	return m, ctx.Err()
}

// loudnessFinding always passes, since R 128's target is for a whole programme. Its moment is the loudest block.
func (m *measurement) loudnessFinding(a Audit) finding.Finding {
	f := finding.Finding{Check: "loudness", At: a.From, From: a.From, To: a.To}
	most, at, whole := m.loudness.Loudest()
	level, heard := m.loudness.Integrated()
	switch {
	case !whole:
		f.Message = fmt.Sprintf("there is no loudness to measure in less than %v", mixing.LoudnessBlock)
	case !heard:
		f.Message = fmt.Sprintf("there is no loudness to measure: nothing is above %v LUFS", mixing.AbsoluteGate)
	default:
		f.At += at
		f.Figure = &finding.Figure{Measured: float64(level), Limit: float64(target), Unit: " LUFS"}
		f.Message = fmt.Sprintf("the integrated loudness is %.1f LUFS, %+.1f LU from the target of %v; it is loudest at %v, at %.1f LUFS",
			level, level-target, target, f.At, most)
	}
	return f
}

func (m *measurement) peakFinding() finding.Finding {
	f := finding.Finding{Check: "loudness.peak", At: m.peak.at, Message: "there is no peak to measure in silence"}
	// To a hundredth, so that a peak which the limiter left just at the ceiling is not failed by rounding.
	peak := math.Round(100*float64(units.InDecibels(float64(m.peak.peak)))) / 100
	if peak <= float64(mixing.Floor) {
		return f
	}
	if peak > float64(ceiling) {
		f.Result = finding.Failed
	}
	f.Figure = &finding.Figure{Measured: peak, Limit: float64(ceiling), Unit: " dBTP"}
	f.Message = fmt.Sprintf("at %v, the true peak is %.2f dBTP (more than %v fails)", f.At, peak, f.Figure.Limit)
	return f
}
