package audio

import (
	"cmp"
	"strings"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Bark is an entry of a pack's barks section: a short spoken line.
type Bark struct {
	content.Entry
	File     yamldoc.Path   `key:"file" help:"A WAV or Ogg Vorbis file. Without one the bark is a subtitle only."`
	Text     string         `key:"text" help:"The subtitle."`
	Speaker  string         `key:"speaker" help:"The name shown with the subtitle; by default, the part of the id before the dot."`
	Cooldown units.Time     `key:"cooldown" default:"0s" help:"The show time after it plays during which it is refused."`
	Critical bool           `key:"critical" default:"false" help:"Whether it is a callout, which also trips the critical ducks."`
	Gain     units.Decibels `key:"gain" default:"0dB" range:"-120dB..48dB" help:"The change to its own level."`
	Radius   units.MM       `key:"radius" default:"40" range:"0.001..100000" help:"The distance, in metres, at which it fades to nothing."`
	Bus      string         `key:"bus" default:"voice" oneof:"music|voice|dialogue|sfx|foley|ambience|radio|ui" help:"The bus that it plays on."`

	recording *recording
}

// Check implements yamldoc.Checker.
func (b *Bark) Check(d *yamldoc.Decoder) {
	if b.File.File == nil && b.Text == "" {
		d.Errorf(b.Where(""), `bark %q needs "file", "text" or both`, b.ID)
	}
}

func (l *Library) loadBarks(files shelf) {
	for _, id := range l.barks.IDs {
		b := l.barks.Get(id)
		operator, _, _ := strings.Cut(id, ".")
		b.Speaker = cmp.Or(b.Speaker, operator)
		if b.File.File == nil {
			b.recording = silence(readingTime(b.Text))
		} else {
			b.recording = files.open(b.File, false)
		}
	}
}
