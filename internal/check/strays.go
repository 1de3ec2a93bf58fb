package check

import (
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// This file finds what a maker has saved and the game passes over in silence.

// checkStrays reports definitions that are never read.
func (c *checker) checkStrays() {
	for _, mount := range c.own {
		files := assets.NewFS(mount)
		for _, folder := range []string{".", protosFolder} {
			// The loader tells of a folder that cannot be read.
			entries, _ := files.ReadDir(folder)
			for _, entry := range entries {
				file, name := &source{files: files, name: path.Join(folder, entry.Name())}, yamldoc.Fold(entry.Name())
				top := yamldoc.Place{File: filepath.Join(mount.Name, file.name), Line: 1, Column: 1}
				switch stem, isText := strings.CutSuffix(name, ".txt"); {
				case entry.IsDir() || strings.HasPrefix(name, ".") || folder == protosFolder && isYAML(name):
				case folder == protosFolder && isText && (isYAML(stem) || holdsDefinitions(file)):
					c.addf(top, `this file is not read, since its name ends in ".txt"; rename it to end in ".yaml"`)
				case c.inGame && isYAML(name) && name != gameFile && holdsDefinitions(file):
					c.addf(top, "this file is not read; definitions go in the folder protos")
				}
			}
		}
	}
}

func isYAML(name string) bool {
	return slices.Contains([]string{".yaml", ".yml"}, yamldoc.Fold(path.Ext(name)))
}

func holdsDefinitions(s *source) bool {
	return s.hasKey("format") && (s.hasKey("objects") || s.hasKey("dialogues")) && !s.hasKey("levels") && !s.hasKey("size")
}

// withFormatHint puts, in place of the hint about an unknown name, the file of that name that is in a format which is not read.
func (c *checker) withFormatHint(message string) string {
	parts := regexp.MustCompile(`^(unknown \w+ "([^"]+)"); `).FindStringSubmatch(message)
	if parts == nil {
		return message
	}
	if c.unusable == nil {
		c.listUnusable()
	}
	if advice, found := c.unusable[yamldoc.Fold(parts[2])]; found {
		return parts[1] + "; " + advice
	}
	return message
}

func (c *checker) listUnusable() {
	c.unusable = map[string]string{}
	for _, mount := range c.own {
		for _, sort := range []struct {
			folder, format string
			others         []string
		}{
			{"art", "PNG", []string{".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".psd", ".xcf", ".kra", ".svg", ".ase", ".aseprite"}},
			{"sounds", "WAV", []string{".mp3", ".ogg", ".flac", ".m4a"}},
		} {
			// A folder that cannot be listed only costs the hint.
			_ = fs.WalkDir(assets.NewFS(mount), sort.folder, func(name string, _ fs.DirEntry, _ error) error {
				if slices.Contains(sort.others, yamldoc.Fold(path.Ext(name))) {
					c.unusable[yamldoc.Fold(stem(path.Base(name)))] = "export " + name + " as a " + sort.format
				}
				return nil
			})
		}
	}
}
