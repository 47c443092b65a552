package engine

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"reflect"
)

// Hash digests the world's state, and nothing cosmetic, as 16 hexadecimal digits.
// Every field counts unless it is tagged hash:"-"; a content entry counts by its id.
func (w *World) Hash() string {
	h := fnv.New64a()
	h.Write(appendState(nil, reflect.ValueOf(*w)))
	return fmt.Sprintf("%016x", h.Sum64())
}

func appendState(b []byte, v reflect.Value) []byte {
	switch v.Kind() {
	case reflect.Int, reflect.Int32, reflect.Int64:
		return binary.AppendVarint(b, v.Int())
	case reflect.Bool:
		return fmt.Append(b, v.Bool())
	case reflect.String:
		return append(binary.AppendVarint(b, int64(v.Len())), v.String()...)
	case reflect.Pointer:
		if v.IsNil() {
			return append(b, 0)
		}
		return appendState(b, v.Elem().FieldByName("ID"))
	case reflect.Slice, reflect.Array:
		b = binary.AppendVarint(b, int64(v.Len()))
		for i := range v.Len() {
			b = appendState(b, v.Index(i))
		}
		return b
	case reflect.Struct:
		for i := range v.NumField() {
			if v.Type().Field(i).Tag.Get("hash") != "-" {
				b = appendState(b, v.Field(i))
			}
		}
		return b
	}
	panic("engine: the world holds a " + v.Kind().String() + ", which is not the same on every machine")
}
