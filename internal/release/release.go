// Package release names this version of the program.
package release

// Version is what --version prints. The studio says what is new whenever it differs from the one that the user last ran.
const Version = "0.1.0"
