package pose

func (p *stance) leap(*Body) {}
