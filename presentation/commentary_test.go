package presentation

import (
	"math"
	"slices"
	"testing"
)

const commentaryScene = soundStage + `
duration: 8s
cinematics: {c: {duration: 1s, mix: false}}
commentary:
  talk: {campaign: stealth, cinematic: c, lines: [{at: 0.5s, bark: director.takedown-2}, {bark: mara.aside}]}
script:
  - {at: 1s, do: cinematic, id: c}
`

func TestCommentaryIsLockedUntilItsCampaignIsCompleted(t *testing.T) {
	for _, c := range []struct{ settings, want []string }{
		{nil, []string{"locked"}},
		{[]string{"commentary=true", "completed=arpg,rts"}, []string{"locked"}},
		{[]string{"completed=stealth"}, []string{"switched_off"}},
		{[]string{"commentary=true", "completed=rts,stealth"}, []string{"played", "bark", "bark", "finished"}},
	} {
		var got []string
		for e := range load(t, commentaryScene, c.settings...).Log() {
			switch e.Event {
			case "commentary":
				got = append(got, e.Result)
			case "bark":
				got = append(got, e.Event)
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("under %v: %v, want %v", c.settings, got, c.want)
		}
	}
}

func TestCommentaryDucksTheRestAndOutlastsItsCinematic(t *testing.T) {
	s := load(t, commentaryScene+`  - {at: 2s, do: bark, id: mara.hello}
expect:
  - {at: 1.4s, value: mix.sfx.duck_db, is: 0}
  - {from: 1.6s, to: 5s, value: mix.sfx.duck_db, is: -9}
  - {from: 1.6s, to: 5s, value: mix.voice.duck_db, is: -14}
  - {from: 0s, to: 8s, value: mix.dialogue.duck_db, is: 0}
  - {from: 1.5s, to: 4s, value: hud.subtitle.speaker, is: Director}
  - {event: bark, result: played, count: 3}
  - {at: 5s, value: commentary.id, is: talk}
  - {at: 7s, value: commentary.id, is: none}
`, "commentary=true", "completed=stealth")
	holds(t, s)
	for at, want := range map[float64]float32{1.4: 0, 3: 1, 7: 0} {
		if share := frameAt(s, at).commentaryBadge(); share != want {
			t.Errorf("at %v s the badge is %v in, want %v", at, share, want)
		}
	}
}

func TestCommentaryDucksOtherDialogue(t *testing.T) {
	samples := rest(NewShow(load(t, `
cell: stealth
duration: 2s
sounds: {talker: {bus: dialogue, loop: true, patch: {length: 1s, peak: -12dB, layers: [{wave: sine, pitch: 100}]}}}
barks: {director.silent: {text: Only a subtitle.}}
cinematics: {c: {duration: 1s}}
commentary: {talk: {campaign: stealth, cinematic: c, lines: [{bark: director.silent}]}}
script: [{at: 0s, do: sound, id: talker}, {at: 1s, do: cinematic, id: c}]
`, "commentary=true", "completed=stealth")))
	if got := peakDB(between(samples, 1.2, 1.8)) - peakDB(between(samples, 0.2, 0.8)); math.Abs(got+14) > 0.1 {
		t.Errorf("it is lowered by %.2f dB, want 14", -got)
	}
}

func TestEveryTemplateHasCommentary(t *testing.T) {
	s := load(t, "cell: stealth\nduration: 1s\n", "commentary=true", "completed=tactical,stealth,tactics,arpg,rts,arcade")
	for _, id := range []string{"campaign-opener", "boss-intro", "finisher", "takedown", "rivalry-post-match"} {
		if !slices.ContainsFunc(s.unlocked(), func(c *commentary) bool { return c.goesWith(s.Cinematics.Get(id)) }) {
			t.Errorf("no track goes with %s", id)
		}
	}
}

func TestASkipStopsTheCommentary(t *testing.T) {
	holds(t, load(t, commentaryScene+`  - {at: 1.8s, do: skip}
expect:
  - {event: commentary, result: stopped, count: 1}
  - {event: bark, result: played, count: 1}
  - {from: 2.2s, to: 8s, value: mix.voices, is: 0}
`, "commentary=true", "completed=stealth"))
}

func TestOnlyCommentaryWithARecordingOfItsOwnCounts(t *testing.T) {
	const scene = "cell: stealth\nduration: 1s\n"
	before := load(t, scene).Catalog().Plans[0]
	after := load(t, scene+`
cinematics: {c: {duration: 1s}}
barks: {me.unrecorded: {text: Hello.}}
commentary:
  real: {campaign: rts, cinematic: c, lines: [{bark: guard.heard}]}
  copy: {like: real}
  text: {like: real, lines: [{bark: me.unrecorded}]}
`).Catalog().Plans[0]
	if after.Held != before.Held+1 || after.Planned != 9 {
		t.Errorf("three tracks, one of them real, took %+v to %+v", before, after)
	}
}
