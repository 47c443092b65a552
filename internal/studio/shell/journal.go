package shell

import (
	"bytes"
	"sync"
)

const mostJournalBytes = 256 << 10

// Journal keeps the last of what is written to it. The zero Journal is empty, and goroutines may share one.
type Journal struct {
	mu   sync.Mutex
	text []byte
}

func (j *Journal) Write(p []byte) (int, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.text = append(j.text, p...)
	j.text = j.text[max(len(j.text)-mostJournalBytes, 0):]
	return len(p), nil
}

// Bytes returns a copy.
func (j *Journal) Bytes() []byte {
	j.mu.Lock()
	defer j.mu.Unlock()
	return bytes.Clone(j.text)
}
