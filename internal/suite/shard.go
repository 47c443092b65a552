package suite

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Shard is one of several parts of a run, numbered from 1. The zero Shard is the whole. It is a flag's value.
type Shard struct{ Number, Of int }

// Type implements pflag.Value.
func (*Shard) Type() string { return "I/N" }

func (s *Shard) String() string {
	if s.Of == 0 {
		return ""
	}
	return fmt.Sprintf("%d/%d", s.Number, s.Of)
}

// Set reads one such as 2/4.
func (s *Shard) Set(text string) error {
	first, second, _ := strings.Cut(text, "/")
	number, bad := strconv.Atoi(strings.TrimSpace(first))
	of, worse := strconv.Atoi(strings.TrimSpace(second))
	switch {
	case bad != nil || worse != nil || of < 1:
		return errors.New("write the shard's number and how many there are, like 2/4")
	case number < 1 || number > of:
		return fmt.Errorf("the shards are numbered from 1 to %d", of)
	}
	*s = Shard{number, of}
	return nil
}

// Pick deals the Targets out in turn, and returns the Shard's. One that stands for nothing is every Shard's, so that none passes.
func (s *Shard) Pick(all []Target) (some []Target) {
	dealt := 0
	for _, t := range all {
		if t.Err != nil || s.Of == 0 || dealt%s.Of == s.Number-1 {
			some = append(some, t)
		}
		if t.Err == nil {
			dealt++
		}
	}
	return some
}
