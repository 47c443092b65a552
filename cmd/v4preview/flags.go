package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/v4preview/v4preview/internal/bundle"
	"github.com/v4preview/v4preview/internal/profile"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation"
)

// commonFlags are those that every command takes.
type commonFlags struct {
	size      profile.Size
	quality   string
	camera    string
	content   []string
	shaders   string
	ghost     string
	anonymise bool
	settings  []string
	mute      []string
	noHUD     bool
	access    []*settingFlag
	noClips   bool     // no flag: list sets it
	defaults  []string // no flag: the window sets them
	warnings  io.Writer
}

func (c *commonFlags) declare(root *cobra.Command) {
	flags := root.PersistentFlags()
	c.size, c.warnings = profile.Size{X: 1280, Y: 720}, root.ErrOrStderr()
	flags.Var(&c.size, "size", "the size of the window or the picture")
	flags.StringVar(&c.quality, "quality", "", "the quality `TIER`, which caps effects, such as console")
	flags.StringVar(&c.camera, "camera", "", "the `NAME` of a rig to see everything through, such as orbit or overhead, or of a style to film it in, such as noir")
	flags.StringArrayVar(&c.content, "content", nil, "a content `PACK`, applied after the scene's own; repeatable")
	flags.StringVar(&c.shaders, "shaders", "", "a `FOLDER` of Kage files, which replace the built-in ones of the same names")
	flags.StringArrayVar(&c.settings, "set", nil, "a `SETTING=VALUE` that wins over the scene's, such as subtitles=false; repeatable")
	flags.StringArrayVar(&c.mute, "mute", nil, "a `BUS` to silence, such as music; repeatable")
	flags.BoolVar(&c.noHUD, "no-hud", false, "leave out the HUD and the subtitles")
	flags.StringVar(&c.ghost, "ghost", "", "a replay `FILE` of the same scene to race, or none to race the clock alone")
	flags.BoolVar(&c.anonymise, "anonymise", false, "show players as Player 1 and so on, and leave names and paths out of any replay, bundle or reel that is written")
	c.access = declareSettings(flags)
}

// load is read, with a warning for a replay that diverges, and any of the scene's own.
func (c *commonFlags) load(name string) (*presentation.Scene, error) {
	scene, err := c.read(name)
	if err == nil {
		c.warnOf(scene)
	}
	return scene, err
}

func (c *commonFlags) warnOf(scene *presentation.Scene) {
	if err := scene.Divergence(); err != nil {
		fmt.Fprintln(c.warnings, "v4preview: warning:", err)
	}
	c.warnOfAssists(scene, "")
}

// warnOfAssists prints the scene's Warnings, each after some words that say which scene it is.
func (c *commonFlags) warnOfAssists(scene *presentation.Scene, which string) {
	for _, warning := range scene.Warnings(c.options()) {
		fmt.Fprintln(c.warnings, "v4preview: warning:", which+warning)
	}
}

// read reads a scene under the flags, with any further packs before theirs.
func (c *commonFlags) read(name string, packs ...string) (*presentation.Scene, error) {
	scene, _, err := c.open(name, packs...)
	return scene, err
}

// open is read, and returns too the bundle that the scene came from, if it did.
func (c *commonFlags) open(name string, packs ...string) (scene *presentation.Scene, from *bundle.Unpacked, err error) {
	if name == "" || slices.Contains(c.content, "") {
		return nil, nil, errors.New("the name of a scene or a pack is empty")
	}
	if slices.Contains(c.mute, "") {
		return nil, nil, errors.New("--mute needs the name of a bus, such as music")
	}
	o := c.options(packs...)
	if bundle.Is(name) {
		if from, err = bundle.Open(name); err != nil {
			return nil, nil, err
		}
		name, o = from.Replay(), from.Options(o)
	}
	scene, err = presentation.Load(name, o)
	faults, _ := errors.AsType[yamldoc.Errors](err)
	for i := range faults {
		for _, s := range c.shorthands() {
			if faults[i].Pos.String() == "--set "+s.setting {
				faults[i].Pos.File = yamldoc.OnDisk(s.flag)
			}
		}
	}
	return scene, from, err
}

