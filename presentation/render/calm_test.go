package render

import (
	"bytes"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

func TestSoughtPixelsEqualPlayedOnesWithEveryOptionOn(t *testing.T) {
	const scene = `
cell: tactical
duration: 2s
settings: {captions: true, less_flash: true, less_shake: true, high_contrast: true, hud_scale: 150%, palette: tritanopia, difficulty: story}
stage: {lights: [{id: lamp, pos: [6, 4]}]}
actors: [{id: me, pos: [3, 4], player: true}, {id: foe, kind: irregular, pos: [8, 4], facing: 180}]
weathers: {glare: {light: 3, fog: 9}}
script:
  - {at: 0.2s, do: fire, actor: me, target: foe, shots: 9}
  - {at: 0.5s, every: 0.2s, times: 5, do: light, id: lamp, on: false}
  - {at: 0.6s, every: 0.2s, times: 5, do: light, id: lamp, on: true}
  - {at: 0.7s, do: weather, id: glare, fade: 0s}
  - {at: 0.9s, do: camera, id: overhead, blend: 0s}
  - {at: 1.1s, do: camera, id: first-person}
`
	player, seeker := view(t, scene, 160), view(t, scene, 160)
	times := []units.Time{units.Second*3/4 + 300, units.Second*5/4 + 300, units.Second*7/4 + 300}
	var played [][]byte
	for _, at := range times {
		for player.Frame().Until() <= at {
			player.Advance(nil)
		}
		played = append(played, player.picture(player.Frame().At(at), Options{}).Pix)
	}
	for _, i := range []int{2, 0, 1} {
		if seeker.Seek(times[i]); !bytes.Equal(seeker.picture(seeker.Frame(), Options{}).Pix, played[i]) || bytes.Equal(played[i], played[(i+1)%3]) {
			t.Errorf("the picture sought at %v differs from the one played to, or is the same as another", times[i])
		}
	}
}
