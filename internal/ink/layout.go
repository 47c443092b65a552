package ink

// Holds reports whether a point is in the box. Its right and bottom edges are not.
func (b Box) Holds(p Pt) bool { return p.X >= b.X && p.Y >= b.Y && p.X < b.X+b.W && p.Y < b.Y+b.H }

// Meet returns what two boxes share, which may have no area.
func (b Box) Meet(o Box) Box {
	x, y := max(b.X, o.X), max(b.Y, o.Y)
	return Box{x, y, max(min(b.X+b.W, o.X+o.W)-x, 0), max(min(b.Y+b.H, o.Y+o.H)-y, 0)}
}

// Pad returns the box shrunk at its left and right, and at its top and bottom.
func (b Box) Pad(across, down float32) Box {
	return Box{b.X + across, b.Y + down, b.W - 2*across, b.H - 2*down}
}

// Centre returns a box of a size about the middle of this one.
func (b Box) Centre(w, h float32) Box { return Box{b.X + (b.W-w)/2, b.Y + (b.H-h)/2, w, h} }

// TakeTop cuts a strip off the box and returns it. A box that is too small is taken whole.
func (b *Box) TakeTop(h float32) Box {
	h = min(h, b.H)
	b.Y, b.H = b.Y+h, b.H-h
	return Box{b.X, b.Y - h, b.W, h}
}

// TakeBottom is TakeTop from below.
func (b *Box) TakeBottom(h float32) Box {
	h = min(h, b.H)
	b.H -= h
	return Box{b.X, b.Y + b.H, b.W, h}
}

// TakeLeft is TakeTop from the left.
func (b *Box) TakeLeft(w float32) Box {
	w = min(w, b.W)
	b.X, b.W = b.X+w, b.W-w
	return Box{b.X - w, b.Y, w, b.H}
}

// TakeRight is TakeTop from the right.
func (b *Box) TakeRight(w float32) Box {
	w = min(w, b.W)
	b.W -= w
	return Box{b.X + b.W, b.Y, w, b.H}
}
