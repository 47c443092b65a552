package quickvorbis

import (
	"cmp"
	"math"
	"slices"
)

// floor is the outline of a spectrum: straight lines, in decibels, between posts (section 7).
type floor struct {
	parts      []*class
	multiplier int
	posts      []post
	order      []int // of the posts, from left to right
}

// post has its height foretold from two earlier ones, the nearest on either side.
type post struct{ x, left, right int }

// class is a way of coding a few posts.
type class struct {
	posts, choiceWidth int
	chooser            *codebook
	books              []*codebook // nil for a post that is as foretold
}

const mostPosts = 65

func (f *floor) parse(r *reader, books []codebook) (ok bool) {
	if kind := r.read(16); kind != 1 {
		return false
	}
	parts := r.list(r.read(5), 4)
	classes := make([]class, slices.Max(append(parts, -1))+1)
	for i := range classes {
		c := &classes[i]
		if c.posts, c.choiceWidth = r.read(3)+1, r.read(2); c.choiceWidth > 0 {
			c.chooser = &books[r.read(8)]
		}
		c.books = make([]*codebook, 1<<c.choiceWidth)
		for j := range c.books {
			if n := r.read(8); n > 0 {
				c.books[j] = &books[n-1]
			}
		}
	}
	f.multiplier = r.read(2) + 1
	width := r.read(4)
	f.posts, f.order = []post{{}, {x: 1 << width}}, []int{0, 1}
	for _, part := range parts {
		f.parts = append(f.parts, &classes[part])
		for _, x := range r.list(classes[part].posts, width) {
			at, _ := slices.BinarySearchFunc(f.order, x, func(i, x int) int { return cmp.Compare(f.posts[i].x, x) })
			f.posts = append(f.posts, post{x, f.order[at-1], f.order[at]})
			f.order = slices.Insert(f.order, at, len(f.posts)-1)
		}
	}
	return len(f.posts) <= mostPosts
}

// outline is a floor in one packet. Its first post is unused only if the channel is silent.
type outline struct {
	heights [mostPosts]int
	used    [mostPosts]bool
}

func (f *floor) read(r *reader) (o outline) {
	if r.read(1) == 0 {
		return o
	}
	span := [...]int{256, 128, 86, 64}[f.multiplier-1]
	o.heights[0], o.heights[1], o.used[0], o.used[1] = r.read(widthOf(span)), r.read(widthOf(span)), true, true
	i := 2
	for _, c := range f.parts {
		choices := 0
		if c.chooser != nil {
			choices = c.chooser.next(r)
		}
		for range c.posts {
			p, miss := f.posts[i], 0
			if b := c.books[choices&(len(c.books)-1)]; b != nil {
				miss = b.next(r)
			}
			x0, x1, y0, y1 := f.posts[p.left].x, f.posts[p.right].x, o.heights[p.left], o.heights[p.right]
			if o.heights[i] = corrected(y0+(y1-y0)*(p.x-x0)/(x1-x0), miss, span); miss != 0 {
				o.used[i], o.used[p.left], o.used[p.right] = true, true, true
			}
			choices, i = choices>>c.choiceWidth, i+1
		}
	}
	return o
}

// corrected counts away from a guess to either side in turn, and to one side once the other has no more room.
func corrected(guess, miss, span int) int {
	switch above := span - guess; {
	case miss < 2*min(guess, above):
		return guess + (miss>>1 ^ -(miss & 1))
	case above > guess:
		return miss
	}
	return span - 1 - miss
}

// levels spans 140 dB.
var levels = func() (table [256]float32) {
	for i := range table {
		table[i] = float32(math.Pow(10, float64(i-255)*7/256))
	}
	return table
}()

// shape fills a spectrum with its outline times its fine detail, which is every stride-th number of detail.
func (f *floor) shape(spectrum []float32, o *outline, detail []int32, stride int) {
	x, y := 0, o.heights[0]*f.multiplier
	line := func(toX, toY int) {
		// The height has 32 bits of fraction, and is rounded toward where the line began.
		height, slope := int64(y)<<32, int64(max(toY-y, y-toY))<<32/int64(toX-x)+1
		if toY < y {
			height, slope = height+1<<32-1, -slope
		}
		for i := x; i < min(toX, len(spectrum)); i, height = i+1, height+slope {
			spectrum[i] = float32(detail[i*stride]) * levels[uint8(height>>32)]
		}
		x, y = toX, toY
	}
	for _, i := range f.order[1:] {
		if o.used[i] {
			line(f.posts[i].x, o.heights[i]*f.multiplier)
		}
	}
	if x < len(spectrum) {
		line(len(spectrum), y)
	}
}

// residue is the fine detail of a spectrum, with its channels interleaved (section 8).
type residue struct {
	begin, end, partSize int
	classifier           *codebook
	books                [][8]*codebook // by class, and then by pass
	passes               int
}

func (s *residue) parse(r *reader, books []codebook, channels int) (ok bool) {
	kind := r.read(16)
	s.begin, s.end, s.partSize, s.books = r.read(24), r.read(24), r.read(24)+1, make([][8]*codebook, r.read(6)+1)
	s.classifier = &books[r.read(8)]
	passes := make([]int, len(s.books))
	for i := range passes {
		if passes[i] = r.read(3); r.read(1) == 1 {
			passes[i] |= r.read(5) << 3
		}
	}
	for i := range s.books {
		for pass := range s.books[i] {
			if passes[i]>>pass&1 == 1 {
				s.books[i][pass], s.passes = &books[r.read(8)], max(s.passes, pass+1)
			}
		}
	}
	return kind == 2 || (kind == 1 && channels == 1)
}

// read adds to detail. It uses classes as scratch.
func (s *residue) read(r *reader, detail []int32, classes []uint8) {
	parts, group := (min(s.end, len(detail))-s.begin)/s.partSize, s.classifier.dimensions
	for pass := range s.passes {
		for part, classed := 0, 0; part < parts; part++ {
			if pass == 0 && part == classed {
				for i, digits := group-1, s.classifier.next(r); i >= 0; i, digits = i-1, digits/len(s.books) {
					classes[part+i] = uint8(digits % len(s.books))
				}
				classed += group
			}
			if b := s.books[classes[part]][pass]; b != nil {
				b.addVectors(r, detail[s.begin+part*s.partSize:][:s.partSize])
			}
		}
	}
}

func (b *codebook) addVectors(r *reader, to []int32) {
	for size := b.dimensions; len(to) > 0; to = to[size:] {
		for i, v := range b.vectors[b.next(r)*size:][:size] {
			to[i] += v
		}
	}
}

// uncouple turns each pair of a magnitude and an angle into left and right (section 4.3.5).
func uncouple(detail []int32) {
	for i := 1; i < len(detail); i += 2 {
		magnitude, angle := detail[i-1], detail[i]
		sign := (magnitude-1)>>31 | 1
		detail[i-1], detail[i] = magnitude+sign*min(angle, 0), magnitude-sign*max(angle, 0)
	}
}
