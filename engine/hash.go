package engine

import (
	"fmt"
	"reflect"
	"sync"
	"unsafe"

	"github.com/v4preview/v4preview/internal/seed"
)

// Version counts the releases that have changed what a scene does, or how its hash is made. Replays store it.
const Version = 1

// Hash digests the world's state, and nothing cosmetic, as 16 hexadecimal digits.
// Every field counts unless it is tagged hash:"-"; a content entry counts by its id. A pointer tagged hash:"inline"
// counts as the struct that it points to would in its place.
//
// Fields count by name and not by place, and a zero one not at all, so a field that a later release adds changes
// no hash until it is used.
func (w *World) Hash() string {
	return fmt.Sprintf("%016x", uint64(worldLayout().digest(unsafe.Pointer(w))))
}

// layout is where a type keeps what counts. A replay hashes every tick, and reflection would take several times as long.
type layout []leaf

// leaf is a number, a truth value, a string, a slice, a pointer to a content entry, or a struct behind an inline pointer.
type leaf struct {
	offset uintptr
	kind   reflect.Kind
	name   seed.Seed
	inner  layout  // of a slice's items, an entry's id or a struct
	size   uintptr // of a number, or of a slice's items
}

var worldLayout = sync.OnceValue(func() layout { return layout{}.with(reflect.TypeFor[World](), 0, 0) })

// with adds the leaves of a value at an offset.
func (l layout) with(t reflect.Type, offset uintptr, name seed.Seed) layout {
	own := leaf{offset: offset, kind: t.Kind(), name: name, size: t.Size()}
	switch t.Kind() {
	case reflect.Struct:
		for f := range t.Fields() {
			switch {
			case f.Tag.Get("hash") == "-":
			case f.Tag.Get("hash") == "inline":
				l = append(l, leaf{offset: offset + f.Offset, kind: reflect.Struct, inner: layout{}.with(f.Type.Elem(), 0, name.Named(f.Name))})
			case f.Anonymous:
				l = l.with(f.Type, offset+f.Offset, name)
			default:
				l = l.with(f.Type, offset+f.Offset, name.Named(f.Name))
			}
		}
		return l
	case reflect.Array:
		for i := range t.Len() {
			l = l.with(t.Elem(), offset+uintptr(i)*t.Elem().Size(), name.With(i))
		}
		return l
	case reflect.Slice:
		own.inner, own.size = layout{}.with(t.Elem(), 0, 0), t.Elem().Size()
	case reflect.Pointer:
		id, _ := t.Elem().FieldByName("ID")
		var at uintptr
		for depth := range id.Index {
			at += t.Elem().FieldByIndex(id.Index[:depth+1]).Offset
		}
		own.inner = layout{}.with(id.Type, at, 0)
	case reflect.Int, reflect.Int32, reflect.Int64, reflect.Bool, reflect.String:
	default:
		panic("engine: the world holds a " + t.Kind().String() + ", which is not the same on every machine")
	}
	return append(l, own)
}

func (l layout) digest(base unsafe.Pointer) (sum seed.Seed) {
	for i := range l {
		if p := unsafe.Add(base, l[i].offset); l[i].kind == reflect.Struct {
			sum += l[i].read(p)
		} else if v := l[i].read(p); v != 0 {
			sum += (l[i].name ^ v).With(0)
		}
	}
	return sum
}

// read returns 0 only for a zero value.
func (f *leaf) read(p unsafe.Pointer) (v seed.Seed) {
	switch f.kind {
	case reflect.String:
		return v.Named(*(*string)(p))
	case reflect.Slice:
		items := *(*[]byte)(p) // for its start and its length alone
		for i := range uintptr(len(items)) {
			v = (v ^ f.inner.digest(unsafe.Add(unsafe.Pointer(unsafe.SliceData(items)), i*f.size))).With(1)
		}
		return v
	case reflect.Pointer, reflect.Struct:
		if entry := *(*unsafe.Pointer)(p); entry != nil {
			return f.inner.digest(entry)
		}
		return 0
	}
	switch f.size {
	case 1:
		return seed.Seed(*(*uint8)(p))
	case 4:
		return seed.Seed(*(*int32)(p))
	}
	return seed.Seed(*(*int64)(p))
}
