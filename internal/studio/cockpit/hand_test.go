package cockpit

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/access"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/controls"
	"github.com/v4preview/v4preview/internal/testfile"
	"github.com/v4preview/v4preview/presentation"
)

// side is what one hand can reach of one device.
type side struct {
	hand  access.Hand
	onPad bool
	keys  string
}

func sides() []side {
	return []side{
		{access.LeftHand, false, "1 2 3 4 5 Q W E R T A S D F G Z X C V B Shift Control Space"},
		{access.RightHand, false, "7 8 9 0 Y U I O H J K L B N M Backspace Shift Control Space"},
		{access.LeftHand, true, "PadLT PadLB PadLS PadUp PadDown PadLeft PadRight"},
		{access.RightHand, true, "PadRT PadRB PadRS PadA PadB PadX PadY"},
	}
}

func hit(keys ...string) reading { return reading{down: keys, pressed: keys} }

// work finds a control's key on a side, turns to its page, presses it, and returns what the pilot makes of that.
func (s side) work(t *testing.T, p *pilot, control string) (in engine.Input, push, look pair) {
	t.Helper()
	for _, b := range p.scheme.Bindings {
		for _, written := range b.Keys {
			if key, page := controls.SplitPage(written); b.Name == control && slices.Contains(strings.Fields(s.keys), key) {
				for range page - 1 {
					s.work(t, p, controls.Page)
				}
				return p.press(hit(key), 0.1)
			}
		}
	}
	t.Errorf("%s has no key for %s among %s", p.scheme.ID, control, s.keys)
	return in, push, look
}

// tilt pushes a side's stick.
func (s side) tilt(p *pilot, way pair) (push, look pair) {
	r := reading{left: way}
	if s.hand == access.RightHand {
		r = reading{right: way}
	}
	_, push, look = p.press(r, 0.1)
	return push, look
}

// reaches checks that a side can move and look in each direction.
func (s side) reaches(t *testing.T, scheme *controls.Scheme) {
	t.Helper()
	for name, way := range map[[2]string]pair{{"forward", "look_up"}: {0, -1}, {"back", "look_down"}: {0, 1}, {"left", "look_left"}: {-1, 0}, {"right", "look_right"}: {1, 0}} {
		p := &pilot{scheme: scheme, onPad: s.onPad}
		var moved, looked bool
		note := func(push, look pair) {
			moved, looked = moved || push == way, looked || look.x*way.x+look.y*way.y > 0
		}
		try := func(control string) {
			if s.onPad {
				note(s.tilt(p, way))
			} else {
				_, push, look := s.work(t, p, control)
				note(push, look)
			}
		}
		switch try(name[0]); {
		case scheme.Mode == engine.FromSide:
			looked = true
		case s.onPad || scheme.Mode == engine.ByPointer:
			s.work(t, p, controls.Swap)
			try(name[0])
		default:
			try(name[1])
		}
		if !moved || !looked {
			t.Errorf("%s, gamepad %v, %s: moves %v, looks %v", scheme.ID, s.onPad, name[0], moved, looked)
		}
	}
}

func TestEitherHandAloneReachesEveryControlOfEveryCell(t *testing.T) {
	src := content.BuiltIn()
	schemes, cells := content.Section[controls.Scheme](src, "controls"), content.Section[engine.Cell](src, "cells")
	if err := src.Err(); err != nil || len(cells.IDs) < 6 { // which is where a key with two uses is found
		t.Fatal(err, cells.IDs)
	}
	ids := []string{"rhythm"}
	for _, id := range cells.IDs {
		ids = append(ids, cells.Get(id).Controls)
	}
	for _, id := range ids {
		for _, s := range sides() {
			usual := schemes.Get(id)
			scheme := usual.For(s.hand, schemes)
			if scheme.Hand != s.hand {
				t.Fatalf("%s has no scheme for the %s hand", id, s.hand)
			}
			for _, b := range usual.Bindings {
				p := &pilot{scheme: scheme, onPad: s.onPad}
				if slices.Contains([]string{"forward", "back", "left", "right"}, b.Name) {
					continue
				}
				in, _, _ := s.work(t, p, b.Name)
				if b.Lane() == 0 && !slices.Equal(in.Held, []string{b.Name}) {
					t.Errorf("%s: the key of %s gives %v", scheme.ID, b.Name, in.Held)
				}
			}
			if !scheme.HasLanes() {
				s.reaches(t, scheme)
			}
			for _, b := range scheme.Bindings {
				for _, written := range b.Keys {
					if key, _ := controls.SplitPage(written); Leaves(key) || key == eitherHand.skip[0] || key == eitherHand.pause[0] {
						t.Errorf("%s binds %s, which is the studio's", scheme.ID, key)
					}
				}
			}
		}
	}
}

