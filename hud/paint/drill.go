package paint

func drillWidgets() widgets { return widgets{} }
