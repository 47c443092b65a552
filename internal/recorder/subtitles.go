package recorder

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/units"
)

// markup breaks up what players would take for a tag, a style or a cue's times, with a word joiner, which is not seen.
var markup = strings.NewReplacer("<", "<\u2060", "{", "{\u2060", `\`, "\\\u2060", "-->", "--\u2060>")

// subRip returns the text of a .srt: the lines that fall in a span, cut to it and timed from its start.
func subRip(lines []hud.Subtitle, s Span) string {
	var file strings.Builder
	written := 0
	for _, line := range lines {
		from, to := max(line.Start, s.Start)-s.Start, min(line.End, s.End)-s.Start
		text := oneLine(line.Text)
		if to-from < units.Millisecond || text == "" {
			continue
		}
		if speaker := oneLine(line.Speaker); speaker != "" {
			text = speaker + ": " + text
		}
		written++
		fmt.Fprintf(&file, "%d\n%s --> %s\n%s\n\n", written, timecode(from), timecode(to), markup.Replace(text))
	}
	return file.String()
}

// oneLine joins words by single spaces, since an empty line would end the cue.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

func timecode(t units.Time) string {
	ms := int64((t + units.Millisecond/2) / units.Millisecond)
	return fmt.Sprintf("%02d:%02d:%02d,%03d", ms/3600000, ms/60000%60, ms/1000%60, ms%1000)
}
