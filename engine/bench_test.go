package engine

import (
	"fmt"
	"strings"
	"testing"
)

// garrison is two armies on patrol among pillars and lamps, with harmless weapons so that the work never thins out.
func garrison(side, actors int) string {
	var b strings.Builder
	b.WriteString("cell: stealth\nduration: 2:00:00\nweapons: {carbine: {damage: 0, reserve: 999999}}\nstage:\n  map: |\n")
	for y := range side {
		row := "........"
		if y%8 == 7 {
			row = ".....###"
		}
		b.WriteString("    " + strings.Repeat(row, side/8) + "\n")
	}
	b.WriteString("  lights:\n")
	for i := range side / 8 * side / 8 {
		fmt.Fprintf(&b, "    - {pos: [%d, %d]}\n", i%(side/8)*8+3, i/(side/8)*8+3)
	}
	var roles, steps strings.Builder
	for i := range actors {
		x, y := i*37%(side-8), i*8/(side/8+1)%(side/8)*8+1+i%5
		fmt.Fprintf(&roles, "  - {id: a%d, kind: guard, team: t%d, pos: [%d.5, %d.5]}\n", i, 2*x/side, x, y)
		fmt.Fprintf(&steps, "  - {at: 0s, do: patrol, actor: a%d, route: [[%d.5, %d.5], [%d.5, %d.5]]}\n", i, x+7, (y+8)%side, x, y)
	}
	return b.String() + "actors:\n" + roles.String() + "script:\n" + steps.String()
}

func BenchmarkStep(b *testing.B) {
	for _, c := range []struct{ side, actors int }{{32, 10}, {512, 10}, {512, 2000}, {64, 2000}} {
		b.Run(fmt.Sprintf("%dx%[1]d/%d actors", c.side, c.actors), func(b *testing.B) {
			w := NewWorld(mustCompile(b, b.TempDir(), garrison(c.side, c.actors)))
			for range 120 {
				w.Step()
			}
			for b.Loop() {
				w.Step()
			}
		})
	}
}

func BenchmarkLoadTheLargestScene(b *testing.B) {
	dir, text := b.TempDir(), garrison(512, 2000)
	for b.Loop() {
		mustCompile(b, dir, text)
	}
}

func BenchmarkCloneAndHash(b *testing.B) {
	w := NewWorld(mustCompile(b, b.TempDir(), garrison(32, 10)))
	for b.Loop() {
		w.Clone().Hash()
	}
}
