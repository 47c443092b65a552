package playtest

import (
	"flag"
	"strconv"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/gputest"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render"
)

func TestMain(m *testing.M) { gputest.Main(m) }

var plays = flag.Int("plays", 2, "how many random plays to make of each showcase; each holds 150 MB of images until the tests end")

// Each play gives every verb to a showcase's cast, while a player presses everything.
func TestAnyStepsAndAnyInputInEachShowcase(t *testing.T) {
	const seconds = 12
	gputest.Need(t)
	checks := flag.Lookup("rapid.checks").Value
	defer checks.Set(checks.String()) //nolint:errcheck // it was its own value
	if err := checks.Set(strconv.Itoa(*plays)); err != nil {
		t.Fatal(err)
	}
	target := ebiten.NewImage(160, 90)
	for _, cell := range []string{"tactical", "stealth", "tactics", "arpg", "rts", "arcade"} {
		t.Run(cell, func(t *testing.T) {
			dir := t.TempDir()
			base, err := presentation.Load(cell, presentation.Options{})
			if err != nil {
				t.Fatal(err)
			}
			rapid.Check(t, func(t *rapid.T) {
				scene := randomScene(t, dir, base, cell, seconds)
				r, err := render.New(scene)
				if err != nil {
					t.Fatal(err)
				}
				show, hashes := presentation.NewShow(scene), map[units.Time]string{}
				for at := units.Time(0); !show.Ended(); at += 617 * units.Millisecond {
					show.Seek(at)
					world, _ := show.Frame().Worlds()
					hashes[at] = world.Hash()
					r.Draw(target, show.Frame(), render.Options{Scale: 0.5})
					for range show.Frame().Values() { // reading them must not fail
					}
				}
				for at, want := range hashes {
					show.Seek(at)
					if world, _ := show.Frame().Worlds(); world.Hash() != want {
						t.Fatalf("at %v the world differs when it is sought again, so something wrote to a checkpoint", at)
					}
				}
			})
		})
	}
}
