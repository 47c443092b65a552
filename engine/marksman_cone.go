package engine

import (
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// ConeRange is the trainer that scores how visible one actor is to another.
type ConeRange struct {
	yamldoc.Origin
	Watcher   string      `key:"watcher,required" ref:"actors" help:"Whose cone it is."`
	Reach     units.MM    `key:"reach" default:"12" range:"0.5..100" help:"How far the cone goes, in metres."`
	HalfAngle units.Angle `key:"half_angle" default:"35" range:"1..180" help:"The degrees from its middle to either edge."`
}
