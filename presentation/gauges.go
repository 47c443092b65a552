package presentation

import "github.com/v4preview/v4preview/internal/budget"

// AppendGauges appends how the effects' budgets and the voice budget stand at its tick. Every Frame has the same, in the same order.
func (f Frame) AppendGauges(dst []budget.Gauge) []budget.Gauge {
	m := f.now
	return append(m.effects.AppendGauges(dst, m.log), m.sound.Gauge(m.time(), m.log))
}
