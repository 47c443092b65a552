package budget

// Gauge is how full one limit is at a tick.
type Gauge struct {
	Name         string
	Taken, Limit int
	Refused      bool // the limit turned something away in this tick
}
