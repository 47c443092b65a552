package schema

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

type novel string

func (*novel) UnmarshalText([]byte) error { return nil }

func TestWhatCannotBeDescribedIsAnError(t *testing.T) {
	type unknown struct {
		Unit   []novel       `key:"unit" help:"A unit with no spelling."`
		Raw    *yamldoc.Node `key:"raw" help:"A value with no form."`
		Kind   func()        `key:"kind" help:"A type that no file can hold."`
		Silent int           `key:"silent"`
	}
	g := newGenerator(content.BuiltIn())
	g.group("mine", reflect.TypeFor[unknown]())
	for _, key := range yamldoc.Keys(reflect.TypeFor[unknown]()) {
		if err := errors.Join(g.faults...); !strings.Contains(fmt.Sprint(err), "cannot describe mine."+key) {
			t.Errorf("%s is passed over: %v", key, err)
		}
	}
}

func TestAFieldHasItsHelpDefaultAndRange(t *testing.T) {
	type group struct {
		Fade units.Time `key:"fade" default:"20ms" range:"30t..10s" help:"How long it takes."`
	}
	n := newGenerator(content.BuiltIn()).fields("", yamldoc.Fields(reflect.TypeFor[group]()))["fade"]
	got := fmt.Sprintln(n.Description, string(n.Default), *n.Minimum, *n.Maximum)
	if want := `How long it takes. From 30t to 10s. 20ms if left out. "20ms" 0.5 10` + "\n"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnIDIsOfferedAsYAMLWouldReadIt(t *testing.T) {
	for id, want := range map[string]string{"debris.sparks": "debris.sparks", "a: b": `"a: b"`, "${1}": `"\${1\}"`} {
		if got := offerOf(id, "").Snippet; got != want {
			t.Errorf("%s is offered as %s, want %s", id, got, want)
		}
	}
}
