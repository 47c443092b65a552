// Package anonymise copies a scene, a replay or an edit with all the files that it needs, so that the copy stands on its
// own, and can take the names of players, accounts and folders out as it does so. It never changes what it reads.
package anonymise

import (
	"fmt"
	"maps"
	"os"
	"os/user"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/alias"
	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation"
)

// Order is what to copy.
type Order struct {
	File    string
	Options presentation.Options // only their Content and Shaders count
	// Root is what the copy of the File is called, and Folder is where the others go, beside that.
	Root, Folder string
	Named        bool   // keeps the names, and only gathers the files
	Messages     []byte // more text to look for home folders in
}

// Copy is a scene's files in a temporary folder. The caller must Close it.
type Copy struct {
	Dir     string
	Files   []string             // their paths from there, the Root first
	Scene   *presentation.Scene  // loaded from there
	Options presentation.Options // with paths from there
	Notes   []string             // what could not be taken out

	order  Order
	needs  yamldoc.Needs
	names  alias.Names
	places map[string]string // by the absolute path of the original
	luck   map[string]string // of each player, by the file that casts it and its id
	marks  []string          // the names of markers, in lower case
}

// Make copies a scene, and proves that the copy loads and that a replay holds as it did.
func Make(order Order) (*Copy, error) {
	order.Options = presentation.Options{Content: order.Options.Content, Shaders: order.Options.Shaders, Settings: []string{"anonymise=false"}}
	original, err := presentation.Load(order.File, order.Options)
	if err != nil {
		return nil, err
	}
	c := &Copy{order: order, needs: original.Files().Needs(), luck: map[string]string{}}
	if !order.Named {
		c.gather(original)
	}
	c.place()
	if c.Dir, err = os.MkdirTemp("", "v4preview-"); err != nil {
		return nil, err
	}
	// An id that the world depends on, or that is also a keyword, cannot change. Then only prose and paths do.
	if err = c.fill(original, true); err != nil {
		err = c.fill(original, false)
	}
	if err != nil {
		c.Close()
		return nil, fmt.Errorf("its copy would not play as it does: %s", strings.ReplaceAll(err.Error(), c.Dir+string(filepath.Separator), ""))
	}
	return c, nil
}

// Close removes the folder.
func (c *Copy) Close() { os.RemoveAll(c.Dir) }

var homeFolder = regexp.MustCompile(`(?i)(?:^|[/\\])(?:home|users)[/\\]+([^/\\"'\r\n]+)[/\\]`)

// gather finds the players, and the accounts of this machine and of whichever wrote the files.
func (c *Copy) gather(s *presentation.Scene) {
	for _, scene := range append([]*presentation.Scene{s}, s.Sources()...) {
		for _, m := range scene.Markers() {
			c.marks = append(c.marks, strings.ToLower(m.Name))
		}
		if scene.Player >= 0 {
			player := &scene.Roles[scene.Player]
			if file := player.Where("").File; file.BuiltIn() {
				c.names.Person(true, player.Name)
			} else {
				c.names.Person(false, player.Name, player.ID)
				c.luck[absolute(file.Name)+"\n"+player.ID] = fmt.Sprintf("%016x", uint64(scene.LuckOf(player)))
			}
		}
	}
	texts := [][]byte{c.order.Messages}
	for _, file := range c.needs.Files {
		texts = append(texts, []byte(absolute(file)), c.needs.Texts[file])
		if c.isYAML(file) {
			var d yamldoc.Decoder
			if root := d.Parse(yamldoc.OnDisk(file), yamldoc.Pos{}); root != nil {
				c.names.Gather(root)
			}
		}
	}
	for _, text := range texts {
		for _, m := range homeFolder.FindAllSubmatch(text, -1) {
			c.names.Hide(string(m[1]), "user")
		}
	}
	if u, err := user.Current(); err == nil {
		c.names.Hide(path.Base(strings.ReplaceAll(u.Username, `\`, "/")), "user")
		c.names.Hide(u.Name, "user")
	}
	host, _ := os.Hostname()
	short, _, _ := strings.Cut(host, ".")
	c.names.Hide(host, "host")
	c.names.Hide(short, "host")
}

func (c *Copy) isYAML(file string) bool {
	_, text := c.needs.Texts[file]
	return text && !slices.Contains([]string{".kage", ".lrc", ".srt", ".vtt"}, strings.ToLower(filepath.Ext(file)))
}

func absolute(file string) string {
	file, _ = filepath.Abs(file)
	return file
}

// place puts every file in the one Folder, so that no name of a folder survives.
func (c *Copy) place() {
	o := c.order
	c.places, c.Files = map[string]string{absolute(o.File): o.Root}, []string{o.Root}
	for _, file := range c.needs.Files {
		if c.places[absolute(file)] != "" {
			continue
		}
		ext := filepath.Ext(file)
		stem := path.Join(o.Folder, c.names.ID(outfile.Sibling(filepath.Base(file), "")))
		if o.Options.Shaders != "" && filepath.Dir(file) == filepath.Clean(o.Options.Shaders) {
			c.Options.Shaders = path.Join(o.Folder, "shaders")
			stem = path.Join(c.Options.Shaders, outfile.Sibling(filepath.Base(file), ""))
		}
		name := stem + ext
		for n := 2; slices.ContainsFunc(c.Files, func(taken string) bool { return strings.EqualFold(taken, name) }); n++ {
			name = fmt.Sprintf("%s-%d%s", stem, n, ext)
		}
		c.places[absolute(file)], c.Files = name, append(c.Files, name)
	}
	for _, pack := range o.Options.Content {
		c.Options.Content = append(c.Options.Content, c.places[absolute(pack)])
	}
}

// fill writes the copies and loads them. With ids, names go from ids too.
func (c *Copy) fill(original *presentation.Scene, ids bool) (err error) {
	notes := map[string]bool{}
	for _, file := range c.needs.Files {
		place := c.places[absolute(file)]
		var data []byte
		why := "in an id that the scene depends on, or inside a longer word"
		if c.isYAML(file) {
			data, err = c.rewrite(file, ids)
		} else {
			data, err = os.ReadFile(file)
			why = "since sounds, pictures, fonts and shaders are copied as they are"
		}
		to := filepath.Join(c.Dir, place)
		if err == nil {
			err = os.MkdirAll(filepath.Dir(to), 0o777)
		}
		if err == nil {
			err = os.WriteFile(to, data, 0o666)
		}
		if err != nil {
			return err
		}
		if name := c.names.In(data); name != "" {
			notes[fmt.Sprintf("%s still holds %q, %s", place, name, why)] = true
		}
	}
	c.Notes = slices.Sorted(maps.Keys(notes))
	var o presentation.Options
	for _, pack := range c.Options.Content {
		o.Content = append(o.Content, filepath.Join(c.Dir, pack))
	}
	if c.Scene, err = presentation.Load(filepath.Join(c.Dir, c.order.Root), o); err != nil || original.Divergence() != nil {
		return err
	}
	return c.Scene.Divergence()
}
