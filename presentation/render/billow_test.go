package render

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestTheVeilIsCutRoundLargePlainRuns(t *testing.T) {
	// S is smoke and F flame; P is a puff that covers a twentieth of the picture.
	kinds := map[rune]shape{'S': smoke, 'F': flame, 'P': puff}
	for whole, want := range map[string]string{
		"PPP": "ppp", "SPFP": "SPFP", "PPS": "pp S", "SPPFPS": "S pp FPS", "FPP": "F pp", "PPSPPSPPS": "pp S pp SPPS",
	} {
		b := batch{billows: strings.ContainsAny(whole, "SF")}
		for _, letter := range whole {
			first, v := len(b.vertices), ebiten.Vertex{Custom1: float32(kinds[letter]), SrcY: float32(letter)}
			b.vertices = append(b.vertices, v, v, v)
			b.vertices[first+1].DstX, b.vertices[first+2].DstY = 10, 10
			b.fan(first)
		}
		var parts []string
		new(cutter).cut(&b, 1000, func(part *batch) {
			var letters string
			for triangle := range slices.Chunk(part.indices, 3) {
				letters += string(rune(part.vertices[triangle[2]].SrcY))
			}
			if !part.billows {
				letters = strings.ToLower(letters)
			}
			parts = append(parts, letters)
		})
		if got := strings.Join(strings.Fields(strings.Join(parts, " ")), " "); got != want {
			t.Errorf("%s is cut into %s, not %s; small letters are drawn without smoke and flame", whole, got, want)
		}
	}
}
