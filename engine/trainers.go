package engine

import "github.com/v4preview/v4preview/internal/yamldoc"

// Trainers are the exercises that a scene scores. Any scene may have any of them, whatever its cell.
type Trainers struct {
	yamldoc.Origin
	marksmanHeader
	drillHeader
}
