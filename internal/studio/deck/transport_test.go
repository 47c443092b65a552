package deck

import (
	"testing"

	"github.com/v4preview/v4preview/engine"
)

const filmed = scene + `  - {at: 0s, do: cinematic, id: c}
cinematics: {c: {duration: 5s}}
`

func (r *rig) playback() engine.Playback {
	now, _ := r.View().Frame.Worlds()
	return now.Playback
}

func TestAKeyWorksTheCinematicThoughTheScriptHasRunAhead(t *testing.T) {
	playScene(t, loadText(t, filmed), 0, func(r *rig) {
		r.pass(500 * ms)
		r.Transport(engine.Pause)
		if r.pass(300 * ms); r.playback().State != engine.Paused || r.playback().Playhead > 550*ms {
			t.Errorf("it is %s at %v", r.playback().State, r.playback().Playhead)
		}
		r.steer(5)
		r.Transport(engine.Resume)
		if r.steer(5); r.playback().State != engine.Playing || r.hands().Mode == "" {
			t.Errorf("under a player it is %s, and the mode is %q", r.playback().State, r.hands().Mode)
		}
		if r.noClicks(); r.Underruns() != (Underruns{}) {
			t.Errorf("there were underruns: %+v", r.Underruns())
		}

		r.Pause()
		r.pass(50 * ms)
		r.Transport(engine.Skip)
		r.pass(20 * ms)
		r.Step(1)
		if r.pass(20 * ms); r.playback().State != engine.Finished || !r.View().Paused {
			t.Errorf("a tick after a skip in a paused show, it is %s", r.playback().State)
		}
		r.Step(-1)
		if r.pass(20 * ms); r.playback().State != engine.Playing {
			t.Errorf("a tick before that, it is %s", r.playback().State)
		}
	})
}
