package presentation

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/feed"
	"github.com/v4preview/v4preview/internal/geom"
)

// alleys has its player walk between walls of 6 m, round two corners and under a roof.
const alleys = `cell: tactical
duration: 9s
stage:
  map: |
    ##############
    #.......######
    #.......######
    #####...######
    #####...#rrrr#
    #####....rrrr#
    #####....rrrr#
    ##############
  legend: {"#": {wall: true, height: 6}, r: {above: [{from: 2.8, to: 3}]}}
actors: [{id: mara, pos: [1.6, 2], player: true}, {id: ally, pos: [3, 1.5]}]
script:
  - {at: 0s, do: objective, text: Get in, pos: [11.5, 5.5]}
  - {at: 0s, do: move, actor: mara, to: [11.5, 5.5]}
`

func TestEachRigKeepsItsSubjectInViewFromTheOpenAndIsTheSameWhenSought(t *testing.T) {
	s := load(t, alleys)
	show, seeker, last := NewShow(s), NewShow(s), map[string]geom.Vec{}
	for ; !show.Ended(); show.Advance(nil) {
		f := show.Frame()
		w, _ := f.Worlds()
		for _, rig := range feed.Rigs()[1:] {
			c, subject := f.Feed(feed.Feed{Rig: rig}, 16.0/9).Frame.Camera(), geom.Of(w.Player().Chest())
			if rig == feed.Objective {
				subject = geom.Of(w.Objective.Pos)
			}
			if across, up := onScreen(c, image.Pt(16, 9), subject); max(geom.Abs(across), geom.Abs(up)) > 1 {
				t.Fatalf("at %v the %s rig has its subject at %v, %v", f.Time(), rig, across, up)
			}
			if !w.Clear(c.Pos.World(), c.Pos.Raised(0.02).World()) && !c.Cutaway || rig == feed.Follow && !w.Clear(c.Pos.World(), subject.World()) {
				t.Fatalf("at %v the %s rig is in or behind a wall, at %v", f.Time(), rig, c.Pos)
			}
			if was, known := last[rig]; known && c.Pos.Sub(was).Length() > 0.5 {
				t.Fatalf("at %v the %s rig jumps from %v to %v", f.Time(), rig, was, c.Pos)
			}
			if last[rig] = c.Pos; w.Tick%170 == 0 {
				if seeker.Seek(f.Time()); seeker.Frame().Feed(feed.Feed{Rig: rig}, 16.0/9).Frame.Camera() != c {
					t.Errorf("at %v the %s rig differs when sought", f.Time(), rig)
				}
			}
		}
	}
}

func TestATheatreHasFromOneToSixtyFourTracks(t *testing.T) {
	var actors, ids []string
	for i := range 65 {
		ids, actors = append(ids, fmt.Sprint("a", i)), append(actors, fmt.Sprintf("  - {id: a%d, pos: [%d, %d]}\n", i, 1+i%9, 1+i/9))
	}
	crowd := "cell: tactical\nduration: 1s\nactors:\n" + strings.Join(actors, "")
	for tracks, want := range map[int]string{0: "1 to 64 player tracks, and this lists 0", 1: "", 64: "", 65: "1 to 64 player tracks, and this lists 65"} {
		s, said := tryLoad(t, crowd+"theatre: {tracks: ["+strings.Join(ids[:tracks], ", ")+"]}", Options{Settings: []string{"feeds=players"}})
		if want != "" && !strings.Contains(said, want) || want == "" && said != "" {
			t.Errorf("%d tracks: it says %q, want %q", tracks, said, want)
		} else if want == "" && (len(s.Feeds().Tracks) != tracks || len(frameAt(s, 0).Lineup().Feeds) != min(tracks, 4)) {
			t.Errorf("%d tracks become %d, with %d feeds", tracks, len(s.Feeds().Tracks), len(frameAt(s, 0).Lineup().Feeds))
		}
	}
}

func TestFeedsThatCannotBeFilmedAreRefused(t *testing.T) {
	_, said := tryLoad(t, alleys+`theatre:
  tracks: [mara]
  feeds:
    - {track: ally}
    - {rig: map, preset: rail.wire}
    - {rig: rail, ends: [[1, 1, 1]]}
    - {rig: free, keys: [{at: 2s, pos: [1, 1, 1]}, {at: 1s, pos: [1, 1, 1]}]}
  switches: [{at: 2s}, {at: 1s}]
`, Options{Settings: []string{"feeds=folow"}})
	_, empty := tryLoad(t, "cell: tactical\nduration: 1s\n", Options{Settings: []string{"feeds=follow"}})
	for _, want := range []string{
		"ally is not one of the theatre's tracks", "rail.wire is for the rail rig", "a rail has two ends", "this key is at 1s", "this switch is at 1s", "folow", "nobody to follow",
	} {
		if !strings.Contains(said+empty, want) {
			t.Errorf("nothing says %q in:\n%s\n%s", want, said, empty)
		}
	}
}
