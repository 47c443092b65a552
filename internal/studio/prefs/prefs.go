// Package prefs keeps the user's settings for the window, and what it remembers from one run to the next.
package prefs

import (
	"github.com/v4preview/v4preview/internal/profile"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// File declares settings.yaml. A field with a menu tag has a row on the settings screen.
type File struct {
	Format int `key:"format" default:"1" range:"1..1" help:"The version of this file's layout."`
	Settings
	Scenes     presentation.Settings `key:"scenes" help:"Your defaults for the settings of scenes. A scene's own win over them, and flags over both."`
	Remembered Prefs                 `key:"remembered" help:"How the window was left."`
}

// Settings are the window's own.
type Settings struct {
	Window Window `key:"window" help:"The window and its picture."`
	Sound  Sound  `key:"sound" help:"What you hear in the window."`
	Files  Files  `key:"files" help:"Editing and saving."`
}

// Window is part of the Settings.
type Window struct {
	Fullscreen bool          `key:"fullscreen" menu:"Window/Fullscreen" help:"Whether the window fills the screen. F11 changes it too."`
	KeepSize   bool          `key:"keep_size" default:"true" menu:"Window/Remember the size" help:"Whether the window opens at the size that you last dragged it to."`
	Zoom       units.Percent `key:"zoom" default:"100%" range:"70%..150%" step:"5%" menu:"Window/Interface size" help:"The size of menus and panels. They grow only as far as the window has room."`
	Detail     string        `key:"detail" default:"auto" oneof:"auto|lean|full" menu:"Picture/Detail in motion" help:"How a moving picture is drawn: as well as the machine has time for, always in its quick form, or always in full however slowly."`
	HUD        bool          `key:"hud" default:"true" menu:"Picture/HUD" help:"Whether the HUD and the subtitles are drawn."`
}

// Sound is part of the Settings.
type Sound struct {
	Volume  units.Percent `key:"volume" default:"100%" range:"0%..100%" step:"5%" menu:"Sound/Volume" help:"How loud the window is; 50% is 12 dB down. Meters and saved clips are not affected."`
	Scrub   bool          `key:"scrub" menu:"Sound/Sound while scrubbing" help:"Whether a moment of sound is heard at each step or drag of the playhead."`
	Latency units.Time    `key:"latency" default:"64ms" range:"20ms..300ms" step:"4ms" menu:"Sound/Latency" help:"How much sound is buffered while you have the controls. Raise it if the sound breaks up."`
}

// Files is part of the Settings.
type Files struct {
	Reload bool   `key:"reload" default:"true" menu:"Files/Reload on save" help:"Whether a scene is loaded again when one of its files is saved. Ctrl+R always does it."`
	Editor string `key:"editor" menu:"Files/Editor" help:"The command that edits a file, like code --goto {file}:{line}:{column}. If empty, it is $VISUAL, $EDITOR or the system's choice."`
	Folder string `key:"folder" menu:"Files/Replays and photos" help:"The folder that they are saved in, where ~ is your home. If empty, it is the working folder."`
}

// Prefs is what the window remembers. Whatever is zero is left out of the file.
type Prefs struct {
	Size       profile.Size `key:"size" help:"The size that the window was last dragged to."`
	Panels     Panels       `key:"panels" help:"How the viewer was left."`
	Seen       string       `key:"seen" help:"The version whose news was last shown."`
	Recent     []string     `key:"recent" help:"The scenes last opened, newest first."`
	Auditioned []string     `key:"auditioned" help:"What was last fired from the palette, newest first."`
}

// Panels is how the viewer was left. Its lengths are in the toolkit's units.
type Panels struct {
	Clean          bool    `key:"clean" help:"Whether there is only the picture."`
	Inspector      bool    `key:"inspector" help:"Whether the inspector is open."`
	Tab            string  `key:"tab" help:"The inspector's tab."`
	InspectorWidth float32 `key:"inspector_width" range:"0..100000" help:"The inspector's width; 0 for the usual."`
	TimelineHeight float32 `key:"timeline_height" range:"0..100000" help:"The timeline's height; 0 for the usual."`
}
