package vision

// Deficiency is a kind of colour blindness. Any other value than those below stands for usual sight.
type Deficiency string

// The kinds, as settings name them.
const (
	Protanopia   Deficiency = "protanopia"
	Deuteranopia Deficiency = "deuteranopia"
	Tritanopia   Deficiency = "tritanopia"
	Monochrome   Deficiency = "monochrome"
)

// Deficiencies lists the kinds.
func Deficiencies() []Deficiency {
	return []Deficiency{Protanopia, Deuteranopia, Tritanopia, Monochrome}
}

// Simulation turns light into what someone with a Deficiency sees. A matrix has a row for each of red, green and blue.
type Simulation struct {
	Plane Light // A applies where the dot product with this is zero or more, and B elsewhere
	A, B  [3]Light
}

// Simulation returns that of Machado and others (2009) for protanopia and deuteranopia, that of Brettel and others (1997)
// for tritanopia, and plain luminance for monochrome. It reports false for usual sight.
func (d Deficiency) Simulation() (Simulation, bool) {
	switch d {
	case Protanopia:
		return Simulation{A: [3]Light{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}}, true
	case Deuteranopia:
		return Simulation{A: [3]Light{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}}, true
	case Tritanopia:
		return Simulation{
			Plane: Light{0.03901, -0.02788, -0.01113},
			A:     [3]Light{{1.01277, 0.13548, -0.14826}, {-0.01243, 0.86812, 0.14431}, {0.07589, 0.80500, 0.11911}},
			B:     [3]Light{{0.93678, 0.18979, -0.12657}, {0.06154, 0.81526, 0.12320}, {-0.37562, 1.12767, 0.24796}},
		}, true
	case Monochrome:
		grey := Light{Light{1, 0, 0}.Luminance(), Light{0, 1, 0}.Luminance(), Light{0, 0, 1}.Luminance()}
		return Simulation{A: [3]Light{grey, grey, grey}}, true
	}
	return Simulation{}, false
}

// See returns some light as it looks with the Deficiency.
func (d Deficiency) See(l Light) (seen Light) {
	s, deficient := d.Simulation()
	if !deficient {
		return l
	}
	if dot(l, s.Plane) < 0 {
		s.A = s.B
	}
	for i, row := range s.A {
		seen[i] = min(max(dot(l, row), 0), 1)
	}
	return seen
}

func dot(a, b Light) float32 { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }
