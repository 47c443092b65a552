package art

import "github.com/v4preview/v4preview/internal/units"

// Cones is the colours of the guards' sight on the ground. Alpha is the cover in the near zone.
type Cones struct {
	Calm  units.Color `key:"calm" help:"What a guard watches; cones are not drawn if left out."`
	Wary  units.Color `key:"wary" default:"#ffc828a0" help:"What fills a cone as suspicion rises."`
	Alert units.Color `key:"alert" default:"#ff3020a0" help:"The cone of a guard who is certain."`
}
