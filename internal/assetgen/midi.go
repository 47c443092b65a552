package main

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/units"
)

// The status bytes of MIDI messages, less the channel, and the controllers and channel that have a meaning here.
const (
	noteOff, noteOn, control, programChange, pitchBend = 0x80, 0x90, 0xb0, 0xc0, 0xe0

	dataEntry, expression, parameterLow, parameterHigh = 6, 11, 100, 101

	channels, drumChannel = 16, 9
)

// bendRange is the reach of the pitch wheel to either side, in semitones.
const bendRange = 24

// message is a MIDI event at its time.
type message struct {
	at   units.Time
	data []byte
}

// messages gives each stroke the channel that has been free for longest, so that it bends and swells alone.
func (p *part) messages(s *score, strokes []stroke) (all []message, err error) {
	var free []byte
	for c := range byte(channels) {
		if p.Drums == (c == drumChannel) {
			free = append(free, c)
			all = append(all, message{0, []byte{programChange | c, byte(p.Program - 1)}},
				message{0, []byte{control | c, parameterHigh, 0}}, message{0, []byte{control | c, parameterLow, 0}},
				message{0, []byte{control | c, dataEntry, bendRange}})
		}
	}
	var busyUntil [channels]units.Time
	for _, k := range strokes {
		wide := slices.ContainsFunc(k.slides, func(s slide) bool { return max(s.from, -s.from, s.to, -s.to) > bendRange })
		if wide || k.key < 0 || k.key > 127 {
			return nil, fmt.Errorf("bar %d leaves MIDI's keys, or slides over %d semitones", k.start/s.time(1)+1, bendRange)
		}
		c := slices.MinFunc(free, func(a, b byte) int { return cmp.Compare(busyUntil[a], busyUntil[b]) })
		busyUntil[c] = k.end
		all = append(append(all, p.gestures(s, &k, c)...),
			message{k.start, []byte{noteOn | c, byte(k.key), byte(k.velocity)}}, message{k.end, []byte{noteOff | c, byte(k.key), 0}})
	}
	return all, nil
}

// gestures returns the changes of bend and expression through a stroke.
func (p *part) gestures(s *score, k *stroke, channel byte) (all []message) {
	const step, centre = 4 * units.Millisecond, 1 << 13
	lastBend, lastLevel := -1, -1
	for t := k.start; t < k.end; t += step {
		semitones := k.bend(t) + p.Vibrato.at(k, t)
		if bend := min(max(centre+int(math.Round(centre*semitones/bendRange)), 0), 2*centre-1); bend != lastBend {
			all, lastBend = append(all, message{t, []byte{pitchBend | channel, byte(bend & 0x7f), byte(bend >> 7)}}), bend
		}
		if level := int(127 * p.expression(s, k, t)); level != lastLevel {
			all, lastLevel = append(all, message{t, []byte{control | channel, expression, byte(level)}}), level
		}
	}
	return all
}

// midiFile returns a one-track file. Its tick is a millisecond: 500 to the quarter note, at MIDI's default tempo.
func midiFile(messages []message, length units.Time) []byte {
	slices.SortStableFunc(messages, func(a, b message) int { return cmp.Compare(a.at, b.at) })
	var track []byte
	var last units.Time
	for _, m := range append(messages, message{length, []byte{0xff, 0x2f, 0}}) {
		tick := m.at / units.Millisecond
		track, last = append(appendDelta(track, uint32(tick-last)), m.data...), tick
	}
	header := []byte("MThd\x00\x00\x00\x06\x00\x00\x00\x01\x01\xf4MTrk")
	return append(binary.BigEndian.AppendUint32(header, uint32(len(track))), track...)
}

// appendDelta writes seven bits a byte, highest first, with the top bit set on all but the last.
func appendDelta(b []byte, ticks uint32) []byte {
	for shift := 21; shift > 0; shift -= 7 {
		if ticks>>shift > 0 {
			b = append(b, byte(ticks>>shift)|0x80)
		}
	}
	return append(b, byte(ticks)&0x7f)
}
