package titling

import "github.com/v4preview/v4preview/internal/yamldoc"

// CalloutRows is how many cards can show at once, beneath a slate.
const CalloutRows = 3

// CalloutKind decides a card's colour and sign.
type CalloutKind string

// The kinds.
const (
	GoodPlay CalloutKind = "good"
	Mistake  CalloutKind = "mistake"
	Note     CalloutKind = "note"
	Slate    CalloutKind = "slate" // a clip's rank and title
)

// Callout is a card that an edit puts beside the play, as it shows at some time.
type Callout struct {
	Kind        CalloutKind
	ID          string
	Source      yamldoc.Pos
	Text, About string
	Rank        int     // of a slate; 0 for none
	Row         int     // of any other, from 0
	Age, Length float32 // in seconds
}

// Heading names a card's kind, and whom it is about.
func (c Callout) Heading() string {
	heading := map[CalloutKind]string{GoodPlay: "Good play", Mistake: "Mistake", Note: "Note"}[c.Kind]
	if c.About != "" {
		heading += " · " + c.About
	}
	return heading
}
