package sequence

import (
	"strings"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// SoundTracks are what a Sequence plays, says and does to the mix.
type SoundTracks struct {
	Audio     []Audio    `key:"audio" guess:"sound sounds music" help:"The audio track: sounds, barks, stingers and music."`
	Subtitles []Subtitle `key:"subtitles" help:"The subtitle track: lines that need no recording. A bark brings its own."`
	Slowmo    []Slowmo   `key:"slowmo" help:"The slow motions that it starts."`
	Mix       bool       `key:"mix" default:"true" help:"Whether the music state and the snapshot named cinematic hold while it plays."`
	Chatter   bool       `key:"chatter" help:"Whether reactions may bark while it plays."`
}

// Audio is an entry of the audio track. It has one of Sound, Bark, Stinger and Music.
type Audio struct {
	Moment
	Sound   string         `key:"sound" guess:"id file" ref:"sounds" help:"A sound to play."`
	Bark    string         `key:"bark" ref:"barks" help:"A bark to speak, with its subtitle."`
	Stinger string         `key:"stinger" help:"A stinger of the music that is playing."`
	Music   string         `key:"music" ref:"music" help:"Music to change to. What played before comes back when the cinematic ends."`
	Role    string         `key:"role" guess:"actor" help:"Who the sound follows, or who speaks the bark; without one it is heard at its own level."`
	Gain    units.Decibels `key:"gain" default:"0dB" range:"-120dB..24dB" help:"The change to the level of the sound or the bark."`
	For     units.Time     `key:"for" guess:"duration" range:"1t..7200s" help:"How much of the cinematic passes before the sound or the bark begins to fade out, if it is not to reach its end."`
	FadeIn  *units.Time    `key:"fade_in" range:"0s..7200s" help:"The show time that it takes to come in: none if left out, or for music its transition."`
	FadeOut *units.Time    `key:"fade_out" range:"0s..7200s" help:"The show time that it takes to go, after for or if the cinematic's end cuts it short: 300ms if left out, or for music its transition."`
	Layers  []string       `key:"layers" help:"The layers of the music that are active: all of them if left out, and [] stops it."`
	Keep    bool           `key:"keep" help:"The music plays on after the cinematic."`
}

// Check implements yamldoc.Checker.
func (a *Audio) Check(d *yamldoc.Decoder) {
	var kinds []string
	for _, kind := range [...]string{"sound", "bark", "stinger", "music"} {
		if a.Gives(kind) {
			kinds = append(kinds, kind)
		}
	}
	switch {
	case len(kinds) == 0:
		d.Errorf(a.Where(""), "an entry of the audio track needs sound, bark, stinger or music, to say what it plays")
		return
	case len(kinds) > 1:
		d.Errorf(a.Where(kinds[1]), "this has %s; give each an entry of its own", strings.Join(kinds, " and "))
		return
	}
	const voices, fading = "sound or bark", "sound, bark or music"
	for _, field := range [...][2]string{
		{"role", voices}, {"gain", voices}, {"for", voices}, {"fade_in", fading}, {"fade_out", fading}, {"layers", "music"}, {"keep", "music"},
	} {
		if a.Gives(field[0]) && !strings.Contains(field[1], kinds[0]) {
			d.Errorf(a.Where(field[0]), "%s goes with %s, not with %s", field[0], field[1], kinds[0])
		}
	}
}

// Subtitle is an entry of the subtitle track.
type Subtitle struct {
	Moment
	Text    string     `key:"text,required" help:"The words."`
	For     units.Time `key:"for" guess:"duration" range:"1t..7200s" help:"How much of the cinematic it is shown for; long enough to read, if left out."`
	Speaker string     `key:"speaker" help:"The name shown with it."`
	Role    string     `key:"role" guess:"actor" help:"Whose actor's name is shown with it, in place of speaker."`
}

// Check implements yamldoc.Checker.
func (l *Subtitle) Check(d *yamldoc.Decoder) {
	if strings.TrimSpace(l.Text) == "" {
		d.Errorf(l.Where("text"), "this subtitle has no words")
	}
	notBoth(d, l.Origin, "speaker", "role")
}

// SlowMotion asks for one, in a step, a reaction or a track. What it leaves out comes from its kind.
type SlowMotion struct {
	ID   string      `key:"id" ref:"slowmos" help:"Its kind, which brings a grade and sounds, and the usual to, in, hold and out."`
	To   *float64    `key:"to" help:"The world's speed, clamped to 0.05..1. It is needed if there is no id."`
	In   *units.Time `key:"in" range:"0s..7200s" help:"The show time that it takes to get there."`
	Hold *units.Time `key:"hold" range:"0s..7200s" help:"The show time that it stays."`
	Out  *units.Time `key:"out" range:"0s..7200s" help:"The show time that it takes to come back."`
}

// Slowmo is an entry of the slow-motion track.
type Slowmo struct {
	Moment
	SlowMotion
}

// ReadingTime returns how long a subtitle stays if nothing else says.
func ReadingTime(text string) units.Time {
	const lingering, perCharacter = 1500 * units.Millisecond, units.Second / 15
	return max(lingering, units.Time(len([]rune(text)))*perCharacter)
}

func (s *Sequence) bindSound(d *yamldoc.Decoder) {
	for i := range s.Audio {
		a := &s.Audio[i]
		s.settle(d, &a.Moment)
		s.needs(a.Role, a.Where("role"))
	}
	for i := range s.Subtitles {
		l := &s.Subtitles[i]
		s.settle(d, &l.Moment)
		s.needs(l.Role, l.Where("role"))
		if l.For == 0 {
			l.For = ReadingTime(l.Text)
		}
		if s.Duration > 0 && l.At == s.Duration {
			d.Errorf(l.Where(""), "this subtitle starts as the cinematic ends, at %v, so it would never be seen", s.Duration)
		}
	}
	for i := range s.Slowmo {
		s.settle(d, &s.Slowmo[i].Moment)
	}
}
