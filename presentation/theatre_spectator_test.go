package presentation

import (
	"bytes"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

const watchedMatch = `cell: tactical
duration: 22s
kinds: {mark: {like: irregular, health: 1}}
actors:
  - {id: a, name: Ada, kind: assaulter, pos: [9, 9], player: true}
  - {id: b, kind: mark, pos: [11, 9], passive: true}
  - {id: c, kind: mark, pos: [30, 30], passive: true}
cinematics: {c: {duration: 5s, interactive: true}}
script:
  - {at: 0s, do: cinematic, id: c}
  - {at: 1s, do: fire, actor: a, target: b, shots: 9}
theatre:
  spectator:
    lower_thirds: [{at: 1s, for: 2s, title: Contact}]
    sponsors:
      - {at: 1s, title: Unvetted}
      - {at: 2s, for: 15.1s, title: Greedy, approved: true}
      - {at: 3s, title: Pushy, approved: true}
      - {at: 17s, for: 15s, title: Fair, approved: true}
`

func TestASpectatorIsToldOfTheMatchAndOfApprovedSponsorsFor15Seconds(t *testing.T) {
	holds(t, load(t, watchedMatch+`expect:
  - {at: 0s, value: hud.telemetry.delay, is: 30}
  - {at: 0s, value: hud.telemetry.away_standing, is: 2}
  - {at: 4s, value: hud.telemetry.away_standing, is: 1}
  - {at: 4s, value: hud.telemetry.home_kills, is: 1}
  - {at: 4s, value: hud.telemetry.away_kills, is: 0}
  - {at: 6s, value: hud.lower_third.player, is: Ada}
  - {at: 6s, value: hud.lower_third.kills, is: 1}
  - {from: 1s, to: 3s, value: hud.lower_third, is: Contact}
  - {at: 3s, value: hud.lower_third, is: ""}
  - {from: 0s, to: 2s, value: hud.sponsor, is: ""}
  - {from: 2s, to: 17s, value: hud.sponsor, is: Greedy}
  - {at: 17s, value: hud.sponsor, is: Fair}
  - order:
      - {event: sponsor, id: Unvetted, result: not_approved}
      - {event: sponsor, id: Greedy, result: cut_short}
      - {event: sponsor, id: Pushy, result: already_showing}
      - {event: sponsor, id: Fair, result: shown}
`))
}

func TestNoInputReachesASpectatorsShow(t *testing.T) {
	step, _ := yamldoc.ParseJSON([]byte(`{"do": "mark", "name": "x"}`), yamldoc.Pos{File: yamldoc.Stream("feed"), Line: 1})
	ways := map[string]func(*Show) error{
		"steering": func(s *Show) error {
			s.Steer(engine.Input{Mode: s.scene.Controls.Mode})
			s.Tap(1, 0)
			return nil
		},
		"a skip": func(s *Show) error {
			s.Transport(engine.Skip)
			return nil
		},
		"a tier": func(s *Show) error {
			_, err := s.SetQuality("console", 0)
			return err
		},
		"a step": func(s *Show) error {
			prompt, _ := s.scene.Prompter().Read(step)
			_, refused := s.Perform(prompt)
			return append(refused, nil)[0]
		},
	}
	watched, played := load(t, watchedMatch), load(t, watchedMatch, "spectator=false")
	for _, s := range []*Scene{watched, played} {
		saved := func(show *Show) []byte {
			show.Advance(nil)
			show.Advance(nil)
			text, _ := show.Scene().MarshalReplay(".", show.Frame())
			return text
		}
		untouched := saved(NewShow(s))
		for name, give := range ways {
			show := NewShow(s)
			err := give(show)
			if bytes.Equal(saved(show), untouched) != (s == watched) {
				t.Errorf("%s, for a spectator %v, leaves the replay:\n%s", name, s == watched, saved(show))
			}
			if told := err != nil && strings.Contains(err.Error(), "read-only"); told != (s == watched && (name == "a tier" || name == "a step")) {
				t.Errorf("%s gives the error %v", name, err)
			}
		}
	}
	if finalHash(watched) != finalHash(played) {
		t.Error("watching changes the world")
	}
}
