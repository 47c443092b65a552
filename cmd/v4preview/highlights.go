package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/v4preview/v4preview/internal/anonymise"
	"github.com/v4preview/v4preview/internal/bundle"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/highlight"
	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/reel"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

const mostPlays = 100

// highlights is that command's flags.
type highlights struct {
	*commonFlags
	output, order string
	top           int
	before, after string
	from, to      moment
	asJSON        bool
}

func highlightsCommand(common *commonFlags) *cobra.Command {
	h, usual := highlights{commonFlags: common}, highlight.Usual(0)
	cmd := &cobra.Command{
		Use:   "highlights SCENE [-o REEL.yaml]",
		Short: "Rank a scene's plays, and cut the best into a reel",
		Long: `List the plays and mistakes of a scene or a replay, and rank the best. With -o, write those as an edit with
captions, which plays and records like any scene. Cuts that overlap become one.`,
		Example: "  v4preview highlights arpg\n  v4preview highlights arpg.replay-1.yaml -o reel.yaml && v4preview record reel.yaml -o reel.mp4",
		Args:    takes("SCENE"),
		RunE:    func(cmd *cobra.Command, args []string) error { return h.run(cmd, args[0]) },
	}
	flags := cmd.Flags()
	flags.StringVarP(&h.output, "output", "o", "", "write the reel to `FILE`.yaml")
	flags.IntVar(&h.top, "top", usual.Top, "cut the best `N` plays")
	flags.StringVar(&h.before, "before", usual.Before.String(), "the `TIME` shown before each")
	flags.StringVar(&h.after, "after", usual.After.String(), "the `TIME` shown after each")
	flags.StringVar(&h.order, "order", "rank", "the `ORDER` of the clips: rank (best first), countdown (best last) or time")
	h.from.declare(cmd, "from", "leave out what comes before this")
	h.to.declare(cmd, "to", "leave out what comes after this")
	flags.BoolVar(&h.asJSON, "json", false, "list them as JSON Lines, like a trace")
	return cmd
}

func (h *highlights) run(cmd *cobra.Command, name string) error {
	if err := h.checkOutput(cmd, name); err != nil {
		return err
	}
	scene, err := h.load(name)
	if err != nil {
		return err
	}
	if len(scene.Sources()) > 0 {
		return fmt.Errorf("%s is an edit, so nothing happens in it but clips; ask for the highlights of one of its sources", name)
	}
	edit := reel.Edit{Run: reel.Watch(scene), Settings: h.options().Settings}
	shape, err := h.shape(edit.Run)
	if err != nil {
		return err
	}
	edit.Markers = slices.DeleteFunc(edit.Markers, func(m highlight.Marker) bool { return m.Time < shape.From || m.Time > shape.To })
	if edit.Cuts, err = h.ordered(shape.Reel(edit.Markers)); err != nil {
		return err
	}
	if h.output == "" {
		return h.list(cmd.OutOrStdout(), edit.Markers, shape.Rank(edit.Markers))
	}
	if len(edit.Cuts) == 0 {
		return fmt.Errorf("%s has no objective, clutch, save, parry or kill by the player's team, so no reel was written; the plays section can name others", name)
	}
	if err := h.write(edit, name); err != nil {
		return err
	}
	ranked := shape.Rank(edit.Markers)
	top := slices.DeleteFunc(edit.Markers, func(m highlight.Marker) bool { return rankOf(m, ranked) == 0 })
	return h.list(cmd.OutOrStdout(), top, ranked)
}

func (h *highlights) checkOutput(cmd *cobra.Command, name string) error {
	switch {
	case !cmd.Flags().Changed("output"):
		return nil
	case !hasExtension(h.output, ".yaml", ".yml"):
		return fmt.Errorf("-o %s: a reel is a scene, so its name ends in .yaml; record then makes a video of it", h.output)
	case bundle.Is(name):
		return errors.New("a clip cannot come from a bundle; play it, save a replay with F5, and make the reel from that")
	}
	return outfile.Check(h.output)
}

