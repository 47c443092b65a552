package catalog

import (
	"fmt"
	"slices"
	"strings"
)

// The game's launch floors.
const (
	weaponFoleyFloor = 110
	operatorsFloor   = 40
	barksEachFloor   = 120
	patchesFloor     = 4942
	musicFloor       = 6
	ambiencesFloor   = 12
	vehiclesFloor    = 12
)

// Launch is a Catalog counted against the floors.
type Launch struct {
	Met    bool    `json:"met"`
	Floors []Floor `json:"floors"`
}

// Floor is the least that the game launches with, of one kind of content.
type Floor struct {
	ID     string `json:"id"`
	Held   int    `json:"held"`
	Needed int    `json:"needed"`
	Met    bool   `json:"met"`
	How    string `json:"how"` // it was counted
}

// Launch counts what the catalog really holds: an entry that only repeats the audio of earlier ones adds nothing.
func (c Catalog) Launch() Launch {
	sounds, barks, music := distinct(c.Entries("sounds"), nil), distinct(c.Entries("barks"), nil), distinct(c.Entries("music"), nil)
	all := distinct(slices.Concat(c.Entries("sounds"), c.Entries("barks"), c.Entries("music")), nil)
	weapons := distinct(c.Entries("sounds"), func(e Entry) bool { return e.Category == "weapon" })
	ambiences := distinct(c.Entries("sounds"), func(e Entry) bool { return e.Category == "ambience" && e.Loop })
	full, voices, most := operators(barks)

	l := Launch{Met: true}
	floor := func(id string, held, needed int, how string, args ...any) {
		l.Floors = append(l.Floors, Floor{id, held, needed, held >= needed, fmt.Sprintf(how, args...)})
		l.Met = l.Met && held >= needed
	}
	floor("weapon_foley", len(weapons), weaponFoleyFloor, "sounds in the category weapon")
	floor("operators", full, operatorsFloor, "voices with %d recorded barks or more; %d have any, and the fullest has %d", barksEachFloor, voices, most)
	floor("patches", len(all), patchesFloor, "all %d sounds, %d recorded barks and %d music stacks, less those that share their audio",
		len(sounds), len(barks), len(music))
	floor("music_stacks", len(music), musicFloor, "music entries")
	floor("ambiences", len(ambiences), ambiencesFloor, "sounds in the category ambience that loop")
	floor("vehicles", vehicles(c.Entries("vehicles")), vehiclesFloor, "vehicles, each with a set of loops of its own")
	return l
}

// distinct returns the entries, of those that suit, that hold some audio which no earlier one does.
func distinct(entries []Entry, suits func(Entry) bool) (kept []Entry) {
	seen := map[string]bool{"": true}
	for _, e := range entries {
		if suits != nil && !suits(e) {
			continue
		}
		before := len(seen)
		for _, a := range slices.Concat(e.Variants, e.Layers) {
			seen[a.Digest] = true
		}
		if len(seen) > before {
			kept = append(kept, e)
		}
	}
	return kept
}

// operators groups barks by the part of the id before the dot.
func operators(barks []Entry) (full, voices, most int) {
	lines := map[string]int{}
	for _, b := range barks {
		operator, _, _ := strings.Cut(b.ID, ".")
		if lines[operator]++; lines[operator] == barksEachFloor {
			full++
		}
		most = max(most, lines[operator])
	}
	return full, len(lines), most
}

// vehicles lets engines share a loop, as those with the same tracks would, but not all of them.
func vehicles(entries []Entry) int {
	sets := map[string]bool{}
	for _, e := range entries {
		var loops []string
		for _, a := range e.Layers {
			loops = append(loops, a.Digest)
		}
		slices.Sort(loops)
		sets[strings.Join(slices.Compact(loops), " ")] = true
	}
	return len(sets)
}
