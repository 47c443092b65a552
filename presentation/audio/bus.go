package audio

import "slices"

// bus is a group of voices that are ducked, slowed and darkened together.
type bus uint8

const (
	musicBus bus = iota
	voiceBus
	dialogueBus
	sfxBus
	foleyBus
	ambienceBus
	radioBus
	uiBus
	busCount
)

func busNames() []string {
	return []string{
		musicBus: "music", voiceBus: "voice", dialogueBus: "dialogue", sfxBus: "sfx",
		foleyBus: "foley", ambienceBus: "ambience", radioBus: "radio", uiBus: "ui",
	}
}

// busNamed gives the first bus for a name that the decoder has refused.
func busNamed(name string) bus { return bus(max(0, slices.Index(busNames(), name))) }

// slows reports whether the bus slows and darkens with the world.
func (b bus) slows() bool { return b == sfxBus || b == foleyBus || b == ambienceBus }
