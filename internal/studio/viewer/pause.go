package viewer

// pause opens the menu.
func (v *Viewer) pause() { v.shell.Home() }

// help lists the keys.
func (v *Viewer) help() {}
