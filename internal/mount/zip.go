package mount

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// The limits of a zip, with sizes as they are unpacked.
const (
	maxZipEntries   = 100_000
	maxZipFileBytes = 256 << 20
	maxZipBytes     = 4 << 30
)

// isZip reports whether a path has the extension of a zip.
func isZip(diskPath string) bool { return strings.EqualFold(filepath.Ext(diskPath), ".zip") }

// openZip reads a zip as the folder that was zipped.
func openZip(diskPath string) (fs.FS, error) {
	if info, err := os.Stat(diskPath); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", diskPath)
	}
	archive, err := zip.OpenReader(diskPath)
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable {
		return nil, err
	} else if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, fmt.Errorf("%s is damaged, cut short or no zip at all (%w)", diskPath, err)
	}
	// The reader builds its tree on first use, from the names as they are then.
	if archive.File, err = tidied(archive.File); err != nil {
		_ = archive.Close()
		return nil, fmt.Errorf("%s: %w", diskPath, err)
	}
	return zipFS{archive}, nil
}

// tidied returns the real files, under the names that they have in the game.
func tidied(entries []*zip.File) ([]*zip.File, error) {
	if len(entries) > maxZipEntries {
		return nil, fmt.Errorf("it has %d entries; the limit is %d", len(entries), maxZipEntries)
	}
	const encrypted = 1
	files := map[string]*zip.File{}
	var total uint64
	for _, file := range entries {
		name := plainName(file.Name)
		if strings.HasSuffix(name, "/") || file.Mode().IsDir() || isLitter(name) {
			continue
		}
		file.Name = path.Clean(strings.TrimLeft(name, "/"))
		switch total += file.UncompressedSize64; {
		case !fs.ValidPath(file.Name) || file.Name == ".":
			return nil, fmt.Errorf("%q lies outside the zip's folder", name)
		case file.Flags&encrypted != 0:
			return nil, fmt.Errorf("%q needs a password; zip it without one", name)
		case file.Method != zip.Store && file.Method != zip.Deflate:
			return nil, fmt.Errorf("%q is compressed by method %d; zip it with Deflate", name, file.Method)
		case file.UncompressedSize64 > maxZipFileBytes:
			return nil, fmt.Errorf("%q unpacks to more than the limit of %d MiB", name, maxZipFileBytes>>20)
		case total > maxZipBytes:
			return nil, fmt.Errorf("it unpacks to more than the limit of %d GiB", maxZipBytes>>30)
		}
		files[file.Name] = file
	}
	kept := slices.Collect(maps.Values(files))
	if hasTopFolder(kept) {
		for _, file := range kept {
			_, file.Name, _ = strings.Cut(file.Name, "/")
		}
	}
	return kept, nil
}

// plainName undoes the backslashes and code page of Windows, and the split accents of macOS.
func plainName(name string) string {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // Every byte is a character of it.
	}
	return norm.NFC.String(strings.ReplaceAll(name, `\`, "/"))
}

func isLitter(name string) bool {
	name = strings.ToLower(name)
	base := path.Base(name)
	return strings.Contains("/"+name, "/__macosx/") || strings.HasPrefix(base, "._") ||
		slices.Contains([]string{".ds_store", "thumbs.db", "desktop.ini"}, base)
}

// hasTopFolder reports whether one folder holds everything, and is not itself part of a game, as a mod's lone protos/ is.
func hasTopFolder(files []*zip.File) bool {
	var top string
	holdsGame := false
	for _, file := range files {
		folder, rest, inside := strings.Cut(strings.ToLower(file.Name), "/")
		if !inside || top != "" && folder != top {
			return false
		}
		top, holdsGame = folder, holdsGame || rest == "game.yaml"
	}
	return holdsGame || !slices.Contains([]string{"art", "kit", "maps", "proto", "protos", "scripts", "sound", "sounds", "text"}, top)
}

// zipFS says of a file that cannot be read that the zip is damaged.
type zipFS struct{ archive *zip.ReadCloser }

func (z zipFS) Open(name string) (fs.File, error) {
	file, err := z.archive.Open(name)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrInvalid) {
		return nil, err
	} else if err != nil {
		return nil, damaged(err)
	}
	if _, isFolder := file.(fs.ReadDirFile); isFolder {
		return file, nil
	}
	return zipFile{file}, nil
}

type zipFile struct{ fs.File }

func (f zipFile) Read(into []byte) (int, error) {
	n, err := f.File.Read(into)
	if err != nil && !errors.Is(err, io.EOF) {
		err = damaged(err)
	}
	return n, err
}

func damaged(err error) error { return fmt.Errorf("the zip is damaged; get it again (%w)", err) }
