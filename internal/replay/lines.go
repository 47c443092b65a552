package replay

import (
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// readWords reads a field whose every line is a tick, later than the one before, and a word. add takes each, and says
// whether the word will do; wanted says what would.
func readWords(d *yamldoc.Decoder, n *yamldoc.Node, key, wanted string, add func(tick units.Tick, word string, at yamldoc.Pos) bool) {
	var text string
	if n.Kind == yamldoc.Empty || !d.Decode(n, key, &text) {
		return
	}
	first := 0
	for row, line := range strings.Split(text, "\n") {
		number, word, _ := strings.Cut(strings.TrimSpace(line), " ")
		if number == "" {
			continue
		}
		tick, err := strconv.Atoi(number)
		at := n.Inside(row, 0)
		if err != nil || tick < first || tick > lastTick || word == "" || !add(units.Tick(tick), strings.TrimSpace(word), at) {
			d.Errorf(at, "a line of %s is a tick from %d to %d and then %s, not %.40q", key, first, lastTick, wanted, line)
			return
		}
		first = tick + 1
	}
}
