package access

// Comfort is the options for those who cannot hear a sound, or whom flashes and shaking hurt.
type Comfort struct {
	Captions  bool `key:"captions" flag:"" menu:"Hearing/Sound captions" help:"Whether sounds that matter are captioned, with the direction that they come from."`
	LessFlash bool `key:"less_flash" flag:"" menu:"Vision/Less flash" help:"Whether flashes are dimmed and slowed, and strobing lights and blinking widgets hold steady."`
	LessShake bool `key:"less_shake" flag:"" menu:"Vision/Less shake" help:"Whether the camera and the HUD are kept from shaking, bobbing, swaying and kicking."`
}
