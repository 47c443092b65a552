package ink

// Recording is marks that can be made again without the work that led to them. The zero Recording is empty.
type Recording struct {
	marks   []mark
	points  []Pt
	writing []Writing // if the canvas was watched
}

// Record runs draw within Keep or Gather, and notes what that draws. It flushes before and after.
func (c *Canvas) Record(r *Recording, draw func()) {
	c.Flush()
	marks, points, watch := len(c.marks), len(c.points), c.Watch
	if r.writing = r.writing[:0]; watch != nil {
		c.Watch = func(w Writing) {
			r.writing = append(r.writing, w)
			watch(w)
		}
	}
	draw()
	c.Flush()
	c.Watch = watch
	r.marks, r.points = append(r.marks[:0], c.marks[marks:]...), append(r.points[:0], c.points[points:]...)
	shiftPoints(r.marks, -points)
}

// Replay draws a Recording on the pixels where it was made, whatever the origin, scale and clip are now.
func (c *Canvas) Replay(r *Recording) {
	c.Flush()
	first := len(c.marks)
	c.marks = append(c.marks, r.marks...)
	shiftPoints(c.marks[first:], len(c.points))
	c.points = append(c.points, r.points...)
	for i := 0; c.Watch != nil && i < len(r.writing); i++ {
		c.Watch(r.writing[i])
	}
}

func shiftPoints(marks []mark, by int) {
	for i := range marks {
		if m := &marks[i]; m.end > m.first {
			m.first, m.end = m.first+by, m.end+by
		}
	}
}
