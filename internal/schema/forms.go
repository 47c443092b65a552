package schema

import (
	"reflect"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/controls"
	"github.com/v4preview/v4preview/internal/replay"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/presentation"
)

// form describes what a `holds` tag names: a value that its owner reads by hand.
func (g *generator) form(path, name string) *node {
	switch name {
	case "settings":
		return g.group("settings", reflect.TypeFor[presentation.Settings]())
	case "replay":
		return g.group("replay", reflect.TypeFor[replay.Record]())
	case "theatre":
		return g.group("theatre", g.Theatre)
	case "style":
		return g.group("style", g.entryType("themes"))
	case "scene-name":
		return g.sceneName()
	case "ghost":
		return orEmpty(g.text())
	case "map":
		return orEmpty(g.text())
	case "cast":
		return &node{Type: types{"object", "null"}, Others: &node{Type: types{"string", "number", "null"}, Examples: []string{"player"}}}
	case "cinematic":
		return &node{If: &node{Type: types{"object"}}, Then: g.entry("cinematics"), Else: g.id("cinematics"), AnyOf: []*node{{}, g.id("cinematics")}}
	case "shot":
		return g.group("cinematics.shots", reflect.TypeFor[sequence.Shot]())
	case "actions":
		return g.use(name, g.actions)
	case "control":
		return g.use(name, g.control)
	case "step":
		return g.use("script", g.scriptStep)
	case "live-step":
		return g.use("step", g.step)
	case "trigger":
		return g.use(name, g.trigger)
	case "event":
		return g.use(name, func() *node { return g.pattern(g.eventName("event-name", g.Events), g.Events) })
	case "event-name":
		return g.eventName(name, g.Events)
	case "expectation":
		return g.use("expect", g.expectation)
	case "value-name":
		return g.use(name, g.valueName)
	case "value":
		return list(g.text(), 0)
	case "widgets":
		return g.use(name, g.widgets)
	case "widget-name":
		return g.use(name, widgetName)
	case "binding":
		return g.use(name, func() *node { return bindingName() })
	case "release":
		return g.use(name, func() *node { return bindingName("all") })
	case "limit":
		return &node{AnyOf: []*node{g.form(path, "binding"), g.number()}}
	case "pins":
		return g.use(name, g.pins)
	}
	return g.fault(path, "its holds tag must name a form, and is %q", name)
}

func (g *generator) sceneName() *node {
	return g.use("scene-name", func() *node { return &node{Type: types{"string", "number"}, Offers: offers(content.BuiltInScenes())} })
}

func (g *generator) actions() *node {
	keys := g.use("keys", func() *node {
		paged := &node{Type: types{"string"}, Pattern: exactly(caseless(controls.Keys()...) + `@\d`), Advice: "Write a key, and any page after it, like PadUp@2."}
		return list(&node{AnyOf: []*node{g.keyword(controls.Keys()), paged}}, 0)
	})
	fields := properties{}
	for _, c := range controls.All() {
		fields[c.Name] = keys.described(c.Help)
	}
	return closed(fields)
}

func (g *generator) control() *node {
	var names []string
	for _, c := range controls.All() {
		names = append(names, c.Name)
	}
	return g.keyword(names)
}

func (g *generator) trigger() *node {
	n := g.pattern(g.eventName("trigger-name", engine.Events()), engine.Events())
	n.Not = &node{Type: types{"object"}, Required: []string{"t"}}
	return n
}
