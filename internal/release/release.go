// Package release names this version of the program.
package release

import "runtime/debug"

// Version is what --version prints. The studio says what is new whenever it differs from the one that the user last ran.
const Version = "0.1.0"

// Commit returns the one that the program was built from, or "" if the build did not record it.
func Commit() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, s := range info.Settings {
			if s.Key == "vcs.revision" {
				return s.Value
			}
		}
	}
	return ""
}
