// Package delta keeps many versions of a list of large structs in little memory.
package delta

import (
	"reflect"
	"slices"
	"unsafe"
)

const wordSize = unsafe.Sizeof(uintptr(0))

// List is one version. It never changes, and the zero List is empty. T must be aligned to a word.
//
// An item is kept as a base, which earlier versions may share, and the words in which it differs from that. Those are never
// pointers, which the collector would not see there: an item with a pointer that has changed is a base of its own.
type List[T any] struct {
	bases    []*T
	places   []uint32  // of the words that differ, counted from the start of the list
	words    []uintptr // what is at each
	pointers []bool    // for each word of a T
	added    int       // how many of the bases are new in this version
}

// Then returns a later version.
func (l List[T]) Then(items []T) List[T] {
	next := List[T]{bases: make([]*T, len(items)), pointers: l.pointers}
	if next.pointers == nil {
		next.pointers = make([]bool, unsafe.Sizeof(*new(T))/wordSize)
		markPointers(next.pointers, reflect.TypeFor[T](), 0)
	}
	for i := range items {
		if i < len(l.bases) && next.note(i, &items[i], l.bases[i]) {
			next.bases[i] = l.bases[i]
		} else {
			next.bases[i], next.added = new(items[i]), next.added+1
		}
	}
	next.places, next.words = slices.Clone(next.places), slices.Clone(next.words) // with no room to spare
	return next
}

// note adds how an item differs from a base, unless that is in a pointer.
func (l *List[T]) note(index int, item, base *T) (noted bool) {
	was, before := wordsOf(base, 1), len(l.places)
	for i, word := range wordsOf(item, 1) {
		switch {
		case word == was[i]:
		case l.pointers[i]:
			l.places, l.words = l.places[:before], l.words[:before]
			return false
		default:
			l.places, l.words = append(l.places, uint32(index*len(was)+i)), append(l.words, word)
		}
	}
	return true
}

// Items returns a new copy of the list. Like any plain copy, it shares what the items point to.
func (l List[T]) Items() []T {
	if len(l.bases) == 0 {
		return nil
	}
	items := make([]T, len(l.bases))
	for i, base := range l.bases {
		items[i] = *base
	}
	all := wordsOf(&items[0], len(items))
	for i, place := range l.places {
		all[place] = l.words[i]
	}
	return items
}

// Bytes returns what it holds that the version before it did not.
func (l List[T]) Bytes() int {
	return int(wordSize)*(len(l.bases)+len(l.words)+l.added*len(l.pointers)) + 4*len(l.places)
}

func wordsOf[T any](first *T, count int) []uintptr {
	return unsafe.Slice((*uintptr)(unsafe.Pointer(first)), uintptr(count)*unsafe.Sizeof(*first)/wordSize)
}

// markPointers marks each word of a value at an offset that is a pointer, or is of no use without one.
func markPointers(pointers []bool, t reflect.Type, offset uintptr) {
	switch t.Kind() {
	case reflect.Struct:
		for f := range t.Fields() {
			markPointers(pointers, f.Type, offset+f.Offset)
		}
	case reflect.Array:
		for i := range uintptr(t.Len()) {
			markPointers(pointers, t.Elem(), offset+i*t.Elem().Size())
		}
	case reflect.Pointer, reflect.UnsafePointer, reflect.Map, reflect.Chan, reflect.Func, reflect.Interface, reflect.String, reflect.Slice:
		for i := range t.Size() / wordSize {
			pointers[offset/wordSize+i] = true
		}
	default:
	}
}
