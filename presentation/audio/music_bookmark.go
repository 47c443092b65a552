package audio

import (
	"cmp"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Bookmark is what the music was doing at some time. It never changes.
type Bookmark struct {
	score   score
	playing *Music
	layers  []string
}

// Bookmark notes the score, or else the music and its layers, or else the silence.
func (s *State) Bookmark() *Bookmark {
	b := &Bookmark{score: s.score, playing: s.playing}
	if s.playing != nil {
		for i, f := range s.stacks[len(s.stacks)-1].faders {
			if f.later.to > 0 {
				b.layers = append(b.layers, s.playing.names[i])
			}
		}
	}
	return b
}

// Return goes back to a Bookmark. fade is nil for the music's transition, which a score always takes.
func (s *State) Return(now Now, b *Bookmark, fade *units.Time, source yamldoc.Pos) {
	switch music := cmp.Or(b.playing, s.playing); {
	case b.score.music != nil:
		s.Score(now, b.score.music.ID, b.score.name, b.score.source)
	case music != nil:
		s.Music(now, MusicRequest{ID: music.ID, Layers: b.layers, Fade: fade, Source: source})
	}
}

// Scored reports whether the music follows the action.
func (s *State) Scored() bool { return s.score.music != nil }
