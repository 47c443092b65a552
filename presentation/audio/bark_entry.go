package audio

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Bark is an entry of a pack's barks section: a short spoken line.
type Bark struct {
	content.Entry
	File     yamldoc.Path   `key:"file" help:"An audio file. Without one the bark is a subtitle only. Given in an override, it replaces the variants."`
	Text     string         `key:"text" help:"The subtitle, and that of any variant without its own."`
	Variants []BarkVariant  `key:"variants" help:"Ways of saying it. One is picked each time, never the same twice running."`
	Speaker  string         `key:"speaker" help:"The name shown with the subtitle; by default, the part of the id before the dot."`
	Cooldown units.Time     `key:"cooldown" default:"0s" help:"The show time after it plays during which it is refused."`
	Priority int            `key:"priority" default:"75" range:"0..100" help:"It is refused while a higher one is heard. Over the voice budget, the lowest goes silent first."`
	Critical bool           `key:"critical" default:"false" help:"Whether it is a callout, which also trips the critical ducks."`
	Radio    bool           `key:"radio" default:"false" help:"Whether it sounds as over a radio, and is heard unplaced."`
	Gain     units.Decibels `key:"gain" default:"0dB" range:"-120dB..48dB" help:"The change to its own level."`
	Radius   units.MM       `key:"radius" default:"40" range:"0.001..100000" help:"The distance, in metres, at which it fades to nothing."`
	Reverb   float64        `key:"reverb" default:"0.6" range:"0..4" help:"Scales how much of it, if it is placed, goes to the stage's reverb."`
	Bus      string         `key:"bus" default:"voice" oneof:"music|voice|dialogue|sfx|foley|ambience|radio|ui" help:"The bus that it plays on."`

	takes []take // one at the least
}

// BarkVariant is one way of saying a Bark.
type BarkVariant struct {
	yamldoc.Origin
	File yamldoc.Path `key:"file" help:"An audio file. Without one the variant is a subtitle only."`
	Text string       `key:"text" help:"Its subtitle, if not the bark's."`
}

// take is a variant, ready to play.
type take struct {
	text         string
	plain, radio *recording
}

func (t take) recording(radio bool) *recording {
	if radio {
		return t.radio
	}
	return t.plain
}

// Check implements yamldoc.Checker.
func (b *Bark) Check(d *yamldoc.Decoder) {
	if b.File.File == nil && b.Text == "" && len(b.Variants) == 0 {
		d.Errorf(b.Where(""), `bark %q needs "file", "text" or both, or else "variants"`, b.ID)
	}
	for _, v := range b.Variants {
		if v.File.File == nil && v.Text == "" {
			d.Errorf(v.Where(""), `a variant of bark %q needs "file", "text" or both`, b.ID)
		}
	}
}

// Takes returns what the bark can say, each with its subtitle. Of file, text and variants, the last given decides:
// a later file is the only take, and a later text keeps just the recordings of the first variant's words.
func (b *Bark) Takes() []BarkVariant {
	if len(b.Variants) == 0 {
		return []BarkVariant{{File: b.File, Text: b.Text}}
	}
	takes, listed := slices.Clone(b.Variants), b.Layer("variants")
	if words := takes[0].Text; b.Layer("text") > listed {
		takes = slices.DeleteFunc(takes, func(v BarkVariant) bool { return v.Text != words })
		for i := range takes {
			takes[i].Text = ""
		}
	}
	switch file := b.Layer("file"); {
	case b.File.File != nil && file > listed:
		takes = []BarkVariant{{File: b.File, Text: takes[0].Text}}
	case b.File.File != nil && file == listed:
		takes = slices.Insert(takes, 0, BarkVariant{File: b.File})
	}
	for i := range takes {
		takes[i].Text = cmp.Or(takes[i].Text, b.Text)
	}
	return takes
}

func (l *Library) loadBarks(files shelf) {
	radios := map[*recording]*recording{}
	for _, id := range l.barks.IDs {
		b := l.barks.Get(id)
		operator, _, _ := strings.Cut(id, ".")
		b.Speaker = cmp.Or(b.Speaker, operator)
		for _, v := range b.Takes() {
			if v.File.File == nil {
				mute := silence(readingTime(v.Text))
				b.takes = append(b.takes, take{v.Text, mute, mute})
				continue
			}
			plain := files.open(v.File)
			if radios[plain] == nil {
				radios[plain] = overRadio(plain)
			}
			b.takes = append(b.takes, take{v.Text, plain, radios[plain]})
		}
	}
}

// appendRecordings appends those that the bark plays unless a step says otherwise.
func (b *Bark) appendRecordings(all []*recording) []*recording {
	for _, t := range b.takes {
		all = append(all, t.recording(b.Radio))
	}
	return all
}

// PreloadBark prepares a bark for a step that puts it on the radio, or takes it off.
func (l *Library) PreloadBark(id string, radio bool) {
	for _, t := range l.barks.Get(id).takes {
		t.recording(radio).length()
		t.recording(radio).clip()
	}
}

// HasLine reports whether there is a bark with the id voice.line.
func (l *Library) HasLine(voice, line string) bool { return l.barks.Get(voice+"."+line) != nil }

// BuiltInVoice reports whether the built-in pack has barks for a voice.
func BuiltInVoice(voice string) bool { return builtInVoices()[voice] }

var builtInVoices = sync.OnceValue(func() map[string]bool {
	voices := map[string]bool{}
	for _, id := range content.BuiltIn().IDs("barks") {
		voice, _, _ := strings.Cut(id, ".")
		voices[voice] = true
	}
	return voices
})
