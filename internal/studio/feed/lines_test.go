package feed

import (
	"fmt"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

func linesOf(t *testing.T, text string) (got []string) {
	lines := make(chan line)
	go read(t.Context(), iotest.OneByteReader(strings.NewReader(text)), lines)
	for l := range lines {
		if l.err != nil {
			got = append(got, describe(l.err))
		} else {
			got = append(got, fmt.Sprint(l.step.Pos.Line, " ", l.step.Line()))
		}
	}
	return got
}

func TestLinesAreTheSameHoweverTheyWereSaved(t *testing.T) {
	const clean = "{\"do\": \"mark\", \"name\": \"é\"}\n\n \t\n{\"pos\": [1,2.5e0], \"on\": true}\n"
	windows := strings.ReplaceAll(clean, "\n", "\r\n")
	utf16 := func(order unicode.Endianness, mark unicode.BOMPolicy) string {
		text, _ := unicode.UTF16(order, mark).NewEncoder().String(windows)
		return text
	}
	for name, text := range map[string]string{
		"clean": clean, "CRLF": windows, "BOM": "\ufeff" + clean, "joined files": strings.ReplaceAll(clean, "{", "\ufeff{"), "no last newline": strings.TrimSpace(clean),
		"UTF-16": utf16(unicode.LittleEndian, unicode.UseBOM), "big end": utf16(unicode.BigEndian, unicode.UseBOM), "unmarked": utf16(unicode.LittleEndian, unicode.IgnoreBOM),
	} {
		if diff := cmp.Diff([]string{`1 {do: mark, name: "é"}`, "4 {pos: [1, 2.5e0], on: true}"}, linesOf(t, text)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestABadLineSpoilsNoOther(t *testing.T) {
	for text, want := range map[string]string{
		"{do: mark}":                       "not JSON",
		`{"do": "mark"} {}`:                "not JSON",
		`{“do”: 1}`:                        "straight quotes",
		"[1]":                              "a line is one step",
		"\x89PNG\x00\x01":                  "not text",
		strings.Repeat("x", 3*longestLine): "longer than 16 kB",
		strings.Repeat("[", 99) + strings.Repeat("]", 99): "nested too deeply",
	} {
		got := linesOf(t, "{}\n"+text+"\n{}")
		if len(got) != 3 || !strings.HasPrefix(got[1], "feed:2: ") || !strings.Contains(got[1], want) || got[2] != "3 {}" {
			t.Errorf("%.20q: got %q, want %q", text, got, want)
		}
	}
}
