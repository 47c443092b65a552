package paint

func directorWidgets() widgets { return widgets{} }
