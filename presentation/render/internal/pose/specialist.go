package pose

func (p *stance) specialise(*Body) {}
