// Package profile holds the render profiles: named ways to record a show. It is pure data.
package profile

import (
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Profile is an entry of the profiles section. What it leaves at zero, the recorder chooses.
type Profile struct {
	content.Entry
	Codec       string     `key:"codec" oneof:"h264|h265|av1|vp9|prores|gif|png|exr|dpx" help:"How frames are stored; by default, as is usual for the file's extension."`
	Size        Size       `key:"size" help:"The width and height in pixels, like 1080x1920; by default 1280x720."`
	Rate        Rate       `key:"fps" help:"Frames a second, like 24, 29.97 or 30000/1001; by default 30, and 20 in a GIF."`
	Supersample int        `key:"supersample" range:"1..2" help:"How many times finer the world is drawn, each way; by default 2 up to 3840x2160."`
	Draft       bool       `key:"draft" help:"Whether to record the lean picture of a slow window, and encode it in haste."`
	CRF         int        `key:"crf" range:"1..51" help:"The loss that h264, h265, av1 and vp9 may have: lower is better and larger. By default 16, 18, 22 and 20."`
	Palette     string     `key:"palette" oneof:"shared|frame" help:"Whether a GIF has one palette, which is smaller and the default, or one for each frame."`
	Colors      int        `key:"colors" range:"4..256" help:"The size of a GIF's palette; by default 256. Fewer make a smaller file."`
	Length      units.Time `key:"length" help:"The most show time to record, unless --to says where to stop."`
	NoSound     bool       `key:"no_sound" help:"Whether the sound is left out."`
	NoHUD       bool       `key:"no_hud" help:"Whether the HUD is left out."`
	HUDOnly     bool       `key:"hud_only" help:"Whether the world is left out, and transparent."`
	Subtitles   string     `key:"subtitles" oneof:"burn|srt|both|none" help:"Whether subtitles are in the picture, in a .srt file beside it, both or neither; by default they go with the HUD."`
}

// Check refuses a profile that would draw nothing.
func (p *Profile) Check(d *yamldoc.Decoder) {
	if p.NoHUD && p.HUDOnly {
		d.Errorf(p.Where("hud_only"), "no_hud and hud_only together leave nothing to draw")
	}
}
