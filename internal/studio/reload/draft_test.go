package reload_test

import (
	"fmt"
	"testing"

	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/presentation"
)

func TestASaveFarIntoALongSceneShowsADraftAndThenAFreshLoad(t *testing.T) {
	long := func(words string) string {
		return fmt.Sprintf(`cell: stealth
duration: 600s
actors: [{id: p, pos: [3, 3]}]
barks: {hail: {text: %s}, early: {text: %[1]s, cooldown: %ds}}
script: [{at: 1s, do: bark, id: early}, {at: 300s, do: bark, id: early}, {at: 589.5s, do: bark, id: hail}]
`, words, 100*len(words))
	}
	d := open(t, studio.Options{Name: "long.yaml"}, "long.yaml", long("hi"))
	s := d.Session()
	s.Deck.Seek(590 * second)
	d.Settle()

	var frames []presentation.Frame // of each show, as the Deck is given it
	s.Dress(func(show *presentation.Show) { frames = append(frames, show.Frame()) })
	write(t, "long.yaml", long("hello"))
	d.Await("a draft", func() bool { return len(frames) > 0 })
	if model, _ := frames[0].HUD(); len(model.Captions) != 1 || model.Captions[0].Text != "hello" || frames[0].Time() != 590*second {
		t.Fatalf("at %v the draft says %+v", frames[0].Time(), model.Captions)
	}

	write(t, "long.yaml", "cell: [") // which must not strand the draft
	d.See("long.yaml:")
	d.Await("the exact show", func() bool { return len(frames) == 2 && s.Reloads > 0 && !s.Version().Draft })
	d.Settle()
	write(t, "fresh.yaml", long("hello"))
	scene, err := presentation.Load("fresh.yaml", presentation.Options{})
	must(t, err)
	fresh := presentation.NewShow(scene)
	fresh.Seek(590 * second)
	want := map[string]string{}
	for name, value := range fresh.Frame().Values() {
		want[name] = value.String()
	}
	for name, value := range s.View.Frame.Values() {
		if value.String() != want[name] {
			t.Errorf("%s is %v, and %s after a fresh load", name, value, want[name])
		}
	}
	if barks(d)[1].Result != "cooling_down" {
		t.Errorf("the bark at 300s is %s", barks(d)[1].Result)
	}
}
