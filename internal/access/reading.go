package access

import "github.com/v4preview/v4preview/internal/units"

// Reading is the options that make the HUD and the subtitles easier to read.
type Reading struct {
	Subtitles       bool          `key:"subtitles" default:"true" menu:"Subtitles/Subtitles" help:"Whether speech is subtitled."`
	SubtitleSize    units.Percent `key:"subtitle_size" default:"100%" range:"100%..200%" step:"10%" flag:"PERCENT" menu:"Subtitles/Size" help:"The size of subtitles and sound captions."`
	SubtitleBacking units.Percent `key:"subtitle_backing" default:"76%" range:"0%..100%" step:"4%" flag:"PERCENT" menu:"Subtitles/Backing" help:"How much the plate behind them hides of the picture."`
	SubtitleSpeaker bool          `key:"subtitle_speaker" default:"true" flag:"" menu:"Subtitles/Speaker's name" help:"Whether a subtitle names who is speaking."`
	HUDScale        units.Percent `key:"hud_scale" default:"100%" range:"100%..200%" step:"10%" flag:"PERCENT" menu:"Vision/HUD size" help:"The size of the HUD's widgets."`
	HighContrast    bool          `key:"high_contrast" flag:"" menu:"Vision/High contrast" help:"Whether the HUD, and cues that have such a look, are drawn in high contrast."`
}

func usualReading() Reading {
	return Reading{Subtitles: true, SubtitleSize: 100, SubtitleBacking: 76, SubtitleSpeaker: true, HUDScale: 100}
}
