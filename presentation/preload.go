package presentation

// Preload decodes all the audio that the scene can use, so that playing it in real time never has to.
func (s *Scene) Preload() {
	var music, sounds []string
	for _, step := range s.Script.Steps {
		switch action := step.Action.(type) {
		case *musicStep:
			music = append(music, action.ID)
		case *scoreStep:
			music = append(music, action.ID)
		case *chartStep:
			sounds = append(sounds, action.sounds()...)
		case *soundStep:
			sounds = append(sounds, action.ID)
		}
	}
	s.sounds.Preload(music, sounds...)
}
