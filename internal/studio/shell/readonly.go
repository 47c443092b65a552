package shell

import "github.com/v4preview/v4preview/internal/studio/ui"

// ReadOnly reports whether the open scene would refuse input, and if so says why.
func (s *Shell) ReadOnly() bool {
	err := s.Session.View.Scene.ReadOnly()
	if err != nil {
		s.Say(ui.Sentence(err.Error()))
	}
	return err != nil
}
