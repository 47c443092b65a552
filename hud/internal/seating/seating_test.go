package seating

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/hudtest"
	"github.com/v4preview/v4preview/internal/ink"
)

const floor = "cell: stealth\nduration: 1s\n"

func roomOf(width, widgets, subtitles float32) Room {
	return Room{Safe: ink.P(width*0.9-2, 970), Margin: ink.P(width*0.05+1, 55), HUD: widgets, Subtitles: subtitles}
}

func TestAnAreaTakesAWidgetOutOfTheTitleSafeOne(t *testing.T) {
	l := hudtest.Start(t, floor+`huds: {own: {theme: field, widgets: {
  a: {widget: label, caption: A, anchor: top-left, offset: [-500, -500]},
  b: {widget: label, caption: B, anchor: top-left, area: action},
  c: {widget: label, caption: C, anchor: top-left, area: screen}}}}`).Layouts.Get("own")
	p := Of(l, Room{Safe: ink.P(1728, 972), Margin: ink.P(96, 54), HUD: 1, Subtitles: 1})
	for i, want := range []ink.Pt{{}, {X: -28.8, Y: -16.2}, {X: -96, Y: -54}} {
		if got := p.Widgets[i].At(0, 0); got.Sub(want).Length() > 0.01 {
			t.Errorf("%s is at %v, want %v", p.Widgets[i].Key, got, want)
		}
	}
}

func TestWidgetsStackAsTheyGrowAndStopWhenTheyMust(t *testing.T) {
	layouts := hudtest.Start(t, floor+`huds:
  stack: {theme: field, widgets: {a: {widget: label, caption: A, anchor: top-left}, b: {widget: label, caption: B, anchor: top-left, offset: [0, 100]}}}
  wide: {theme: field, widgets: {a: {widget: label, caption: A, anchor: top, width: 1150}}}`).Layouts
	// These labels are 300 by 68, and keep 12 apart.
	if b := Of(layouts.Get("stack"), roomOf(1920, 2, 1)).Widgets[1]; b.Box != ink.B(0, 148, 600, 136) {
		t.Errorf("the lower is at %v", b.Box)
	}
	if a := Of(layouts.Get("wide"), roomOf(1920, 2, 1)).Widgets[0]; a.Growth != 1.5 {
		t.Errorf("1150 of 1726 grew by %v, want 1.5", a.Growth)
	}
}

// Run with -v, this gives the figures in the manual.
func TestBuiltInHUDsGrowApartAndInsideTheSafeArea(t *testing.T) {
	layouts := hudtest.Start(t, floor).Layouts
	for _, id := range slices.DeleteFunc(slices.Clone(layouts.IDs), isAddition) {
		for _, width := range []float32{1440, 1920, 2520} {
			for _, asked := range [][3]float32{{1, 2}, {1.5, 1}, {1.5, 1.5}, {2, 1}, {2, 2}, {1, 1, 5}, {2, 1.5, 5}} {
				room := roomOf(width, asked[0], asked[1])
				room.Rim, room.Safe = asked[2], room.Safe.By(-3*asked[2]*asked[0], -3*asked[2]*asked[0])
				p, name := Of(layouts.Get(id), room), fmt.Sprint(id, " at ", width, " wide and ", asked)
				seats, figures := []Seat{p.Subtitles}, ""
				for _, s := range p.Widgets {
					if !s.Hollow && s.Name != "results_card" { // which takes the highway's place
						seats = append(seats, s)
					}
					if width >= 1920 && room.Rim == 0 && s.Growth < asked[0] && (asked[1] == 1 || !s.Showy) && !strings.HasPrefix(id, "rhythm") {
						t.Errorf("%s: %s grew by only %v", name, s.Key, s.Growth)
					}
					if s.Growth < asked[0] {
						figures += fmt.Sprintf(" %s %.0f", s.Key, 100*s.Growth)
					}
				}
				if asked[0] == 2 {
					t.Logf("%s:%s", name, figures)
				}
				wantApart(t, name, room, seats)
			}
		}
	}
}

func wantApart(t *testing.T, name string, room Room, seats []Seat) {
	t.Helper()
	for i, s := range seats {
		if safe := ink.B(0, 0, room.Safe.X, room.Safe.Y); min(safe.Depth(s.At(0, 0)), safe.Depth(s.At(1, 1))) < -slack {
			t.Errorf("%s: %s at %v leaves the safe area", name, s.Key, s.Box)
		}
		for _, o := range seats[:i] {
			if meet(s.Box, o.Box) {
				t.Errorf("%s: %s at %v overlaps %s at %v", name, s.Key, s.Box, o.Key, o.Box)
			}
		}
	}
}

