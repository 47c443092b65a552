package engine

// marksmanship is the weapon range and the cone range.
func marksmanship() family { return family{} }

// marksmanAffairs is its part of a World. Slices are replaced, never written to.
type marksmanAffairs struct{}

// marksmanContent is its part of a Scene.
type marksmanContent struct{}

// marksmanHeader is its part of the Trainers.
type marksmanHeader struct {
	ConeRange *ConeRange `key:"cone" help:"Scores how visible one actor is in another's cone."`
}
