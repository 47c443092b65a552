package main

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/v4preview/v4preview/internal/units"
)

// The status bytes of MIDI messages, less the channel, and the controller and channel that have a meaning here.
const (
	noteOff, noteOn, control, programChange = 0x80, 0x90, 0xb0, 0xc0

	expression  = 11
	drumChannel = 9
)

// message is a MIDI event at its time.
type message struct {
	at   units.Time
	data []byte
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
