package pose

func (p *stance) labour(*Body) {}
