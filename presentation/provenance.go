package presentation

import "github.com/v4preview/v4preview/internal/content"

// Written returns the scene and its content as their files give them, to trace a verdict to its lines.
func (s *Scene) Written() content.Written { return s.source.Written() }
