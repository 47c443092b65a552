package paint

func marksmanWidgets() widgets { return widgets{} }
