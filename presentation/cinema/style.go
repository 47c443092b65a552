package cinema

import "github.com/v4preview/v4preview/internal/content"

// Style is an entry of the styles section: a manner of filming. SCAFFOLD
type Style struct {
	content.Entry
	Aspect float32 `key:"aspect" range:"0..4" help:"The shape that it is letterboxed to, such as 2.39; none if left out."`
	Grade  string  `key:"grade" ref:"grades" help:"What it does to the look's colours."`
}
