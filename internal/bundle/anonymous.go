package bundle

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"

	"github.com/v4preview/v4preview/internal/anonymise"
	"github.com/v4preview/v4preview/presentation"
)

// SaveAs is Save, but that the bundle of a scene that is anonymised is so too.
func (m *Moment) SaveAs(target string) (notes []string, err error) {
	if !m.Scene.Settings.Anonymise {
		return nil, m.Save(target)
	}
	dir, err := os.MkdirTemp("", "v4preview-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	named := filepath.Join(dir, "named.zip")
	if err := m.Save(named); err != nil {
		return nil, err
	}
	return Anonymise(named, target)
}

// Anonymise writes a bundle again without the names of players, accounts or folders. Its log is made afresh, and its
// screenshot, which may show any of those, is left out. It returns a warning for each file that still holds a name.
func Anonymise(name, target string) (notes []string, err error) {
	dir, err := os.MkdirTemp("", "v4preview-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	u, err := openIn(name, func() (string, error) { return dir, nil })
	if err != nil {
		return nil, err
	}
	messages, _ := os.ReadFile(filepath.Join(u.Folder, messagesFile)) // it opens without them
	c, err := anonymise.Make(anonymise.Order{File: u.Replay(), Options: u.Options(presentation.Options{}), Root: replayFile, Folder: usersFolder, Messages: messages})
	if err != nil {
		return nil, err
	}
	defer c.Close()
	made := u.made
	made.Scene, made.Saved, made.Shaders, made.Content = c.Text(made.Scene), made.Saved.UTC(), c.Options.Shaders, c.Options.Content
	described, err := json.MarshalIndent(made, "", "  ")
	if err != nil {
		return nil, err
	}
	prefix, _ := json.Marshal(c.Dir + string(filepath.Separator)) // as the log's sources have it
	all := []entry{
		{name: manifestFile, data: append(described, '\n')}, {name: messagesFile, data: []byte(c.Text(string(messages)))},
		{name: logFile, data: bytes.ReplaceAll(logOf(c.Scene, u.At()), bytes.Trim(prefix, `"`), nil)},
	}
	for _, file := range c.Files {
		all = append(all, entry{name: file, from: filepath.Join(c.Dir, file)})
	}
	return c.Notes, archiveAs(target, all)
}
