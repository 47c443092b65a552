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

	dataEntry, expression, dataEntryLow                      = 6, 11, 38
	generatorLow, generatorHigh, parameterLow, parameterHigh = 98, 99, 100, 101

	channels, drumChannel = 16, 9
)

const (
	centre    = 1 << 13 // the 14-bit value that changes nothing
	bendRange = 24      // the reach of the pitch wheel to either side, in semitones
)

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
			all = append(all, p.voicing(c)...)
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

// voicing returns the messages that set bite and damp, which are offsets to generators of the SoundFont format.
func (p *part) voicing(channel byte) (all []message) {
	const soundFont, sampleStart, attack, release = 120, 0, 34, 38
	const doubling = 600 // of an envelope's time
	set := func(generator byte, offset float64) {
		v := centre + int(offset)
		for _, pair := range [][2]byte{{generatorHigh, soundFont}, {generatorLow, generator}, {dataEntryLow, byte(v & 0x7f)}, {dataEntry, byte(v >> 7)}} {
			all = append(all, message{0, []byte{control | channel, pair[0], pair[1]}})
		}
	}
	if p.Bite > 0 {
		set(sampleStart, p.Bite*(centre-1))
		set(attack, 3*doubling) // a sample entered part-way would click
	}
	set(release, -doubling*math.Log2(p.Damp))
	return all
}

// gestures returns the changes of bend and expression through a stroke.
func (p *part) gestures(s *score, k *stroke, channel byte) (all []message) {
	const step = 4 * units.Millisecond
	lastBend, lastLevel, tuning := -1, -1, p.cents(k.key)/100
	for t := k.start; t < k.end; t += step {
		semitones := k.bend(t) + p.Vibrato.at(k, t) + tuning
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
