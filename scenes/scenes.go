// Package scenes embeds the built-in scenes.
package scenes

import "embed"

// Files holds NAME.yaml for each built-in scene.
//
//go:embed *.yaml
var Files embed.FS