// options returns what the flags add to a scene, with any further packs before theirs.
func (c *commonFlags) options(packs ...string) presentation.Options {
	o := presentation.Options{NoClips: c.noClips, Shaders: c.shaders, Ghost: c.ghost, Content: slices.Concat(packs, c.content), Settings: slices.Clone(c.settings), Defaults: c.defaults}
	for _, s := range c.shorthands() {
		o.Settings = append(o.Settings, s.setting)
	}
	return o
}

// shorthand is a flag that stands for a --set. An error in it names the flag as it was typed.
type shorthand struct{ flag, setting string }

// shorthands lists those that were given.
func (c *commonFlags) shorthands() (all []shorthand) {
	if c.quality != "" {
		all = append(all, shorthand{"--quality " + c.quality, "quality=" + c.quality})
	}
	if c.camera != "" {
		all = append(all, shorthand{"--camera " + c.camera, "camera=" + c.camera})
	}
	if c.anonymise {
		all = append(all, shorthand{"--anonymise", "anonymise=true"})
	}
	if len(c.mute) > 0 {
		all = append(all, shorthand{"--mute", "mute=[" + strings.Join(c.mute, ",") + "]"})
	}
	for _, f := range c.access {
		if f.text != "" {
			all = append(all, shorthand{f.typed(), f.Key + "=" + f.text})
		}
	}
	return all
}

// words returns those that were given, for another command line.
func (*commonFlags) words(cmd *cobra.Command) (words []string) {
	cmd.Root().PersistentFlags().VisitAll(func(f *pflag.Flag) {
		values := []string{f.Value.String()}
		if repeated, ok := f.Value.(pflag.SliceValue); ok {
			values = repeated.GetSlice()
		}
		for _, value := range values {
			switch {
			case !f.Changed:
			case value == f.NoOptDefVal:
				words = append(words, "--"+f.Name)
			default:
				words = append(words, "--"+f.Name+"="+value)
			}
		}
	})
	return words
}

// loadPacks reads content alone, under an empty scene.
func (c *commonFlags) loadPacks(packs ...string) (*presentation.Scene, error) {
	empty, err := os.CreateTemp("", "v4preview-*.yaml")
	if err != nil {
		return nil, err
	}
	defer os.Remove(empty.Name())
	_, err = empty.WriteString("cell: stealth\nduration: 1t\n")
	if err = errors.Join(err, empty.Close()); err != nil {
		return nil, err
	}
	return c.read(empty.Name(), packs...)
}

// hasExtension reports whether a name ends in any of the extensions, in any letter case.
func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(name)))
}

// moment is a flag that takes a T. What that means depends on the scene.
type moment struct {
	flag, text string
	given      bool
}

func (m *moment) declare(cmd *cobra.Command, flag, help string) {
	m.flag = flag
	cmd.Flags().Var(m, flag, help)
}

func (*moment) Type() string { return "T" }

func (m *moment) String() string { return m.text }

func (m *moment) Set(text string) error {
	m.text, m.given = text, true
	return nil
}

// in returns the show time that the flag names, or 0 if it was not given.
func (m *moment) in(scene *presentation.Scene) (presentation.Time, error) {
	if !m.given {
		return 0, nil
	}
	t, err := scene.TimeOf(m.text)
	if err != nil {
		return 0, fmt.Errorf("--%s: %w", m.flag, err)
	}
	return t, nil
}

// frame loads a scene, and seeks to the moment.
func (c *commonFlags) frame(name string, at moment) (*presentation.Scene, presentation.Frame, error) {
	scene, err := c.load(name)
	if err != nil {
		return nil, presentation.Frame{}, err
	}
	t, err := at.in(scene)
	if err != nil {
		return nil, presentation.Frame{}, err
	}
	show := presentation.NewShow(scene)
	show.Seek(t)
	return scene, show.Frame(), nil
}
