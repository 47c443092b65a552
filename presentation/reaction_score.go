package presentation

import (
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// scoring is what a reaction asks of the music.
type scoring struct{}

func (*scoring) apply(*moment, *trace.Entry, yamldoc.Pos) {}
