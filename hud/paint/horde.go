package paint

func hordeWidgets() widgets { return widgets{} }
