package presentation

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
)

// editSound is an entry of the audio track.
type editSound struct {
	placing
	lasting
	Sound   string         `key:"sound" ref:"sounds" help:"A sound to play. An entry has one of sound, bark, music, file and scene, and with no end it plays out."`
	Bark    string         `key:"bark" ref:"barks" help:"A bark to speak, with its subtitle."`
	Music   string         `key:"music" ref:"music" help:"Music to play."`
	File    yamldoc.Path   `key:"file" help:"A WAV, Ogg Vorbis, MP3 or FLAC file to play."`
	Scene   *yamldoc.Node  `key:"scene" holds:"scene-name" help:"A scene or a replay, to be heard without its picture."`
	From    string         `key:"from" default:"0s" help:"Where it starts in the sound, the file or the scene. In a scene it may be a mark, like breach-1s."`
	Gain    units.Decibels `key:"gain" default:"0dB" range:"-120dB..24dB" help:"The change to its level, unless it is music."`
	FadeIn  *units.Time    `key:"fade_in" range:"0s..60s" help:"How long it takes to rise, from its start: no time if left out, or 20ms for a scene."`
	FadeOut units.Time     `key:"fade_out" default:"300ms" range:"0s..60s" help:"How long it takes to fall, from its end."`
	Bus     string         `key:"bus" oneof:"music|voice|dialogue|sfx|foley|ambience|radio|ui" help:"The bus of a file, which is sfx if left out; or of a scene, as for a clip."`
	Loop    bool           `key:"loop" help:"Whether a file repeats."`
	Layers  []string       `key:"layers" help:"The layers of the music that are active: all of them if left out."`
	Mute    []string       `key:"mute" oneof:"music|voice|dialogue|sfx|foley|ambience|radio|ui" help:"Buses of the scene to silence."`

	kind, name string
	skip       Time
	clip       *clipEntry // of a scene
}

// Check implements yamldoc.Checker.
func (a *editSound) Check(d *yamldoc.Decoder) {
	if a.kind = onlyOne(d, a.Origin, "audio", "sound", "bark", "music", "file", "scene"); a.kind == "" {
		return
	}
	onlyWith(d, a.Origin, a.kind, [][]string{
		{"from", "sound", "file", "scene"}, {"gain", "sound", "bark", "file", "scene"}, {"bus", "file", "scene"}, {"loop", "file"}, {"layers", "music"}, {"mute", "scene"},
	})
	if err := a.skip.UnmarshalText([]byte(a.From)); err != nil && a.kind != "scene" {
		d.Errorf(a.Where("from"), "%v", err)
	}
}

// gatherSounds makes a sound of each of the audio track's files, and a clip with no picture of each of its scenes.
func (e *edit) gatherSounds(src *content.Source) {
	for i := range e.tracks.Audio {
		a := &e.tracks.Audio[i]
		switch a.name = cmp.Or(a.Sound, a.Bark, a.Music); a.kind {
		case "file":
			written := src.Scene.Get("tracks").Get("audio").Elements()[i]
			src.Put("sounds", "file."+a.ID, written.Only("file", "bus", "loop"))
			a.Sound, a.name = src.Resolve(a.Where("file"), "sounds", "file."+a.ID), filepath.Base(a.File.File.Name)
		case "scene":
			if file := src.FindScene(a.Scene, "scene"); file != nil {
				a.clip = &clipEntry{Origin: a.Origin, ID: a.ID, From: a.From, Speed: 1, Gain: a.Gain, Mute: a.Mute, Bus: a.Bus, unseen: true}
				e.enrol(a.clip, file)
				a.name = a.clip.name
			}
		}
	}
}

// settleSounds gives an end to each piece of music and each scene, in an edit of some length.
func (e *edit) settleSounds(d *yamldoc.Decoder, length Time) {
	all := e.tracks.Audio
	slices.SortStableFunc(all, func(a, b editSound) int { return cmp.Compare(a.start, b.start) })
	var music []*placing
	for i := range all {
		a := &all[i]
		if a.kind == "music" {
			if music = append(music, &a.placing); a.end == a.start {
				a.end = length
				if next := slices.IndexFunc(all[i+1:], func(o editSound) bool { return o.kind == "music" }); next >= 0 {
					a.end = max(all[i+1+next].start, a.start+1)
				}
			}
		}
		if c := a.clip; c != nil && c.footage != nil && c.locate() {
			if a.end == a.start {
				a.end = min(a.start+(c.footage.end()-c.from).Ticks().Time(), length)
			} else if to := c.from + a.end - a.start; !c.footage.reaches(to) {
				d.Errorf(a.Where(""), "this would be heard until %v of %s, which ends at %v", to, c.name, c.footage.end())
			}
			c.start, c.end, c.seenUntil = a.start, a.end, a.end
			c.rise, c.fall = span{a.start, a.start + *cmp.Or(a.FadeIn, new(20*units.Millisecond))}, span{a.end, a.end + a.FadeOut}
			c.footage.reaches(c.needs().end)
			e.heard = append(e.heard, c)
		}
	}
	refuseOverlaps(d, music, "one piece of music plays at a time")
}

// bindMusic checks the layers of the audio track's music.
func (e *edit) bindMusic(d *yamldoc.Decoder, sounds *audio.Library) {
	for i := range e.tracks.Audio {
		if a := &e.tracks.Audio[i]; a.Gives("layers") {
			a.Layers = sounds.SpellLayers(d, a.Where("layers"), a.Music, a.Layers)
		} else if a.Music != "" {
			a.Layers = sounds.Layers(a.Music)
		}
	}
}

// playSounds ends and begins what the audio track has at this tick. Its scenes are mixed in as clips are.
func (m *moment) playSounds(all []editSound) {
	now := m.world.Tick.Time()
	for i := range all {
		switch a := &all[i]; {
		case a.end != now || a.end == a.start || a.kind == "scene" || m.world.Ended():
		case a.kind != "music":
			m.sound.End(m.audioNow(), audio.Ending{Lane: audio.EditLane, Entry: a.Where(""), Fade: a.FadeOut, Cause: "the end of " + a.ID})
		case !slices.ContainsFunc(all, func(o editSound) bool { return o.kind == "music" && o.start == now }):
			m.sound.Music(m.audioNow(), audio.MusicRequest{ID: a.Music, Fade: &a.FadeOut, Source: a.Where("")})
		}
	}
	for i := range all {
		if a := &all[i]; a.start == now {
			m.playSound(a)
		}
	}
}

func (m *moment) playSound(a *editSound) {
	why := fmt.Sprintf("plays the %s %s", a.kind, a.name)
	if a.end > a.start {
		why += fmt.Sprintf(" until %v", a.end)
	}
	m.began("audio", &a.placing, why, trace.Field{Name: "kind", Value: trace.Text(a.kind)}, trace.Field{Name: "name", Value: trace.Text(a.name)})
	fade := cmp.Or(a.FadeIn, new(Time))
	r := audio.Request{ID: cmp.Or(a.Sound, a.Bark), Lane: audio.EditLane, Volume: a.Gain.Linear(), Skip: a.skip, FadeIn: *fade, Source: a.Where("")}
	switch a.kind {
	case "sound", "file":
		m.play(r)
	case "bark":
		m.bark(r)
	case "music":
		m.sound.Music(m.audioNow(), audio.MusicRequest{ID: a.Music, Layers: a.Layers, Fade: fade, Source: r.Source})
	}
}
