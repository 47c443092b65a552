package paint

func ghostWidgets() widgets { return widgets{} }
