package presentation

import "github.com/v4preview/v4preview/internal/content"

// SCAFFOLD: all of this file.

// soundContent is a Scene's part of the sound tracks, the commentary and the kinds of slow motion.
type soundContent struct{}

// soundWork is a moment's. It is a plain value.
type soundWork struct{}

// soundSettings are embedded in Settings.
type soundSettings struct{}

func (s *Scene) loadSoundTracks(*content.Source) {}

// stepSoundTracks runs after the tick's events and before the sound settles.
func (m *moment) stepSoundTracks() {}

// slowGrade returns the id of the grade that slow motion has brought and how far it has come in, from 0 to 1; or "".
func (f Frame) slowGrade() (id string, share float32) { return "", 0 }

func soundTrackValues() []value { return nil }
