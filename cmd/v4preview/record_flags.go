package main

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/profile"
	"github.com/v4preview/v4preview/internal/recorder"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation"
)

// pictureFlags say how a frame is drawn, for shot and record alike.
type pictureFlags struct{ given profile.Profile }

func (f *pictureFlags) declare(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Var(bounded{&f.given.Supersample, declared("supersample")}, "supersample", "draw the world 1 or 2 times finer each way (default 2, up to 3840x2160)")
	flags.BoolVar(&f.given.Draft, "draft", false, "draw the lean picture of a slow window, many times faster")
	flags.BoolVar(&f.given.HUDOnly, "hud-only", false, "draw the HUD alone, on transparency")
}

// over lays the flags that were given over a profile.
func (f *pictureFlags) over(p profile.Profile, cmd *cobra.Command, common *commonFlags) profile.Profile {
	changed, g := cmd.Flags().Changed, f.given
	if changed("size") || p.Size == (profile.Size{}) {
		p.Size = common.size
	}
	if changed("draft") || changed("supersample") {
		p.Draft, p.Supersample = g.Draft, cmp.Or(g.Supersample, p.Supersample)
	}
	if changed("no-hud") || changed("hud-only") {
		p.NoHUD, p.HUDOnly = common.noHUD, g.HUDOnly
	}
	return p
}

// filmFlags say what is recorded and how.
type filmFlags struct {
	pictureFlags
	profile  string
	from, to moment
}

func (f *filmFlags) declare(cmd *cobra.Command) {
	f.pictureFlags.declare(cmd)
	flags, g := cmd.Flags(), &f.given
	flags.StringVar(&f.profile, "profile", "", "a render `PROFILE`, such as trailer")
	flags.Var(&g.Rate, "fps", "frames a second, like 24, 29.97 or 30000/1001 (default 30, and 20 in a GIF)")
	flags.Var(keyword{&g.Codec, declared("codec")}, "codec", "h264, h265, av1, vp9 or prores, if not the usual one for the extension")
	flags.Var(bounded{&g.CRF, declared("crf")}, "crf", "the loss allowed in h264, h265, av1 and vp9, from 1 to 51: lower is better and larger")
	flags.Var(keyword{&g.Palette, declared("palette")}, "palette", "a GIF's colours: shared (smaller; the default), or chosen for each frame")
	flags.Var(bounded{&g.Colors, declared("colors")}, "colors", "the size of a GIF's palette, from 4 to 256 (the default): fewer make a smaller file")
	flags.Var(keyword{&g.Subtitles, declared("subtitles")}, "subtitles", "burn them in, write them as srt beside the file, both, or none (default: with the HUD)")
	flags.BoolVar(&g.NoSound, "no-sound", false, "leave out the sound")
	f.from.declare(cmd, "from", "where to start, if not at the beginning")
	f.to.declare(cmd, "to", "where to stop, if not at the end")
}

// job loads a scene, and settles all of a recording but where it goes.
func (f *filmFlags) job(cmd *cobra.Command, common *commonFlags, name string) (job recorder.Job, err error) {
	g := f.given
	if g.Subtitles == "burn" || g.Subtitles == "both" { // the flag wins over the scene's settings
		common.settings = append(common.settings, "subtitles=true")
	}
	if job.Scene, err = common.load(name); err != nil {
		return job, err
	}
	var p profile.Profile
	if cmd.Flags().Changed("profile") {
		id, found := yamldoc.Find(f.profile, job.Scene.Profiles.IDs)
		if !found {
			return job, fmt.Errorf("--profile: there is no profile %q; %s", f.profile, yamldoc.Suggest(f.profile, job.Scene.Profiles.IDs))
		}
		p = *job.Scene.Profiles.Get(id)
	}
	p = f.over(p, cmd, common)
	p.Rate, p.Codec, p.CRF = cmp.Or(g.Rate, p.Rate), cmp.Or(g.Codec, p.Codec), cmp.Or(g.CRF, p.CRF)
	p.Palette, p.Colors, p.Subtitles = cmp.Or(g.Palette, p.Palette), cmp.Or(g.Colors, p.Colors), cmp.Or(g.Subtitles, p.Subtitles)
	if cmd.Flags().Changed("no-sound") {
		p.NoSound = g.NoSound
	}
	job.Profile = p
	job.Span, err = f.span(job.Scene, cmp.Or(g.Length, p.Length))
	return job, err
}

// span finds the range. Without --to, it is no longer than longest, if that is not 0.
func (f *filmFlags) span(scene *presentation.Scene, longest presentation.Time) (recorder.Span, error) {
	start, startErr := f.from.in(scene)
	end, endErr := f.to.in(scene)
	if err := errors.Join(startErr, endErr); err != nil {
		return recorder.Span{}, err
	}
	if !f.to.given && start == 0 && longest == 0 {
		return recorder.Span{}, nil // the whole show, whose length need not be found first
	}
	if !f.to.given {
		if end = scene.Outline().Length; longest > 0 {
			end = min(end, start+longest)
		}
	}
	if start >= end {
		return recorder.Span{}, fmt.Errorf("there is nothing to record from %v to %v; --from must be before --to and before the end", start, end)
	}
	return recorder.Span{Start: start, End: end}, nil
}

// declared returns a field of a profile, so that its flag takes the same values.
func declared(key string) yamldoc.Field {
	fields := yamldoc.Fields(reflect.TypeFor[profile.Profile]())
	return fields[slices.IndexFunc(fields, func(f yamldoc.Field) bool { return f.Key == key })]
}

// keyword is a flag that takes one of a field's words.
type keyword struct {
	value *string
	field yamldoc.Field
}

func (keyword) Type() string { return "WORD" }

func (k keyword) String() string { return *k.value }

func (k keyword) Set(text string) error {
	var found bool
	if *k.value, found = yamldoc.Find(text, k.field.OneOf); !found {
		return errors.New(yamldoc.Suggest(text, k.field.OneOf))
	}
	return nil
}

// bounded is a flag that takes a whole number in a field's range.
type bounded struct {
	value *int
	field yamldoc.Field
}

func (bounded) Type() string { return "N" }

func (b bounded) String() string { return strconv.Itoa(*b.value) }

func (b bounded) Set(text string) (err error) {
	first, last, _ := strings.Cut(b.field.Range, "..")
	least, _ := strconv.Atoi(first)
	most, _ := strconv.Atoi(last)
	if *b.value, err = strconv.Atoi(text); err != nil || *b.value < least || *b.value > most {
		return fmt.Errorf("write a whole number from %d to %d", least, most)
	}
	return nil
}
