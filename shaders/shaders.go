// Package shaders embeds the Kage sources.
package shaders

import "embed"

// Files holds every .kage file of this folder.
//
//go:embed *.kage
var Files embed.FS
