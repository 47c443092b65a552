package content

import "github.com/v4preview/v4preview/internal/yamldoc"

// CellOf returns the cell that a scene gives, or takes from one that it extends, without loading it. It is "" if it cannot tell.
func CellOf(file *yamldoc.File) string {
	var s Source
	for range maxChain {
		root := s.Parse(file, yamldoc.Pos{})
		if cell := root.Get("cell"); cell != nil {
			return cell.Text
		}
		if root.Get("extends") == nil {
			break
		}
		if file = s.FindScene(root.Get("extends"), "extends"); file == nil {
			break
		}
	}
	return ""
}
