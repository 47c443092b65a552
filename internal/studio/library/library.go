// Package library knows what there is to open: the cells, the built-in scenes, and what the user's files are.
package library

// Library is the cells and the built-in scenes.
type Library struct{}
