package render

import (
	"github.com/v4preview/v4preview/internal/rhythm"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/presentation/internal/pose"
)

// dance sets a machine's clock to the beat of the chart that is showing: a bob is at its lowest on each beat, and a
// stride at one end. Each dancer is a little ahead or behind, and every other one leads with the other side.
func (r *Renderer) dance(body *pose.Body, index int) {
	const lowest, ragged = 0.75, 0.07 // beats
	if shown, _ := r.frame.HUD(); shown.Gig.Phase != rhythm.Idle {
		beat := float32(shown.Gig.Chart.BeatAt(r.frame.Time()-shown.Gig.Start)) + float32(index) + seed.Seed(0).With(index).Between(-ragged, ragged)
		body.Time, body.Gait, body.Speed = beat+lowest, beat, 1
	}
}
