package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/input"
)

// grid has buttons a, b and c in a row, a wide d under a and b, and e under c. It notes their clicks.
func grid(clicks *string) func(*Context) {
	return func(u *Context) {
		for i, b := range []ink.Box{ink.B(0, 0, 90, 30), ink.B(100, 0, 90, 30), ink.B(200, 0, 90, 30), ink.B(0, 40, 180, 30), ink.B(200, 90, 90, 30)} {
			if label := "abcde"[i : i+1]; u.Button(b, Button{Label: label, Tip: "About " + label}) {
				*clicks += label
			}
		}
	}
}

func TestKeysAndAGamepadMoveTheFocusByWhereThingsAre(t *testing.T) {
	for keys, label := range map[string]string{
		"": "a", "Right": "b", "Right Right Right": "c", "Left": "a", "Up": "a", "Right Down": "d", "Down Up": "a",
		"Right Right Down": "e", "Right Right Down Left": "d", "PadRight PadRight PadDown PadUp": "c",
		"Tab Tab Tab": "d", "Shift+Tab": "e", "Shift+Tab Tab": "a",
	} {
		var clicks string
		r := newRig(t, Menu, grid(&clicks))
		r.press(keys)
		want(t, "the focus after "+keys, r.focused().Label, label)
		want(t, "a gamepad is in use after "+keys, r.OnPad(), strings.Contains(keys, "Pad"))
		r.press("Enter PadA")
		want(t, "the clicks after "+keys, clicks, label+label)
	}
}

func TestAClickIsAPressAndAReleaseOnOneControl(t *testing.T) {
	var clicks string
	r := newRig(t, Menu, grid(&clicks))
	r.click(110, 10)
	r.down(10, 10)
	r.point(210, 10)
	r.up()
	want(t, "clicks", clicks, "b")
	r.point(210, 100)
	want(t, "a menu's focus follows the mouse", r.focused().Label, "e")
	r.press("Up")
	want(t, "and is not pulled back by one at rest", r.focused().Label, "c")
}

func TestADeskKeepsItsKeysUntilAControlIsFocused(t *testing.T) {
	var clicks, own string
	r := newRig(t, Desk, func(u *Context) {
		grid(&clicks)(u)
		for _, key := range []string{"Right", "Enter", "Escape"} {
			if u.Took(key) {
				own += key
			}
		}
		if u.Took("F4") {
			u.Enter(ink.B(95, 0, 300, 300))
		}
	})
	r.click(10, 10)
	r.press("Right Enter F4 Right Enter")
	want(t, "the focus is in the box", r.FocusIn(ink.B(95, 0, 300, 300)), true)
	r.press("Escape Escape F4")
	r.click(500, 500)
	r.press("Right")
	want(t, "the desk's keys", own, "RightEnterEscapeRight")
	want(t, "clicks", clicks, "ac")
}

func TestTheFocusStaysOnAButtonThatChangesItsLabel(t *testing.T) {
	clicks := 0
	r := newRig(t, Desk, func(u *Context) {
		if u.Button(ink.B(0, 0, 90, 30), Button{Label: fmt.Sprint(clicks)}) {
			clicks++
		}
	})
	r.Enter(r.Screen)
	r.press("Enter Enter Enter")
	want(t, "clicks", clicks, 3)
}

func TestOnlyTheLiveLayerAnswersAndEachKeepsItsFocus(t *testing.T) {
	var under, over string
	covered := false
	r := newRig(t, Menu, func(*Context) {})
	r.screens = func() {
		if r.Layer("under", Menu, !covered, func() { grid(&under)(r.Context) }); covered {
			r.Layer("over", Menu, true, func() { grid(&over)(r.Context) })
		}
	}
	r.wait(0)
	r.press("Right")
	covered = true
	r.wait(0)
	r.press("Enter")
	r.click(210, 100)
	covered = false
	r.press("Enter")
	want(t, "clicks above", over, "ae")
	want(t, "clicks beneath", under, "b")
}

