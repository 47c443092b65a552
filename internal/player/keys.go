package player

import (
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/v4preview/v4preview/hud/paint"
	"github.com/v4preview/v4preview/presentation"
)

const (
	repeatDelay    = 450 * time.Millisecond
	repeatInterval = 150 * time.Millisecond
)

// keyboard is what is remembered of the keys between frames.
type keyboard struct {
	held     ebiten.Key // the last one pressed
	repeatAt time.Time
}

// binding is a line of the help, and what its keys do. key is the one that was pressed.
type binding struct {
	help paint.Key
	keys []string
	do   func(w *window, key string)
}

func bindings() []binding {
	return []binding{
		{paint.Key{Keys: "Tab", Does: "Take the controls, or hand them back"}, []string{"Tab"}, func(w *window, _ string) { w.toggleControl() }},
		{paint.Key{Keys: "Page Up", Does: "Go back 5 s and take the controls"}, []string{"PageUp"}, func(w *window, _ string) { w.retry() }},
		{paint.Key{Keys: "F2", Does: "See and change the cell's controls"}, []string{"F2"}, func(w *window, _ string) { w.toggleRebinder() }},
		{paint.Key{Keys: "F3", Does: "Show or hide the effects' budgets"}, []string{"F3"}, func(w *window, _ string) { w.overlay.budget = !w.overlay.budget }},
		{paint.Key{Keys: "F5", Does: "Save a replay"}, []string{"F5"}, func(w *window, _ string) { w.saveReplay() }},
		{paint.Key{Keys: "F6 / F7", Does: "Previous or next quality tier"}, []string{"F6", "F7"}, (*window).switchTier},
		{paint.Key{Keys: "Space", Does: "Pause or play; at the end, play again"}, []string{"Space"}, func(w *window, _ string) { w.deck.Toggle() }},
		{help: paint.Key{Keys: "P / Enter", Does: "Pause or resume a cinematic / skip it"}}, // see workCinematic
		{paint.Key{Keys: "Comma / Period", Does: "Step one tick back or forward"}, []string{",", "."}, (*window).step},
		{paint.Key{Keys: "Left / Right", Does: "Jump 5 s, or with Shift 1 s"}, []string{"ArrowLeft", "ArrowRight"}, (*window).jump},
		{paint.Key{Keys: "Home / R", Does: "Restart"}, []string{"Home", "R"}, func(w *window, _ string) { w.deck.Restart() }},
		{paint.Key{Keys: "F / F11", Does: "Fullscreen"}, []string{"F", "F11"}, func(*window, string) { ebiten.SetFullscreen(!ebiten.IsFullscreen()) }},
		{paint.Key{Keys: "H / F1 / ?", Does: "This help"}, []string{"H", "F1", "?"}, func(w *window, _ string) { w.overlay.help = !w.overlay.help }},
		{paint.Key{Keys: "Esc", Does: "Close a panel, stop playing, leave fullscreen, or quit"}, []string{"Escape"}, (*window).escape},
		{paint.Key{Keys: "Q", Does: "Quit"}, []string{"Q"}, func(w *window, _ string) { w.quitting = true }},
	}
}

func keyHelp() (lines []paint.Key) {
	for _, b := range bindings() {
		lines = append(lines, b.help)
	}
	return lines
}

func (w *window) step(key string) {
	if key == "," {
		w.deck.Step(-1)
	} else {
		w.deck.Step(1)
	}
}

func (w *window) jump(key string) {
	by := 5 * presentation.Second
	if ebiten.IsKeyPressed(ebiten.KeyShift) {
		by = presentation.Second
	}
	if key == "ArrowLeft" {
		by = -by
	}
	w.deck.Jump(by)
}

func (w *window) escape(string) {
	switch r := &w.cockpit.rebinder.state; {
	case w.overlay.help:
		w.overlay.help = false
	case r.open:
		r.open, r.listening = r.listening, false
	case w.cockpit.pilot != nil:
		w.handBack()
		w.deck.Pause()
	case ebiten.IsFullscreen():
		ebiten.SetFullscreen(false)
	default:
		w.quitting = true
	}
}

// readKeys leaves the keys that a scheme may bind to the player or the rebinder, while either is at work.
func (w *window) readKeys() {
	pressed := w.keyboard.pressed(time.Now())
	if padPressed(ebiten.StandardGamepadButtonCenterRight) {
		pressed = append(pressed, "Tab")
	}
	if padPressed(ebiten.StandardGamepadButtonCenterLeft) {
		pressed = append(pressed, "F5")
	}
	for _, key := range pressed {
		busy := w.cockpit.pilot != nil || w.cockpit.wanted || w.cockpit.rebinder.state.open
		if busy && !slices.Contains([]string{"Tab", "PageUp", "Escape", "F1", "F2", "F3", "F5", "F6", "F7", "F11"}, key) {
			continue
		}
		for _, b := range bindings() {
			if slices.Contains(b.keys, key) {
				b.do(w, key)
				w.overlay.touched = time.Now()
			}
		}
	}
}

// pressed names the keys pressed since the last frame, as they are labelled in the user's layout.
// Punctuation is read as typed text, so it repeats as the system's keys do; arrows repeat here.
func (k *keyboard) pressed(now time.Time) (names []string) {
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		name := key.String()
		if label := strings.ToUpper(ebiten.KeyName(key)); len(label) == 1 && "A" <= label && label <= "Z" {
			name = label
		}
		names, k.held, k.repeatAt = append(names, name), key, now.Add(repeatDelay)
	}
	arrow := k.held == ebiten.KeyArrowLeft || k.held == ebiten.KeyArrowRight
	if arrow && ebiten.IsKeyPressed(k.held) && !inpututil.IsKeyJustReleased(k.held) && now.After(k.repeatAt) {
		names, k.repeatAt = append(names, k.held.String()), now.Add(repeatInterval)
	}
	for _, char := range ebiten.AppendInputChars(nil) {
		if strings.ContainsRune(",.?", char) {
			names = append(names, string(char))
		}
	}
	return names
}