// oneHanded returns a pilot of a cell, and the first frame of an empty scene of it.
func oneHanded(t *testing.T, cell, hand string) (*pilot, presentation.Frame) {
	t.Helper()
	name := filepath.Join(t.TempDir(), "s.yaml")
	testfile.Write(t, name, "{cell: "+cell+", duration: 1s, actors: [{id: a, pos: [9, 9]}]}")
	scene, err := presentation.Load(name, presentation.Options{Settings: []string{"hands=" + hand}})
	if err != nil {
		t.Fatal(err)
	}
	f := presentation.NewShow(scene).Frame()
	return newPilot(f.Controls(), f, reading{}), f
}

func TestOneHandTogglesTurnsPagesAndIsToldSo(t *testing.T) {
	p, f := oneHanded(t, "tactical", "right")
	for i, c := range []struct {
		reading
		want, legend string
	}{
		{reading{down: []string{"O"}}, "1310 []", "{Y U H O Look}"}, // a quarter tilt for 0.1 s
		{reading{down: []string{"O"}}, "3740 []", "{I J K L Move}"}, // and then 0.34
		{hit("PadRB"), "3740 [aim]", "{RB Aim: ON}"},
		{reading{right: pair{1, 0}}, "24740 [aim]", "{Right stick Look}"},
		{hit("PadRB"), "24740 []", "{Right stick Move}"},
		{hit("PadB"), "24740 []", "{B Page 2 of 2}"},
		{hit("PadY"), "24740 [breach]", "{B Page 1 of 2}"},
		{reading{down: []string{"PadY"}}, "24740 [breach]", "{Y Grenade}"}, // held, it keeps its meaning
		{hit("PadY"), "24740 [grenade]", "{RS Swap to look}"},
	} {
		in := p.input(c.reading, f, image.Pt(1600, 900), 100*time.Millisecond)
		if got, legend := fmt.Sprint(in.Yaw, in.Held), fmt.Sprint(p.legend()); got != c.want || !strings.Contains(legend, c.legend) {
			t.Errorf("reading %d gives %s and %s, want %s and %s", i, got, legend, c.want, c.legend)
		}
	}
	if got := p.Key("breach"); got != "Y@2" {
		t.Errorf("the HUD's hint for breach is %s", got)
	}
}

func TestAimAssistTurnsAMissIntoAHitFromTheShoulderAndTheSide(t *testing.T) {
	const lane = `stage: {plane: side, map: "..............\n..............\n..........##..\n..........##..\n##############"}`
	for _, c := range []struct{ scene, aims, fires string }{
		{"cell: stealth\nactors: [{id: a, kind: infiltrator, pos: [5, 9]}, {id: e, kind: guard, pos: [15, 10.7], passive: true}]", "Shift", "Space"},
		{"cell: arcade\n" + lane + "\nactors: [{id: a, kind: commando, pos: [2.5, 3.5]}, {id: e, kind: marksman, pos: [10.5, 1.5], passive: true}]", "", "Shift"},
	} {
		name := filepath.Join(t.TempDir(), "s.yaml")
		testfile.Write(t, name, c.scene+"\nduration: 2s")
		for strength, want := range map[string]bool{"0%": false, "100%": true} {
			scene, err := presentation.Load(name, presentation.Options{Defaults: []string{"hands=right", "aim_assist=" + strength}})
			if err != nil {
				t.Fatal(err)
			}
			show := presentation.NewShow(scene)
			p := newPilot(show.Frame().Controls(), show.Frame(), reading{})
			presses := map[int]reading{5: hit(strings.Fields(c.aims)...), 60: hit(c.fires)}
			for tick := range 110 {
				show.Steer(p.input(presses[tick], show.Frame(), image.Pt(1600, 900), time.Second/60))
				show.Advance(nil)
			}
			w, _ := show.Frame().Worlds()
			if e := w.Actor("e"); (e.Health < e.Kind.Health) != want {
				t.Errorf("in %s at %s the enemy has %d of %d; the player looks along %v", scene.CellID, strength, e.Health, e.Kind.Health, w.Hands.Yaw)
			}
		}
	}
}
