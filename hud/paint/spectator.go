package paint

func spectatorWidgets() widgets { return widgets{} }
