package report

import (
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/net/html"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/suite"
	"github.com/v4preview/v4preview/internal/testfile"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/vision"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

func write(t *testing.T, run *suite.Run, scenes map[*suite.Case]scene) *html.Node {
	t.Helper()
	r, err := New(filepath.Join(t.TempDir(), "new", "report"), false)
	if err != nil {
		t.Fatal(err)
	}
	r.scenes = scenes
	path, err := r.Write(run)
	if err != nil {
		t.Fatal(err)
	}
	text, err := os.ReadFile(path)
	if err != nil || !utf8.Valid(text) {
		t.Fatalf("the page is not there, or is not UTF-8: %v", err)
	}
	root, err := html.Parse(strings.NewReader(string(text)))
	if err != nil {
		t.Fatal(err)
	}
	return root
}

func attribute(n *html.Node, key string) string {
	if i := slices.IndexFunc(n.Attr, func(a html.Attribute) bool { return a.Key == key }); i >= 0 {
		return n.Attr[i].Val
	}
	return ""
}

// texts returns that of each element with a tag or a class.
func texts(root *html.Node, name string) (all []string) {
	for n := range root.Descendants() {
		if n.Type == html.ElementNode && (n.Data == name || slices.Contains(strings.Fields(attribute(n, "class")), name)) {
			var text strings.Builder
			for inner := range n.Descendants() {
				if inner.Type == html.TextNode {
					text.WriteString(inner.Data)
				}
			}
			all = append(all, strings.Join(strings.Fields(text.String()), " "))
		}
	}
	return all
}

// everything is a page with one of each part. Each text that a user can write is its name and then a suffix.
func everything(t *testing.T, suffix string) (root *html.Node, written []string) {
	t.Helper()
	say := func(name string) string {
		written = append(written, name+suffix)
		return name + suffix
	}
	folder := t.TempDir()
	testfile.Write(t, filepath.Join(folder, "quoted.yaml"), say("line"))
	quoted := yamldoc.OnDisk(filepath.Join(folder, "quoted.yaml"))
	if err := quoted.ReadText(); err != nil {
		t.Fatal(err)
	}
	elsewhere := func(name string) yamldoc.Pos { return yamldoc.Pos{File: yamldoc.Stream(say(name)), Line: 3} }
	failing := &suite.Case{Target: suite.Target{Name: say("file")}, Summary: say("summary"), Findings: []finding.Finding{
		{
			Check: say("check"), Result: finding.Failed, Message: say("message"), Expected: say("what-was-expected-to-happen"), Actual: say("actual"),
			Owner: finding.Owner{Kind: say("kind"), ID: say("owner"), Source: elsewhere("place")}, Figure: &finding.Figure{Unit: say("unit")},
		},
		{Check: say("held"), Message: say("held-message"), Owner: finding.Owner{Source: elsewhere("held-place")}},
	}}
	cases := []*suite.Case{
		failing,
		{Target: suite.Target{Name: say("broken"), Err: yamldoc.Errors{{Pos: yamldoc.Pos{File: quoted, Line: 1, Column: 1}, Message: say("error")}}}},
		{Target: suite.Target{Name: say("missing") + "\xff", Err: errors.New(say("plain-error"))}},
	}
	a := newAxis(units.Second, 2)
	seen := course{
		axis: a, marks: []string{say("mark"), ""}, ducks: []duck{{say("duck"), "music", series{1, 2}}}, refused: series{1, 0}, total: 1,
		refusals: []refusal{{trace.Entry{ID: say("cue"), Why: say("why"), Source: elsewhere("step")}, 1}},
	}
	frame := image.NewNRGBA(image.Rect(0, 0, 64, 36))
	shown := scene{
		Title: say("title"), Chart: seen.chart(nil, failing.Findings), Film: []still{{shrink(frame, frame.Rect, 16), 0}},
		evidence: map[int]evidence{0: newEvidence([]finding.Picture{{Label: say("label"), Image: frame}}, image.Rect(1, 1, 3, 3))},
	}
	run := &suite.Run{Command: "check", Version: say("version"), Flags: []string{say("flag")}, Cases: cases}
	return write(t, run, map[*suite.Case]scene{failing: shown}), written
}

const markupInText = `"'></title></svg></pre></style></script><b id=x>&amp;{{.}}<!--`

func TestUsersTextStaysText(t *testing.T) {
	// shape is all of a page but its words.
	shape := func(root *html.Node) (all []string) {
		for n := range root.Descendants() {
			if n.Type != html.TextNode {
				all = append(all, n.Data)
			}
			for _, a := range n.Attr {
				if all = append(all, a.Key); a.Key != "title" && a.Key != "alt" {
					all = append(all, a.Val)
				}
			}
		}
		return all
	}
	plain, _ := everything(t, "")
	root, written := everything(t, markupInText)
	want(t, "elements and attributes", shape(root), shape(plain))
	for _, text := range written {
		if !strings.Contains(texts(root, "body")[0], text) {
			t.Errorf("the page does not say %s", text)
		}
	}
}

func TestNothingOutsideIsReferredTo(t *testing.T) {
	root, _ := everything(t, markupInText)
	ids, links, images := map[string]bool{}, []string{}, 0
	for n := range root.Descendants() {
		for _, a := range n.Attr {
			switch {
			case a.Key == "id":
				ids["#"+a.Val] = true
			case a.Key == "href" && n.Data == "a":
				links = append(links, a.Val)
			case a.Key == "src" && strings.HasPrefix(a.Val, "data:image/") && attribute(n, "alt") != "":
				images++
			case slices.Contains([]string{"src", "srcset", "href", "action", "poster", "data"}, a.Key) && a.Val != "data:,", strings.Contains(a.Val, "ZgotmplZ"):
				t.Errorf("%s has %s=%q", n.Data, a.Key, a.Val)
			}
		}
		if n.Type == html.ElementNode && n.Data == "script" {
			digest := sha256.Sum256([]byte(n.FirstChild.Data))
			policy := "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-" + base64.StdEncoding.EncodeToString(digest[:]) + "'"
			if !slices.ContainsFunc(slices.Collect(root.Descendants()), func(m *html.Node) bool { return attribute(m, "content") == policy }) {
				t.Error("the page's policy does not let its script run")
			}
		}
	}
	want(t, "images", images, 3)
	want(t, "links that lead nowhere", slices.DeleteFunc(links, func(l string) bool { return ids[l] }), []string{})
	want(t, "references in the style", regexp.MustCompile(`url\(|@import`).FindString(texts(root, "style")[0]), "")
}

func TestFailuresComeFirst(t *testing.T) {
	with := func(name string, results ...finding.Result) *suite.Case {
		c := &suite.Case{Target: suite.Target{Name: name}}
		for i, r := range results {
			c.Findings = append(c.Findings, finding.Finding{Check: r.String(), Result: r, At: units.Time(len(results)-i) * units.Second})
		}
		return c
	}
	root := write(t, &suite.Run{Cases: []*suite.Case{
		with("clean", finding.Passed), with("doubtful", finding.Warned), {Target: suite.Target{Name: "broken", Err: errors.New("no")}},
		with("a b", finding.Failed, finding.Failed, finding.Passed, finding.Warned),
	}}, nil)
	want(t, "verdict", texts(root, "h1"), []string{"2 of 4 files did not pass"})
	want(t, "counts", texts(root, "counts"), []string{"1 failed 1 invalid 1 passed with warnings 1 passed"})
	want(t, "files", texts(root, "h3"), []string{"a b", "broken", "doubtful", "clean"})
	want(t, "commands", texts(root, "command")[:4], []string{
		"v4preview play 'a b' --paused --at 3sCopy", "v4preview play 'a b' --paused --at 4sCopy", "v4preview play 'a b' --paused --at 1sCopy", "v4preview play 'a b' --paused --at 2sCopy",
	})

	root = write(t, &suite.Run{Cases: []*suite.Case{with("many", slices.Repeat([]finding.Result{finding.Failed}, mostFindings+2)...)}}, nil)
	want(t, "cards", len(texts(root, "article")), mostFindings)
	want(t, "the rest", texts(root, "note"), []string{"and 49 more", "", "2 more findings not shown. --json has them all."})
}

func TestAFigureIsToldFromItsLimit(t *testing.T) {
	for measured, text := range map[float64]string{2.126: "2.13:1 4.5:1", 4.4991: "4.499:1 4.5:1", 4.5: "4.5:1 4.5:1"} {
		a, b := figures(&finding.Figure{Measured: measured, Limit: 4.5, Unit: ":1"})
		want(t, "figures", a+" "+b, text)
	}
}

func TestTheWordsThatDifferArePickedOut(t *testing.T) {
	want(t, "changed", contrast("fired, ammo 29, at 2s", "fired, ammo 30, at 2s"), []passage{{"fired, ammo ", "29, ", "at 2s"}, {"fired, ammo ", "30, ", "at 2s"}})
	want(t, "added", contrast("a a b", "a a a b"), []passage{{"a a ", "", "b"}, {"a a ", "a ", "b"}})
	want(t, "missing", contrast("a b", ""), []passage{{Changed: "a b"}, {}})
}

func TestThePageMeetsTheContrastLimits(t *testing.T) {
	themes := regexp.MustCompile(`:root \{\s+--ground[^}]+`).FindAllString(style, -1)
	want(t, "themes", len(themes), 2)
	for _, theme := range themes {
		luminance := func(name string) float32 {
			var c units.Color
			if err := c.UnmarshalText([]byte(regexp.MustCompile("--" + name + ": (#.{6})").FindStringSubmatch(theme)[1])); err != nil {
				t.Fatal(err)
			}
			return vision.Of(c).Luminance()
		}
		for least, inks := range map[float32]string{4.5: "bright dim faint accent good bad info duck", 3: "music cue"} {
			for ink := range strings.FieldsSeq(inks) {
				for _, surface := range []string{"ground", "panel", "raised"} {
					if ratio := vision.Contrast(luminance(ink), luminance(surface)); ratio < least {
						t.Errorf("%s on %s is %.2f:1 in %.30q", ink, surface, ratio, theme)
					}
				}
			}
		}
	}
}
