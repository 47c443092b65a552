// Package assets embeds the built-in content pack, which is in the format that users write.
package assets

import "embed"

// Pack holds the pack: every YAML file directly under pack/, and the files that those name.
//
//go:embed pack
var Pack embed.FS
