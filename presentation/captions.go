package presentation

import (
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/captions"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/trace"
)

// captionSounds runs once the tick's sound has settled.
func (m *moment) captionSounds() {
	if !m.scene.Settings.Captions {
		return
	}
	var sounds []captions.Sound
	player := m.world.Player()
	for s, whose := range m.sound.Captioned() {
		if whose != "anyone" && s.Maker != "" {
			if maker := m.world.Actor(s.Maker); maker != nil && (maker == player || whose == "enemies" && maker.Team == player.Team) {
				continue
			}
		}
		sounds = append(sounds, s)
	}
	listener, _ := m.operator.Listener(m.world)
	m.board.Step(m.time(), m.until(), geom.Of(listener), sounds)
}

// Captions returns those of the sounds that are heard, the most urgent first; none without the captions setting.
// A scene's own come before those of its topmost clip.
func (f Frame) Captions() []captions.Shown {
	if !f.now.scene.Settings.Captions {
		return nil
	}
	all := f.now.board.Show(f.time, captions.View{Heading: f.shownPicture().Camera.Heading, SideOn: f.now.scene.Stage.Side})
	if clips := f.Clips(); len(clips) > 0 {
		own := float32(len(all))
		for _, c := range clips[len(clips)-1].Frame.Captions() {
			c.Place += own
			all = append(all, c)
		}
	}
	return slices.Clip(all[:min(len(all), captions.Rows)])
}

func captionValues() []value {
	values := []value{numberValue("captions.count", "How many sound captions show.", func(f Frame) float64 { return float64(len(f.Captions())) })}
	for i := range captions.Rows {
		add := func(field, help string, oneOf []string, read func(captions.Shown) string) {
			reading := trace.Reading[Frame]{Name: fmt.Sprintf("captions.%d.%s", i+1, field), Help: help, OneOf: oneOf, Read: func(f Frame) trace.Value {
				if all := f.Captions(); i < len(all) && (field == "text" || len(all[i].Marks) > 0) {
					return trace.Text(read(all[i]))
				}
				return trace.Text(trace.None)
			}}
			values = append(values, value{reading, trace.TextType})
		}
		add("text", "That caption's words, or none.", nil, func(c captions.Shown) string { return c.Text })
		add("direction", "Where its first mark points, as the camera faces.", []string{"ahead", "right", "behind", "left", "above", "below", trace.None},
			func(c captions.Shown) string { return c.Marks[0].Direction })
		add("range", "Far if all of it comes from beyond 12 m.", []string{"near", "far", trace.None}, func(c captions.Shown) string {
			if c.Far() {
				return "far"
			}
			return "near"
		})
	}
	return values
}
