package presentation

import (
	"reflect"
	"testing"
)

const captioned = `
cell: tactical
duration: 9s
stage: {map: "` + "................................\\n................................\\n................................\\n................................" + `"}
actors:
  - {id: me, pos: [2.5, 1.5], player: true}
  - {id: pal, pos: [2.5, 3.5]}
sounds:
  bell: {like: door.open, caption: Bell rings, caption_of: anyone, radius: 25}
  chime: {like: bell, radius: 4}
  mine: {like: bell, caption: Mine, caption_of: others}
  theirs: {like: bell, caption: Theirs, caption_of: enemies}
  plain: {like: bell, caption: null}
script:
  - {at: 0s, do: sound, id: chime, pos: [12, 1.5]}
  - {at: 0s, do: sound, id: mine, actor: me}
  - {at: 0s, do: sound, id: theirs, actor: pal}
  - {at: 0s, do: sound, id: plain}
  - {at: 1s, every: 0.3s, times: 10, do: sound, id: chime, pos: [5.5, 1.5]}
  - {at: 2s, do: move, actor: me, to: [2.5, 0.5]}
  - {at: 6.5s, do: sound, id: bell, pos: [20, 0.5]}
  - {at: 6.6s, do: sound, id: mine, actor: pal}
expect:
  - {from: 0s, to: 1s, value: captions.count, is: 0}
  - {from: 1s, to: 4s, value: captions.count, is: 1}
  - {at: 1.5s, value: captions.1.text, is: Bell rings}
  - {at: 1.5s, value: captions.1.direction, is: ahead}
  - {at: 1.5s, value: captions.1.range, is: near}
  - {at: 3.8s, value: captions.1.direction, is: right}
  - {at: 6.4s, value: captions.1.text, is: none}
  - {at: 7s, value: captions.1.range, is: far}
  - {at: 7s, value: captions.2.text, is: Mine}
`

func TestCaptionsFollowWhatIsHeardAndTheCamera(t *testing.T) {
	holds(t, load(t, captioned, "captions=true"))
	for _, settings := range [][]string{nil, {"captions=true", "mute=[sfx]"}} {
		if got := frameAt(load(t, captioned, settings...), 2).Captions(); len(got) > 0 {
			t.Errorf("under %v there are captions: %+v", settings, got)
		}
	}
}

func TestCaptionsAndCalmLightAreTheSameSoughtAsPlayed(t *testing.T) {
	s := load(t, captioned, "captions=true", "less_flash=true")
	player, seeker := NewShow(s), NewShow(s)
	for player.Frame().Time() < 7*Second {
		player.Advance(nil)
	}
	seeker.Seek(8 * Second)
	seeker.Seek(player.Frame().Time())
	if want, got := player.Frame(), seeker.Frame(); len(want.Captions()) != 2 || !reflect.DeepEqual(want.Captions(), got.Captions()) || !reflect.DeepEqual(want.now.calm, got.now.calm) {
		t.Errorf("played %+v, sought %+v", want.Captions(), got.Captions())
	}
}
