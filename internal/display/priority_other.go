//go:build !linux

package display

// FavourSound does nothing here.
func FavourSound() {}
