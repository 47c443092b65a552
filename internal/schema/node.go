package schema

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// node is a schema of draft 7. The zero node allows anything.
type node struct {
	Draft       string `json:"$schema,omitempty"`
	Comment     string `json:"$comment,omitempty"`
	Ref         string `json:"$ref,omitempty"`
	Description string `json:"description,omitempty"`

	Type     types             `json:"type,omitempty"` // an editor goes by the first, to lay out a field that it inserts
	Default  json.RawMessage   `json:"default,omitempty"`
	Examples []string          `json:"examples,omitempty"`
	Enum     []json.RawMessage `json:"enum,omitempty"`
	Pattern  string            `json:"pattern,omitempty"`
	Minimum  *float64          `json:"minimum,omitempty"`
	Maximum  *float64          `json:"maximum,omitempty"`

	Items    *node `json:"items,omitempty"`
	MinItems int   `json:"minItems,omitempty"`
	MaxItems int   `json:"maxItems,omitempty"`

	Properties        properties `json:"properties,omitempty"`
	PatternProperties properties `json:"patternProperties,omitempty"`
	Others            others     `json:"additionalProperties,omitempty"`
	PropertyNames     *node      `json:"propertyNames,omitempty"`
	Required          []string   `json:"required,omitempty"`

	AllOf []*node `json:"allOf,omitempty"`
	AnyOf []*node `json:"anyOf,omitempty"`
	Not   *node   `json:"not,omitempty"`
	If    *node   `json:"if,omitempty"`
	Then  *node   `json:"then,omitempty"`
	Else  *node   `json:"else,omitempty"`

	// These are yaml-language-server's own. Unlike an enum or examples, offers do not fill the tip of their field.
	Advice string  `json:"errorMessage,omitempty"`
	Offers []offer `json:"defaultSnippets,omitempty"`
	Hidden bool    `json:"doNotSuggest,omitempty"`

	Definitions properties `json:"definitions,omitempty"`
}

type properties map[string]*node

// others is what keys that are not listed may hold: a *node, or refused.
type others interface{ others() }

type allowed bool

const refused allowed = false

func (*node) others()   {}
func (allowed) others() {}

// types are those of JSON.
type types []string

// MarshalJSON writes a lone type without its list, as editors look for it.
func (t types) MarshalJSON() ([]byte, error) {
	if len(t) == 1 {
		return json.Marshal(t[0])
	}
	return json.Marshal([]string(t))
}

// offer is a completion that constrains nothing.
type offer struct {
	Label   string `json:"label,omitempty"`
	Snippet string `json:"bodyText"`
	Help    string `json:"description,omitempty"`
}

var (
	plainWord    = regexp.MustCompile(`^\w[\w./-]*$`)
	snippetSigns = strings.NewReplacer(`\`, `\\`, `$`, `\$`, `}`, `\}`)
)

func offerOf(word, help string) offer {
	if plainWord.MatchString(word) {
		return offer{Snippet: word, Help: help}
	}
	return offer{word, snippetSigns.Replace(string(quoted(word))), help} // JSON's strings are YAML's
}

func offers(words []string) (all []offer) {
	for _, word := range words {
		all = append(all, offerOf(word, ""))
	}
	return all
}

func quoted(text string) json.RawMessage {
	encoded, _ := json.Marshal(text) // text always encodes
	return encoded
}

// caseless returns an expression for any of the words in any letter case. JSON Schema has no flag for that.
func caseless(words ...string) string {
	var b strings.Builder
	for _, word := range words {
		b.WriteByte('|')
		for _, r := range regexp.QuoteMeta(word) {
			if unicode.IsLetter(r) {
				b.WriteString("[" + string(unicode.ToLower(r)) + string(unicode.ToUpper(r)) + "]")
			} else {
				b.WriteRune(r)
			}
		}
	}
	return "(" + strings.TrimPrefix(b.String(), "|") + ")"
}

func exactly(expression string) string { return "^" + expression + "$" }

// closed is a group of fields that may be left empty, and takes no other keys but those that something else describes.
// A key in another letter case is let through unchecked.
func closed(fields properties, elsewhere ...string) *node {
	keys := slices.Concat(slices.Sorted(maps.Keys(fields)), elsewhere, []string{"<<"})
	return &node{Type: types{"object", "null"}, Properties: fields, PatternProperties: properties{exactly(caseless(keys...)): {}}, Others: refused}
}

// plainly applies a rule about which keys there are, unless one may be there in another letter case or by a merge.
func plainly(rule *node) *node {
	return &node{If: &node{PropertyNames: &node{Pattern: "^[^A-Z<]*$"}}, Then: rule}
}

// giving matches a group that has any of the keys.
func giving(advice string, keys ...string) *node {
	n := &node{}
	for _, key := range keys {
		n.AnyOf = append(n.AnyOf, &node{Required: []string{key}, Advice: advice})
	}
	return n
}

// where applies a rule to a group whose key holds a word that the expression matches.
func where(key, expression string, rule *node) *node {
	word := &node{Type: types{"string"}, Pattern: exactly(expression)}
	return &node{If: &node{Type: types{"object"}, Required: []string{key}, Properties: properties{key: word}}, Then: rule}
}

// described returns a copy of n with its help.
func (n *node) described(help string) *node {
	c := *n
	c.Description = help
	return &c
}
