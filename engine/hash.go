package engine

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"reflect"
	"strconv"
)

// Version counts the releases that have changed what a scene does, or how its hash is made. Replays store it.
const Version = 1

// Hash digests the world's state, and nothing cosmetic, as 16 hexadecimal digits.
// Every field counts unless it is tagged hash:"-"; a content entry counts by its id.
func (w *World) Hash() string {
	h := fnv.New64a()
	h.Write(hasher{}.appendState(nil, reflect.ValueOf(w).Elem()))
	return fmt.Sprintf("%016x", h.Sum64())
}

// hasher remembers which fields of each struct count.
type hasher map[reflect.Type][]int

func (h hasher) fields(t reflect.Type) []int {
	counted, known := h[t]
	if !known {
		for f := range t.Fields() {
			if f.Tag.Get("hash") != "-" {
				counted = append(counted, f.Index[0])
			}
		}
		h[t] = counted
	}
	return counted
}

func (h hasher) appendState(b []byte, v reflect.Value) []byte {
	switch v.Kind() {
	case reflect.Int, reflect.Int32, reflect.Int64:
		return binary.AppendVarint(b, v.Int())
	case reflect.Bool:
		return strconv.AppendBool(b, v.Bool())
	case reflect.String:
		return append(binary.AppendVarint(b, int64(v.Len())), v.String()...)
	case reflect.Pointer:
		if v.IsNil() {
			return append(b, 0)
		}
		return h.appendState(b, v.Elem().FieldByName("ID"))
	case reflect.Slice, reflect.Array:
		b = binary.AppendVarint(b, int64(v.Len()))
		for i := range v.Len() {
			b = h.appendState(b, v.Index(i))
		}
		return b
	case reflect.Struct:
		for _, i := range h.fields(v.Type()) {
			b = h.appendState(b, v.Field(i))
		}
		return b
	}
	panic("engine: the world holds a " + v.Kind().String() + ", which is not the same on every machine")
}
