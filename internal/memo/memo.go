// Package memo hands what was costly to make from one loading of a scene to the next.
package memo

import "sync"

// Memo is what one loading has made or taken over. A nil Memo keeps nothing. Goroutines may share one.
type Memo struct {
	mu           sync.Mutex
	own, earlier map[any]any
}

// After returns the Memo of a new loading, which can take from an earlier one's. That may be nil.
func After(earlier *Memo) *Memo {
	m := &Memo{own: map[any]any{}}
	if earlier != nil {
		m.earlier = earlier.own
	}
	return m
}

// Seal ends the loading, and lets go of all that it did not take over.
func (m *Memo) Seal() { m.earlier = nil }

// Find returns what is kept under a key. The key must hold all that the value depends on, and be of the caller's own type.
func Find[V any, K comparable](m *Memo, key K) (value V, found bool) {
	if m == nil {
		return value, false
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if value, found = m.own[key].(V); !found {
		if value, found = m.earlier[key].(V); found {
			m.own[key] = value
		}
	}
	return value, found
}

// Keep keeps a value, which must never change, under a key.
func Keep[V any, K comparable](m *Memo, key K, value V) {
	if m != nil {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.own[key] = value
	}
}

// Get is Find, and Keep of what build returns if nothing was found.
func Get[V any, K comparable](m *Memo, key K, build func() V) V {
	value, found := Find[V](m, key)
	if !found {
		value = build()
		Keep(m, key, value)
	}
	return value
}