func TestADialogShieldsWhatItCoversAndIsDismissedFromOutside(t *testing.T) {
	var clicks string
	dismissals := 0
	r := newRig(t, Menu, func(u *Context) {
		grid(&clicks)(u)
		if _, dismissed := u.Dialog("Ask", 200, 100); dismissed {
			dismissals++
		}
	})
	r.click(640, 360)
	want(t, "dismissals by a click inside", dismissals, 0)
	r.click(10, 10)
	r.press("Escape PadB")
	want(t, "dismissals", dismissals, 3)
	want(t, "clicks", clicks, "")
}

func TestKeysScrollAViewToItsEndBeforeTheyLeaveIt(t *testing.T) {
	var scroll Scroll
	view := ink.B(0, 30, 200, 100)
	r := newRig(t, Menu, func(u *Context) {
		u.Control("above", ink.B(0, 0, 200, 30))
		u.Scroll(view, "view", &scroll, 400, func(b ink.Box) {
			for i := range 10 {
				u.Control(fmt.Sprint(i), b.TakeTop(40).Pad(0, 12))
			}
		})
		u.Control("below", ink.B(0, 130, 200, 30))
	})
	var seen []string
	for _, key := range slices.Concat(slices.Repeat([]string{"Down"}, 11), slices.Repeat([]string{"PadUp"}, 11)) {
		r.press(key)
		r.wait(0)
		c := r.focused()
		if seen = append(seen, c.Label); c.Seen != c.Box {
			t.Errorf("%s is focused, and only %v of %v is in sight", c.Label, c.Seen, c.Box)
		}
	}
	want(t, "the way", strings.Join(seen, " "), "0 1 2 3 4 5 6 7 8 9 below 9 8 7 6 5 4 3 2 1 0 above")
	r.wait(0)
	want(t, "it is at rest", r.Due().IsZero(), true)
}

func TestATipWaitsForThePointerToRest(t *testing.T) {
	r := newRig(t, Desk, grid(new(string)))
	r.point(110, 10)
	want(t, "at once", slices.Contains(r.words, "About b"), false)
	r.wait(r.Due().Sub(r.hands.Now))
	want(t, "when due", slices.Contains(r.words, "About b"), true)
	want(t, "and then nothing is due", r.Due().IsZero(), true)

	r.click(110, 10)
	r.wait(time.Second)
	want(t, "after a click", slices.Contains(r.words, "About b"), false)
	r.point(112, 10)
	r.wait(time.Second)
	want(t, "once it has moved again", slices.Contains(r.words, "About b"), true)
}

func TestAMemoRunsOnlyWhenItMightDiffer(t *testing.T) {
	var memo Memo[int]
	var clicks string
	key, runs, alarm := 0, 0, time.Duration(0)
	r := newRig(t, Menu, func(u *Context) {
		memo.Run(u, key, func() {
			if runs++; alarm > 0 {
				u.WakeIn(alarm)
			}
			grid(&clicks)(u)
		})
	})
	runsIn := func(do func()) int {
		before := runs
		do()
		return runs - before
	}
	idle := func() { r.wait(0) }
	r.point(110, 10)
	idle()
	want(t, "runs at rest", runsIn(func() { r.wait(time.Second) }), 0)
	want(t, "words", strings.Join(r.words, ","), "a,b,c,d,e,About b")
	want(t, "controls", len(r.Controls()), 5)
	key, alarm = 1, time.Minute
	want(t, "runs for a new key", runsIn(idle), 1)
	want(t, "the alarm is passed on", r.Due().Sub(r.hands.Now), time.Minute-10*time.Millisecond)
	want(t, "runs for the alarm", runsIn(func() { r.wait(time.Minute) }), 1)
	want(t, "runs for the wheel", runsIn(func() { r.pass(func(in *input.Reading) { in.Wheel.Y = 1 }) }), 2)
	r.click(110, 10)
	r.press("Right Enter")
	want(t, "clicks", clicks, "bc")
}
