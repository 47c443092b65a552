// Package scenes embeds the built-in scenes.
package scenes

import "embed"

// Files holds NAME.yaml for each built-in scene, and the ghosts that they race.
//
//go:embed *.yaml ghosts
var Files embed.FS
