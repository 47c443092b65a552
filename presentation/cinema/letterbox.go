package cinema

// Letterbox returns the shape that the style of ordinary play is letterboxed to and how far that has come in, or zeros.
func (o *Operator) Letterbox() (aspect, share float32) {
	if l := o.look(); l.Style != nil && l.Style.Aspect > 0 {
		return float32(l.Style.Aspect), l.Share
	}
	return 0, 0
}