var cells = []string{"tactical", "stealth", "tactics", "arpg", "rts", "arcade"}

// isAddition reports whether a built-in HUD is only ever seen laid over another.
func isAddition(id string) bool {
	return !slices.Contains(cells, id) && !strings.HasPrefix(id, "rhythm")
}

// Run with -v, this gives the figures in the manual.
func TestAdditionsGrowApartFromEachCellsHUD(t *testing.T) {
	layouts := hudtest.Start(t, floor).Layouts
	for _, added := range [][]string{{"weapon-range"}, {"cone-range"}, {"build-order"}, {"parry-bar"}, {"build-order", "parry-bar", "both-drills"}, {"director"}, {"horde"}, {"director", "horde", "horde-director"}, {"race"}, {"spectator"}} {
		figures := ""
		for _, cell := range cells {
			l := layouts.Get(cell)
			for _, id := range added {
				l = l.With(cmp.Or(layouts.Get(id+"."+cell), layouts.Get(id)))
			}
			for _, c := range [][2]float32{{1440, 1}, {1920, 1}, {2520, 1}, {1440, 1.5}, {1920, 2}} {
				room, least := roomOf(c[0], c[1], 1), c[1]
				p := Of(l, room)
				seats := []Seat{p.Subtitles}
				for _, s := range p.Widgets {
					if !s.Hollow {
						seats, least = append(seats, s), min(least, s.Growth)
					}
				}
				wantApart(t, fmt.Sprint(added, " over ", cell, " at ", c), room, seats)
				if c[1] == 2 {
					figures += fmt.Sprintf(" %s %.0f", cell, 100*least)
				}
			}
		}
		t.Logf("%s:%s", added, figures)
	}
}

func TestTheMiddleOfThePictureStaysClear(t *testing.T) {
	layouts := hudtest.Start(t, floor).Layouts
	for _, id := range cells {
		for _, asked := range [][2]float32{{1, 2}, {1.5, 1.5}, {2, 1}, {2, 2}} {
			p := Of(layouts.Get(id), roomOf(1920, asked[0], asked[1]))
			middle, captions := ink.B(623, 350, 480, 270), p.Beside(p.Subtitles, 440, 168)
			captions.Key = "captions"
			t.Logf("%s at %v: captions %.0f", id, asked, 100*captions.Growth)
			if p.Subtitles.Y < 664 || meet(captions.Box, middle) || meet(captions.Box, p.Subtitles.Box) {
				t.Errorf("%s at %v: the subtitles are at %v and the captions at %v", id, asked, p.Subtitles.Box, captions.Box)
			}
			for _, s := range p.Widgets {
				if !s.Hollow && (meet(s.Box, captions.Box) || meet(s.Box, middle) && s.Growth > 1 && !s.Showy) {
					t.Errorf("%s at %v: %s at %v is in the middle, or under the captions at %v", id, asked, s.Key, s.Box, captions.Box)
				}
				if s.Key == "compass" && asked[0] == 2 && s.Mid().X != middle.Mid().X {
					t.Errorf("at %v, the compass is at %v", asked, s.Box)
				}
			}
		}
	}
}

func TestWidgetsGlideAsBarsComeIn(t *testing.T) {
	layouts := hudtest.Start(t, floor).Layouts
	for _, id := range []string{"tactical", "tactics", "rts"} {
		whole := Of(layouts.Get(id), roomOf(1920, 2, 1))
		before := whole.Widgets
		for cut := float32(1); cut < 100; cut++ {
			now := whole.Between(cut, 970-2*cut).Widgets
			for i, s := range now {
				if s.Hollow {
					continue
				}
				if s.At(0, 0).Sub(before[i].At(0, 0)).Length() > 4 || s.Size() != before[i].Size() || s.Y < 0 || s.Y+s.H > 970-2*cut+slack {
					t.Fatalf("%s, cut by %v: %s goes from %v to %v", id, cut, s.Key, before[i].Box, s.Box)
				}
				for _, o := range now[:i] {
					if !o.Hollow && meet(s.Box, o.Box) {
						t.Fatalf("%s, cut by %v: %s overlaps %s", id, cut, s.Key, o.Key)
					}
				}
			}
			before = now
		}
	}
}
