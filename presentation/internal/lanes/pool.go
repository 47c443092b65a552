package lanes

// Pool hands out rows. It keeps its room from one use to the next, and never moves what it has handed out.
type Pool struct {
	lanes      int // in each row
	pages      []*page
	vecs       []*Vec
	used, held int // numbers of the pages, and vecs
}

const pageSize = 32 * Width

type page [pageSize]float32

// Mark is how much of a Pool is in use. The zero Mark is none of it.
type Mark struct{ used, held int }

// Mark returns how much is in use.
func (p *Pool) Mark() Mark { return Mark{p.used, p.held} }

// Release takes back all that was handed out since a Mark.
func (p *Pool) Release(m Mark) { p.used, p.held = m.used, m.held }

// Fit sets the length of the rows to come: a whole number of vectors, with room for n lanes.
func (p *Pool) Fit(n int) { p.lanes = (n + step - 1) / step * step }

// Row returns a row, which holds whatever it held before.
func (p *Pool) Row() Row {
	index, from := uint(p.used)/pageSize, int(uint(p.used)%pageSize)
	if from+p.lanes > pageSize {
		index, from = index+1, 0
	}
	if index == uint(len(p.pages)) {
		p.pages = append(p.pages, new(page))
	}
	p.used = int(index)*pageSize + from + p.lanes
	return p.pages[index][from : from+p.lanes : from+p.lanes]
}

// Vec returns three rows.
func (p *Pool) Vec() *Vec { return p.Join(p.Row(), p.Row(), p.Row()) }

// Join returns a Vec of rows that are there already.
func (p *Pool) Join(x, y, z Row) *Vec {
	if p.held == len(p.vecs) {
		p.vecs = append(p.vecs, new(Vec))
	}
	v := p.vecs[p.held]
	v[0], v[1], v[2] = x, y, z
	p.held++
	return v
}
