package catalog

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/v4preview/v4preview/internal/units"
)

const lineWidth = 116

// column is one of a table of entries.
type column struct {
	title string
	cell  func(Entry) string
}

// columns gives the tables of the sections that have more to say than their ids.
func columns(section string) []column {
	kind := column{"FROM", func(e Entry) string { return kinds(slices.Concat(e.Variants, e.Layers)) }}
	length := column{"LENGTH", lengthOf}
	variants := column{"VARIANTS", func(e Entry) string { return fmt.Sprint(len(e.Variants)) }}
	bus := column{"BUS", func(e Entry) string { return e.Bus }}
	layers := column{"LAYERS", func(e Entry) string { return names(e.Layers) }}
	switch section {
	case "sounds":
		return []column{kind, length, variants, bus, {"CATEGORY", func(e Entry) string { return e.Category }}}
	case "barks":
		return []column{kind, length, variants, bus}
	case "music":
		return []column{kind, length, {"BPM", func(e Entry) string { return fmt.Sprint(e.BPM) }}, layers,
			{"STINGERS", func(e Entry) string { return names(e.Stingers) }}}
	case "vehicles":
		return []column{layers}
	case "modes":
		return modeColumns()
	}
	return nil
}

// Write lists the catalog for people.
func (c Catalog) Write(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, s := range c.Sections {
		fmt.Fprintf(table, "%s (%d)\n", s.Key, len(s.Entries))
		if columns := columns(s.Key); columns != nil && len(s.Entries) > 0 {
			writeTable(table, s.Entries, columns)
		} else if s.Key == "curricula" {
			writeCurricula(table, s.Entries)
		} else {
			writeIDs(table, s.Entries)
		}
		fmt.Fprintln(table)
	}
	for _, p := range c.Plans {
		fmt.Fprintf(table, "%s: %d of the %d planned (%s)\n\n", p.ID, p.Held, p.Planned, p.How)
	}
	fmt.Fprintf(table, "providers (%d)\n  ID\tNAME\tSOURCES\tAVAILABLE\n", len(c.Providers))
	for _, p := range c.Providers {
		available := "yes"
		if !p.Available {
			available = "no: " + p.Why
		}
		fmt.Fprintf(table, "  %s\t%s\t%d\t%s\n", p.ID, p.Name, p.Sources, available)
	}
	for _, e := range c.Estimates {
		fmt.Fprintln(table)
		e.write(table)
	}
	return table.Flush()
}

func writeTable(w io.Writer, entries []Entry, columns []column) {
	columns = slices.Concat([]column{{"ID", func(e Entry) string { return e.ID }}}, columns, []column{{"DEFINED", Entry.place}})
	row := make([]string, len(columns))
	for i, c := range columns {
		row[i] = c.title
	}
	fmt.Fprintln(w, "  "+strings.Join(row, "\t"))
	for _, e := range entries {
		for i, c := range columns {
			row[i] = cmp.Or(c.cell(e), "-")
		}
		fmt.Fprintln(w, "  "+strings.Join(row, "\t"))
	}
}

// writeIDs runs the built-in ids together, and gives each of the user's a line.
func writeIDs(w io.Writer, entries []Entry) {
	var line string
	for _, e := range entries {
		if !e.BuiltIn {
			continue
		}
		if line != "" && len(line)+len(e.ID) > lineWidth {
			fmt.Fprintln(w, line)
			line = ""
		}
		line += "  " + e.ID
	}
	if line != "" {
		fmt.Fprintln(w, line)
	}
	for _, e := range entries {
		if !e.BuiltIn {
			fmt.Fprintf(w, "  %s\t%s\n", e.ID, e.place())
		}
	}
}

func (e Entry) place() string {
	if e.Like != "" {
		return e.Source + ", like " + e.Like
	}
	return e.Source
}

func kinds(audio []Audio) string {
	var kinds []string
	for _, a := range audio {
		if !slices.Contains(kinds, a.Kind) {
			kinds = append(kinds, a.Kind)
		}
	}
	return strings.Join(kinds, ",")
}

func names(audio []Audio) string {
	names := make([]string, len(audio))
	for i, a := range audio {
		names[i] = a.Name
	}
	return strings.Join(names, ",")
}

// lengthOf gives that of the longest variant or layer.
func lengthOf(e Entry) string {
	var longest units.Time
	for _, a := range slices.Concat(e.Variants, e.Layers) {
		longest = max(longest, units.Time(a.Seconds))
	}
	if e.Loop {
		return longest.String() + " loop"
	}
	return longest.String()
}

// Write lists the floors for people.
func (l Launch) Write(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "FLOOR\tHELD\tNEEDED\tRESULT\tCOUNTS")
	met := 0
	for _, f := range l.Floors {
		result := fmt.Sprintf("short by %d", f.Needed-f.Held)
		if f.Met {
			result = "met"
			met++
		}
		fmt.Fprintf(table, "%s\t%d\t%d\t%s\t%s\n", f.ID, f.Held, f.Needed, result, f.How)
	}
	fmt.Fprintf(table, "\n%d of %d floors are met.\n", met, len(l.Floors))
	fmt.Fprintln(table, "An entry counts once, however many variants it has, and only if it has a file or a patch's layers that no earlier one has.")
	return table.Flush()
}
