package art

// cabinetLook is the part of a Look that belongs to an arcade cabinet.
type cabinetLook struct{}
