package audio

import (
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/patch"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Sound is an entry of a pack's sounds section.
type Sound struct {
	content.Entry
	Files    []yamldoc.Path `key:"file" help:"A WAV, Ogg Vorbis, MP3 or FLAC file, or a list of takes, of which each play picks one. It wins over any patch that the entry has."`
	Patch    *patch.Patch   `key:"patch" help:"A recipe to synthesise the sound from, in place of a file."`
	Bus      string         `key:"bus" default:"sfx" oneof:"music|voice|dialogue|sfx|foley|ambience|radio|ui" help:"The bus that it plays on."`
	Gain     units.Decibels `key:"gain" default:"0dB" range:"-120dB..48dB" help:"The change to its own level."`
	Radius   units.MM       `key:"radius" default:"20" range:"0.001..100000" help:"The distance, in metres, at which it fades to nothing."`
	Loop     bool           `key:"loop" default:"false" help:"Whether it repeats until it is stopped."`
	Vary     float64        `key:"vary" default:"0" range:"0..0.5" help:"The share by which each play's pitch may differ, either way."`
	Cooldown units.Time     `key:"cooldown" range:"0s..7200s" help:"The show time after it starts during which it is refused, so that a crowd cannot pile it up."`
	VaryGain units.Decibels `key:"vary_gain" default:"0dB" range:"0dB..12dB" help:"The most by which each play's level may differ, either way."`
	Priority int            `key:"priority" default:"50" range:"0..100" help:"Over the voice budget, the lowest goes silent first."`
	Reverb   float64        `key:"reverb" default:"1" range:"0..4" help:"Scales how much of it, if it is placed, goes to the stage's reverb."`
	Category string         `key:"category" oneof:"weapon|impact|ability|pickup|ui|footstep|ambience|engine|other" help:"What the catalog counts it as."`
	captioning
	loopPoints

	variants []*recording
}

// Check implements yamldoc.Checker.
func (s *Sound) Check(d *yamldoc.Decoder) {
	switch at, marked := s.place(); {
	case len(s.Files) == 0 && s.Patch == nil:
		d.Errorf(s.Where(""), `sound %q needs "file" or "patch"`, s.ID)
	case marked && s.usesPatch():
		d.Errorf(at, "sound %q is a patch, which loops as a whole; loop_start and loop_end are for files", s.ID)
	case marked && !s.Gives("loop"):
		d.Errorf(at, `sound %q has loop points, but does not loop; add "loop: true"`, s.ID)
	}
}

// usesPatch chooses for an entry that has both by overriding: the file wins, but not a built-in one over a user's patch.
func (s *Sound) usesPatch() bool {
	return s.Patch != nil && (len(s.Files) == 0 || (s.builtIn("file") && !s.builtIn("patch")))
}

func (s *Sound) builtIn(field string) bool { return s.Where(field).File.BuiltIn() }

func (l *Library) loadSounds(files shelf) {
	for _, id := range l.sounds.IDs {
		s := l.sounds.Get(id)
		switch {
		case s.usesPatch():
			s.variants = files.synthesise(s)
		case len(s.Files) == 0:
			s.variants = []*recording{silence(0)}
		default:
			for _, path := range s.Files {
				s.variants = append(s.variants, files.openTake(path, s))
			}
		}
	}
}

func (s shelf) openTake(path yamldoc.Path, sound *Sound) *recording {
	if !sound.Loop {
		return s.open(path)
	}
	return s.openLoops([]looped{{path, sound.loopPoints}})[0]
}
