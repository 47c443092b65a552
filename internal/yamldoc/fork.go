package yamldoc

import "maps"

// Fork returns a Decoder that knows the same names and has reported nothing. It leaves this one as it is, so goroutines
// may fork one that is no longer in use. Define may be called on the fork only for the tables named here, which are copied.
func (d *Decoder) Fork(own ...string) *Decoder {
	fork := &Decoder{tables: maps.Clone(d.tables), fixes: map[[2]string]string{}}
	for _, key := range own {
		delete(fork.tables, key)
		fork.Define(key, d.tables[key].noun, d.Names(key)...)
	}
	return fork
}
