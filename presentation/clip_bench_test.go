package presentation

import "testing"

func BenchmarkLoadTheTour(b *testing.B) {
	for b.Loop() {
		if _, err := Load("tour", Options{}); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkSeekTheTour(b *testing.B) {
	s, err := Load("tour", Options{})
	if err != nil {
		b.Fatal(err)
	}
	show, at := NewShow(s), Time(0)
	for length := s.Outline().Length; b.Loop(); at += 37*Second + 1234 {
		show.Seek(at % length)
	}
}