func (h *highlights) shape(run reel.Run) (s highlight.Shape, err error) {
	s = highlight.Usual(run.Length)
	if s.Top = h.top; s.Top < 1 || s.Top > mostPlays {
		return s, fmt.Errorf("--top must be from 1 to %d, and is %d", mostPlays, s.Top)
	}
	if err := s.Before.UnmarshalText([]byte(h.before)); err != nil {
		return s, fmt.Errorf("--before: %w", err)
	}
	if err := s.After.UnmarshalText([]byte(h.after)); err != nil {
		return s, fmt.Errorf("--after: %w", err)
	}
	if s.From, err = h.from.in(run.Scene); err == nil && h.to.given {
		s.To, err = h.to.in(run.Scene)
	}
	switch least := units.Second / 2; {
	case err != nil:
	case min(s.Before, s.After) < least:
		err = fmt.Errorf("--before and --after must each be at least %v", least)
	case s.To-s.From < least && h.output != "" || s.To < s.From:
		err = fmt.Errorf("from %v to %v is too short for a reel, which needs %v", s.From, s.To, least)
	}
	return s, err
}

func (h *highlights) ordered(cuts []highlight.Cut) ([]highlight.Cut, error) {
	orders := []string{"rank", "countdown", "time"}
	switch order, _ := yamldoc.Find(h.order, orders); order {
	case "rank":
	case "countdown":
		slices.Reverse(cuts)
	case "time":
		slices.SortFunc(cuts, func(a, b highlight.Cut) int { return int(a.From - b.From) })
	default:
		return nil, fmt.Errorf("--order: unknown order %q; %s", h.order, yamldoc.Suggest(h.order, orders))
	}
	return cuts, nil
}

func (h *highlights) write(edit reel.Edit, name string) error {
	if target, err := os.Stat(h.output); err == nil && slices.ContainsFunc(edit.Scene.Files().Paths(), func(path string) bool {
		source, err := os.Stat(path)
		return err == nil && os.SameFile(source, target)
	}) {
		return fmt.Errorf("-o %s: the reel is cut from that file, and sources are never changed; choose another name", h.output)
	}
	if old, err := os.ReadFile(h.output); err == nil && len(old) > 0 && !reel.Is(old) {
		return fmt.Errorf("-o %s: that file is not a reel, so it is not written over; choose another name", h.output)
	}
	if source := content.Locate(name); source.BuiltIn() {
		edit.Source = strings.TrimSuffix(source.Name, ".yaml")
	} else {
		edit.Source = yamldoc.Relative(filepath.Dir(h.output), name)
	}
	notes, err := anonymise.WriteIf(h.anonymise, h.output, edit.YAML())
	if err != nil {
		return err
	}
	var length units.Time
	for _, c := range edit.Cuts {
		length += c.To - c.From
	}
	h.wrote(fmt.Sprintf("%s: %s, %.1f s. To watch it: v4preview play %[1]s", h.output, prose.Count(len(edit.Cuts), "clip"), length.Seconds()), notes)
	if len(h.content) > 0 {
		fmt.Fprintln(h.warnings, "Give that the same --content, since a clip's source has only the packs that it names itself.")
	}
	return nil
}

// rankOf returns 0 for a Marker that is not among the top.
func rankOf(m highlight.Marker, top []highlight.Ranked) int {
	return slices.IndexFunc(top, func(r highlight.Ranked) bool { return r.Marker == m }) + 1
}

func (h *highlights) list(w io.Writer, markers []highlight.Marker, top []highlight.Ranked) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	if !h.asJSON {
		fmt.Fprintln(table, "RANK\tAT\tKIND\tSCORE\tPLAY")
	}
	for _, m := range markers {
		entry, rank := m.Entry(), ""
		if n := rankOf(m, top); n > 0 {
			entry.Extra, rank = append(entry.Extra, trace.Field{Name: "rank", Value: trace.Int(n)}), fmt.Sprint(n)
		}
		if h.asJSON {
			fmt.Fprintf(table, "%s\n", entry.AppendJSON(nil))
		} else {
			fmt.Fprintf(table, "%s\t%.2fs\t%s\t%d\t%s\n", rank, m.Time.Seconds(), m.Play.Kind, m.Play.Score, prose.Clean(m.Text))
		}
	}
	return table.Flush()
}
