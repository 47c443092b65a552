package engine

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/scenetest"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

func TestOrderWithinATick(t *testing.T) {
	r := start(t, `
actors: [{id: p, pos: [4, 10]}]
weapons: {suppressed-pistol: {magazine: 1, reload: 1s}}
script:
  - {when: {event: reload, result: finished}, do: note, name: when}
  - {at: 0s, do: fire, actor: p, pos: [9, 10, 2], shots: 2, aim: 59t}
  - {at: 2s, do: note, name: first}
  - {at: 2s, do: disguise, actor: p, kind: guard}
  - {at: 2s, do: note, name: second}
  - {at: 2s, do: move, actor: p, to: [4, 10]}`).to(1.99)
	r.log = nil
	r.to(2).tells("reload p suppressed-pistol finished", "disguised p guard", "arrived p")
	var notes []string
	for _, d := range r.Directions {
		notes = append(notes, fmt.Sprint(d.Step.Action.(*note).Name, " after ", d.After))
	}
	equal(t, "directions", strings.Join(notes, ", "), "first after 1, second after 2, when after 3")
}

func TestStepsRunAtZeroAndAtTheEnd(t *testing.T) {
	r := start(t, "script: [{at: 0s, do: note, name: a}, {at: 1:00, do: note, name: b}]")
	var ticks []units.Tick
	for !r.Ended() {
		if r.Step(); len(r.Directions) > 0 {
			ticks = append(ticks, r.Tick)
		}
	}
	equal(t, "ticks", fmt.Sprint(ticks, r.Tick), "[0 3600] 3600")
}

func TestACloneSteppedOnEqualsTheOriginal(t *testing.T) {
	dir := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		w := NewWorld(mustCompile(t, dir, scenetest.Scene(t, "stealth")))
		for range rapid.IntRange(0, 200).Draw(t, "ticks before cloning") {
			w.Step()
		}
		clone, before := w.Clone(), w.Hash()
		var hashes []string
		var events [][]trace.Entry
		for !w.Ended() {
			w.Step()
			hashes, events = append(hashes, w.Hash()), append(events, w.Events)
		}
		if clone.Hash() != before {
			t.Fatalf("stepping the original changed the clone")
		}
		for i := range hashes {
			if clone.Step(); clone.Hash() != hashes[i] || !reflect.DeepEqual(clone.Events, events[i]) {
				t.Fatalf("the clone differs at tick %d", clone.Tick)
			}
		}
	})
}

func TestActorsStayOnFloorsAndEventsKeepToTheirSpecs(t *testing.T) {
	dir, specs := t.TempDir(), map[string][]trace.FieldSpec{}
	for _, s := range Events() {
		specs[s.Event] = s.Fields
	}
	rapid.Check(t, func(t *rapid.T) {
		for w := NewWorld(mustCompile(t, dir, scenetest.Scene(t, "stealth"))); !w.Ended(); {
			before := w.Clone()
			w.Step()
			for i, was := range before.Actors {
				a, s := &w.Actors[i], w.Scene.Stage
				// A millimetre's rounding may put it just across the edge of a tile.
				onFloor := slices.ContainsFunc([]units.Vec{{}, {X: 2, Y: 2}, {X: -2, Y: 2}, {X: 2, Y: -2}, {X: -2, Y: -2}}, func(d units.Vec) bool {
					tile := s.Tile(stage.TileOf(a.Pos.Add(d)))
					return tile != nil && !tile.Wall && tile.Spans[0].Top == a.floor
				})
				if !onFloor || (was.Alive() && !a.Pos.Sub(was.Pos).Within(250)) || a.Lux != w.Lux(a.Chest()) {
					t.Fatalf("tick %d: %s went from %v to %v, on a floor at %d, with lux %d", w.Tick, a.ID, was.Pos, a.Pos, a.floor, a.Lux)
				}
			}
			for _, e := range w.Events {
				for _, name := range []string{"actor", "target", "id", "result"} {
					got := e.Get(name).Text
					if got != "" && !slices.ContainsFunc(specs[e.Event], func(f trace.FieldSpec) bool {
						return f.Name == name && (f.OneOf == nil || slices.Contains(f.OneOf, got))
					}) {
						t.Fatalf("the spec does not allow the %s of %s", name, e.AppendJSON(nil))
					}
				}
			}
		}
	})
}

func TestTheHashFollowsStateAndNothingCosmetic(t *testing.T) {
	hash := func(steps string) string {
		return start(t, twoDoors+"script: ["+steps+"]").to(1).Hash()
	}
	seen := map[string]string{hash(""): "nothing"}
	for _, step := range []string{
		"move, actor: a, to: [1, 1]", "move, actor: a, to: [1, 1.001]", "stance, actor: a, stance: sprint", "door, id: near, state: locked",
		"equip, actor: a, id: pistol", "disguise, actor: a, kind: guard", "lock, actor: a, target: b", "showdown", "objective, text: x, target: b",
	} {
		h := hash("{at: 0s, do: " + step + "}")
		if other, same := seen[h]; same {
			t.Errorf("%q and %q give one hash", step, other)
		}
		seen[h] = step
	}
	equal(t, "what notes hash as", seen[hash("{every: 1t, do: note, name: x}")], "nothing")
}

func TestAnInlinePointerHashesAsItsStructWould(t *testing.T) {
	type plain struct{ Duty Order }
	type boxed struct {
		Duty *Order `hash:"inline"`
	}
	o, flat, inline := newOrder("patrol"), layout{}.with(reflect.TypeFor[plain](), 0, 0), layout{}.with(reflect.TypeFor[boxed](), 0, 0)
	equal(t, "an order", inline.digest(unsafe.Pointer(&boxed{&o})), flat.digest(unsafe.Pointer(&plain{o})))
	equal(t, "none", inline.digest(unsafe.Pointer(&boxed{})), flat.digest(unsafe.Pointer(&plain{})))
}

func TestTheWorldHoldsNoFloatsOrMaps(t *testing.T) {
	var check func(path string, of reflect.Type)
	check = func(path string, of reflect.Type) {
		switch of.Kind() {
		case reflect.Float32, reflect.Float64, reflect.Map:
			t.Errorf("%s is a %s", path, of.Kind())
		case reflect.Slice, reflect.Array:
			check(path, of.Elem())
		case reflect.Struct:
			for f := range of.Fields() {
				switch f.Tag.Get("hash") {
				case "inline":
					check(path+"."+f.Name, f.Type.Elem())
				case "":
					check(path+"."+f.Name, f.Type)
				}
			}
		}
	}
	check("World", reflect.TypeFor[World]())
}

func TestReadings(t *testing.T) {
	r := start(t, `actors: [{id: a, pos: [2, 3.25], facing: 270, stance: Crouch}]`).to(0)
	got := map[string]string{}
	for _, reading := range ActorReadings() {
		equal(t, "an earlier "+reading.Name, got[reading.Name], "")
		got[reading.Name] = reading.Read(r.Player()).String()
	}
	for pair := range strings.FieldsSeq("x=2 y=3.25 z=0 facing=-90 speed=0 health=100 lux=1 ammo=8 reserve=16 stamina=100 will=100 posture=0 suspicion=0 stance=crouch state=calm order=none") {
		name, want, _ := strings.Cut(pair, "=")
		equal(t, name, got[name], want)
	}
}
