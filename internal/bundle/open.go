package bundle

import (
	"archive/zip"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/v4preview/v4preview/internal/outfile"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Open unpacks a bundle into a folder of its own in the user's cache, unless it is a folder already.
// It writes nowhere else, and nothing at all for a bundle that it refuses.
func Open(name string) (*Unpacked, error) { return openIn(name, os.UserCacheDir) }

func openIn(name string, cacheDir func() (string, error)) (u *Unpacked, err error) {
	u = &Unpacked{Folder: name}
	if info, missing := os.Stat(name); missing == nil && info.IsDir() {
		u.made, err = readManifest(os.DirFS(name))
	} else {
		err = u.unpack(name, cacheDir)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return u, nil
}

func (u *Unpacked) unpack(name string, cacheDir func() (string, error)) error {
	if size, err := yamldoc.OnDisk(name).Size(); err != nil {
		return err
	} else if size > mostMB<<20 {
		return fmt.Errorf("it is %d MB; the limit is %d MB", size>>20, mostMB)
	}
	archive, err := zip.OpenReader(name)
	if errors.Is(err, zip.ErrFormat) {
		return errors.New("it is not a zip file, or it has been cut short")
	} else if err != nil {
		return err
	}
	defer archive.Close()
	files, err := admit(archive.File)
	if err != nil {
		return err
	}
	top := topOf(files)
	within, _ := fs.Sub(archive, top) // admit has checked the name
	if u.made, err = readManifest(within); err != nil {
		return err
	}
	cache, err := cacheDir()
	if err != nil {
		return fmt.Errorf("there is no folder to unpack it into: %w; unzip it, and give that folder in its place", err)
	}
	folder, err := files.keep(filepath.Join(cache, "v4preview", "bundles", "bundle-"+outfile.Sibling(filepath.Base(name), "")))
	u.Folder = filepath.Join(folder, top)
	return err
}

// contents is the files of an archive, by their paths on this system.
type contents map[string]*zip.File

// admit goes by the sizes that the archive states. Its reader fails at the first byte past those.
func admit(entries []*zip.File) (contents, error) {
	if len(entries) > mostFiles {
		return nil, fmt.Errorf("it holds %d files; the limit is %d", len(entries), mostFiles)
	}
	files, room := contents{}, uint64(mostMB<<20)
	for _, f := range entries {
		local, err := filepath.Localize(strings.TrimSuffix(strings.ReplaceAll(f.Name, `\`, "/"), "/"))
		switch {
		case err != nil:
			return nil, fmt.Errorf("it holds %q, which is not the name of a file inside its own folder", f.Name)
		case f.Mode().IsDir():
			continue
		case !f.Mode().IsRegular():
			return nil, fmt.Errorf("it holds %q, which is a link or a device, and not an ordinary file", f.Name)
		case f.UncompressedSize64 > room:
			return nil, fmt.Errorf("with %q it would unpack to more than %d MB, which is the limit", f.Name, mostMB)
		}
		files[local], room = f, room-f.UncompressedSize64
	}
	return files, nil
}

// topOf finds the manifest's folder, which is not the archive's top if someone has zipped an unpacked bundle again.
func topOf(files contents) string {
	found := ""
	for local := range files {
		if filepath.Base(local) == manifestFile && (found == "" || len(local) < len(found) || (len(local) == len(found) && local < found)) {
			found = local
		}
	}
	return path.Dir(filepath.ToSlash(found))
}

// keep returns the first of some numbered folders that holds the files unchanged, and unpacks them if none does.
// So whatever has been edited in one is left alone.
func (c contents) keep(first string) (string, error) {
	if err := os.MkdirAll(filepath.Dir(first), 0o777); err != nil {
		return "", outfile.Blame(first, err)
	}
	for n, folder := 2, first; ; n, folder = n+1, fmt.Sprintf("%s-%d", first, n) {
		if _, err := os.Lstat(folder); err != nil {
			return folder, c.write(folder)
		}
		if c.areIn(folder) {
			return folder, nil
		}
	}
}

func (c contents) areIn(folder string) bool {
	for local, f := range c {
		file, err := os.Open(filepath.Join(folder, local))
		if err != nil {
			return false
		}
		sum := crc32.NewIEEE()
		size, err := io.Copy(sum, file)
		if file.Close(); err != nil || uint64(size) != f.UncompressedSize64 || sum.Sum32() != f.CRC32 {
			return false
		}
	}
	return true
}

func (c contents) write(folder string) error {
	aside, err := outfile.CreateFolder(folder)
	if err != nil {
		return err
	}
	defer aside.Discard()
	root, err := os.OpenRoot(aside.Path)
	if err != nil {
		return outfile.Blame(folder, err)
	}
	for local, f := range c {
		if err = extract(root, local, f); err != nil {
			break
		}
	}
	if root.Close(); err != nil {
		return err
	}
	if err = os.Rename(aside.Path, folder); err != nil && c.areIn(folder) { // another process has unpacked it meanwhile
		return nil
	}
	return outfile.Blame(folder, err)
}

func extract(root *os.Root, local string, f *zip.File) error {
	if err := root.MkdirAll(filepath.Dir(local), 0o777); err != nil {
		return outfile.Blame(local, err)
	}
	to, err := root.Create(local)
	if err != nil {
		return outfile.Blame(local, err)
	}
	from, err := f.Open()
	if err == nil {
		defer from.Close()
		_, err = io.Copy(to, from)
	}
	err = errors.Join(err, to.Close())
	if _, onDisk := errors.AsType[*fs.PathError](err); err != nil && !onDisk {
		return fmt.Errorf("its %q is damaged (%w)", f.Name, err)
	}
	return outfile.Blame(local, err)
}
