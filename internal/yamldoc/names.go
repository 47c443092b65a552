package yamldoc

import (
	"fmt"
	"strings"

	"github.com/v4preview/v4preview/internal/memo"
)

// maxErrors bounds the time that a thoroughly wrong file can take.
const maxErrors = 200

// Decoder turns Nodes into Go values and gathers what is wrong with them. The zero Decoder is ready to use.
type Decoder struct {
	Refs []Ref      // the names that fields with a `ref` tag have given
	Memo *memo.Memo // of the loading that it serves; may be nil

	errors   Errors
	reported map[Error]bool
	faults   int // counts repeats too, so that Decode can tell whether it met one
	tables   map[string]*table
	fixes    map[[2]string]string // the suggestion for an unknown name, by its tables and itself
	strays   map[Pos]string       // the first owner of each unknown key, so that all who inherit it make one report
	partial  bool
	lacking  bool
	depth    int // of the calls to Decode in progress
}

// Ref is a name in a table.
type Ref struct{ Table, Name string }

// table is one kind of name, such as the ids of all sounds.
type table struct {
	noun   string
	names  []string
	exact  map[string]bool
	folded map[string]string
}

// Lack tells the decoder that a file could not be read. From then on it reports only what is wrong with a value
// in itself, since a name or a field that seems to be missing may be in that file.
func (d *Decoder) Lack() { d.lacking = true }

// Lacking reports whether Lack was called.
func (d *Decoder) Lacking() bool { return d.lacking }

// Faultless reports whether all so far was read and checked, and nothing was wrong.
func (d *Decoder) Faultless() bool { return d.faults == 0 && !d.lacking }

// whole reports whether the value being decoded must have all its fields.
func (d *Decoder) whole() bool { return !d.partial && !d.lacking }

// Errorf reports something wrong at a place. The same report twice counts once.
func (d *Decoder) Errorf(pos Pos, format string, args ...any) {
	if d.lacking && d.depth == 0 {
		d.faults++
		return
	}
	d.Typof(pos, format, args...)
}

// Typof is Errorf for what no other file could put right.
func (d *Decoder) Typof(pos Pos, format string, args ...any) {
	d.faults++
	if d.full() {
		return
	}
	message := fmt.Sprintf(format, args...)
	e := Error{pos, message + lookalikes(message)}
	if d.reported[e] {
		return
	}
	if d.reported == nil {
		d.reported = map[Error]bool{}
	}
	d.reported[e] = true
	if len(d.errors) == maxErrors {
		e.Message = fmt.Sprintf("more than %d errors; the rest are not shown", maxErrors)
	}
	d.errors = append(d.errors, e)
}

func (d *Decoder) full() bool { return len(d.errors) > maxErrors }

// Suggest is the function Suggest, but spares the search once no more errors will be shown.
func (d *Decoder) Suggest(word string, choices []string) string {
	if d.full() {
		return ""
	}
	return Suggest(word, choices)
}

// Err returns all that was reported, as Errors, or nil.
func (d *Decoder) Err() error {
	if len(d.errors) == 0 {
		return nil
	}
	return d.errors.sorted()
}

// Define adds names to the table that `ref` tags call key. noun is what messages call one of them.
func (d *Decoder) Define(key, noun string, names ...string) {
	if d.tables == nil {
		d.tables, d.fixes = map[string]*table{}, map[[2]string]string{}
	}
	t := d.tables[key]
	if t == nil {
		t = &table{noun: noun, exact: map[string]bool{}, folded: map[string]string{}}
		d.tables[key] = t
	}
	for _, name := range names {
		if name != "" && !t.exact[name] {
			t.names = append(t.names, name)
			t.exact[name], t.folded[strings.ToLower(name)] = true, name
		}
	}
}

// Spell is Define for one name, unless the table has it in another letter case. It returns the table's spelling.
func (d *Decoder) Spell(key, noun, name string) string {
	d.Define(key, noun)
	if found, ok := d.tables[key].folded[strings.ToLower(name)]; ok {
		return found
	}
	d.Define(key, noun, name)
	return name
}

// Names lists a table, or nothing if there is no such table. The list is not to be changed.
func (d *Decoder) Names(key string) []string {
	if t := d.tables[key]; t != nil {
		return t.names
	}
	return nil
}

// Resolve returns a name as its table spells it, or reports it as unknown and returns "".
// key may join several tables with "|"; the first gives the noun.
func (d *Decoder) Resolve(pos Pos, key, name string) string {
	if d.lacking && d.tables == nil { // no pack has been read
		return ""
	}
	var tables []*table
	for k := range strings.SplitSeq(key, "|") {
		if d.tables[k].exact[name] {
			return name
		}
		tables = append(tables, d.tables[k])
	}
	for _, t := range tables {
		if found, ok := t.folded[strings.ToLower(name)]; ok {
			return found
		}
	}
	if d.lacking {
		d.faults++
		return ""
	}
	fix, known := d.fixes[[2]string{key, name}]
	if !known && !d.full() {
		var choices []string
		for _, t := range tables {
			choices = append(choices, t.names...)
		}
		fix = Suggest(name, choices)
		d.fixes[[2]string{key, name}] = fix
	}
	d.Errorf(pos, "unknown %s %q; %s", tables[0].noun, name, fix)
	return ""
}

// Keyword returns the choice that n names, in any letter case, or reports it as an unknown noun and returns "".
func (d *Decoder) Keyword(n *Node, noun string, choices []string) string {
	var word string
	if !d.Decode(n, noun, &word) {
		return ""
	}
	found, ok := Find(strings.TrimSpace(word), choices)
	if !ok {
		d.Typof(n.Pos, "unknown %s %q; %s", noun, word, d.Suggest(word, choices))
	}
	return found
}
