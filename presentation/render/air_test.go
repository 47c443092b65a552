package render

import (
	"bytes"
	"testing"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

func TestALiveWeatherChangesTheAirAsAScriptedOneDoes(t *testing.T) {
	const yard = "cell: stealth\nduration: 2s\nactors: [{id: p, pos: [4, 4], player: true}]\n"
	scripted, live := view(t, yard+"script: [{at: 0.5s, do: weather, id: dust, fade: 0.2s}]\n", 160), view(t, yard, 160)
	live.at(0) // with the shaders of clear air
	step, _ := yamldoc.ParseJSON([]byte(`{"at": 0.5, "do": "weather", "id": "dust", "fade": 0.2}`), yamldoc.Pos{File: yamldoc.Stream("feed"), Line: 1})
	prompt, err := live.scene.Prompter().Read(step)
	if err != nil {
		t.Fatal(err)
	}
	if live.Perform(prompt); !bytes.Equal(live.at(1).Pix, scripted.at(1).Pix) {
		t.Error("the pictures differ")
	}
}
