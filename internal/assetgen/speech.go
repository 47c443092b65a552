package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/jfreymuth/oggvorbis"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/patch"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
)

// speech says how the pack's barks are spoken. Their words and files are the pack's own.
type speech struct {
	yamldoc.Origin
	Loudness lufs                  `key:"loudness,required" range:"-60..-10" help:"The loudness of every line, in LUFS."`
	Talking  string                `key:"talking" help:"SoX effects for every line that is not shouted, after its role's."`
	Shouting string                `key:"shouting" help:"SoX effects for every shout, after its role's."`
	Spelling map[string]string     `key:"spelling" help:"Words in lower case, each with a spelling that the synthesiser says better."`
	Cast     map[string]role       `key:"cast,required" help:"The voices, by the part of a bark's id before a dot. The longest that fits speaks."`
	Lines    map[string]*direction `key:"lines" help:"Directions, by the name of a recording less its .ogg."`
}

// role is one character's voice.
type role struct {
	Voice   string      `key:"voice,required" oneof:"awb|rms|slt|kal16" help:"The Flite voice."`
	Pitch   patch.Hertz `key:"pitch,required" range:"50..400" help:"The pitch of 0 in a tune, in Hz."`
	Formant float64     `key:"formant" default:"1" range:"0.7..1.3" help:"Scales the formants: under 1 is a larger throat."`
	Pace    float64     `key:"pace" default:"1" range:"0.5..2" help:"How fast it speaks."`
	Range   float64     `key:"range" default:"1" range:"0..3" help:"Scales the semitones of its tunes."`
	Shout   float64     `key:"shout" default:"4" range:"0..12" help:"The semitones by which a shout is higher. With 0 it never shouts."`
	Effects string      `key:"effects" help:"SoX effects."`
}

// direction is how one recording departs from the usual.
type direction struct {
	yamldoc.Origin
	Tune  tune  `key:"tune" help:"The intonation, a step for each syllable, if not the one that stress and punctuation give."`
	Shout *bool `key:"shout" help:"Whether it is shouted; by default, if its bark is critical."`
}

// line is all that one recording is made from.
type line struct {
	file     string // within the pack
	subtitle string
	words    string
	role     role
	tune     tune
	shout    bool
	effects  string
	loudness lufs
}

func (l *line) name() string { return strings.TrimSuffix(path.Base(l.file), ".ogg") }

// tags are the Vorbis comments of the line's file. They tell whether it is up to date.
func (l *line) tags() []string {
	recipe := sha256.Sum256(fmt.Append(nil, *l))
	return []string{"TITLE=" + l.subtitle, fmt.Sprintf("RECIPE=%x", recipe[:6])}
}

func (l *line) recorded(pack string) bool {
	file, err := os.Open(filepath.Join(pack, l.file))
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	header, err := oggvorbis.GetCommentHeader(file)
	return err == nil && slices.Equal(header.Comments, l.tags())
}

var word = regexp.MustCompile(`[\pL']+`)

// script returns a line for each recording that the built-in barks name.
func (s *speech) script() ([]line, error) {
	src := content.BuiltIn()
	barks, unused := content.Section[audio.Bark](src, "barks"), maps.Clone(s.Lines)
	var lines []line
	for _, id := range barks.IDs {
		bark := barks.Get(id)
		r, cast := s.speakerOf(id)
		if !cast {
			src.Errorf(s.Where("cast"), "the cast has nobody to say %s", id)
		}
		for _, take := range bark.Takes() {
			if take.File.File != nil {
				l := s.direct(r, take, bark.Critical)
				lines = append(lines, l)
				delete(unused, l.name())
			}
		}
	}
	for name, d := range unused {
		src.Errorf(d.Where(""), "no bark has the recording %s.ogg", name)
	}
	return lines, src.Err()
}

// speakerOf finds the role with the longest name that the id starts with, up to a dot.
func (s *speech) speakerOf(id string) (r role, found bool) {
	for !found && path.Ext(id) != "" {
		id = strings.TrimSuffix(id, path.Ext(id))
		r, found = s.Cast[id]
	}
	return r, found
}

func (s *speech) direct(r role, take audio.BarkVariant, critical bool) line {
	_, file, _ := strings.Cut(filepath.ToSlash(take.File.File.Name), "pack/")
	l := line{file: file, subtitle: take.Text, role: r, shout: critical && r.Shout > 0, effects: s.Talking, loudness: s.Loudness}
	l.words = word.ReplaceAllStringFunc(take.Text, func(w string) string {
		if spelt, found := s.Spelling[strings.ToLower(w)]; found {
			return spelt
		}
		return w
	})
	if d := s.Lines[l.name()]; d != nil {
		if l.tune = d.Tune; d.Shout != nil {
			l.shout = *d.Shout
		}
	}
	if l.shout {
		l.effects = s.Shouting
	}
	return l
}

// render records the lines that are missing or out of date.
func (s *speech) render(w workshop) error {
	lines, err := s.script()
	if err != nil {
		return err
	}
	var failures []error
	for _, l := range lines {
		if l.recorded(w.out) {
			continue
		}
		if err := l.record(w); err != nil {
			failures = append(failures, fmt.Errorf("%s: %q: %w", l.file, l.subtitle, err))
		}
		if errors.Is(errors.Join(failures...), exec.ErrNotFound) {
			break
		}
	}
	return errors.Join(failures...)
}
