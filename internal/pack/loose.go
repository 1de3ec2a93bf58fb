package pack

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/internal/unpack"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

const looseFPS = 10

// pictureNames lists the PNG files in the folder and in its subfolders that are
// named for directions, in the order that a person would count them.
func (p *packer) pictureNames(subfolder string) ([]string, error) {
	entries, err := p.Files.ReadDir(p.path(subfolder))
	if err != nil {
		return nil, err
	}
	var names []string
	for _, entry := range entries {
		name := path.Join(subfolder, entry.Name())
		if _, isDirection := ParseDirection(name); isDirection && entry.IsDir() {
			inner, err := p.pictureNames(name)
			if err != nil {
				return nil, err
			}
			names = append(names, inner...)
		} else if strings.EqualFold(path.Ext(name), ".png") && !strings.HasPrefix(entry.Name(), ".") {
			names = append(names, name)
		}
	}
	digits, keys := regexp.MustCompile(`\d+`), map[string]string{}
	for _, name := range names {
		keys[name] = digits.ReplaceAllStringFunc(strings.ToLower(name), func(number string) string { return fmt.Sprintf("%020s", number) })
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(keys[a], keys[b]) })
	return names, nil
}

// looseManifest describes pictures that came without a manifest.
func (p *packer) looseManifest(names []string) (*manifest, error) {
	if len(names) == 0 {
		return nil, fmt.Errorf("%s: no %s and no PNG files in this folder", p.folder, unpack.ManifestName)
	}
	pattern := regexp.MustCompile(`(?i)^([0-5]|[ns]?[ew])/|(?:^|[-_ .])([0-5]|[ns]?[ew])(?:[-_ .]\d+)\.png$|(?:^|[-_ .])([ns]?[ew])\d*\.png$`)
	var groups [frm.Directions][]string
	var others []string
	for _, name := range names {
		if match := pattern.FindStringSubmatch(name); match != nil {
			direction, _ := ParseDirection(strings.Join(match[1:], ""))
			groups[direction] = append(groups[direction], name)
		} else {
			others = append(others, name)
		}
	}
	switch {
	case !slices.ContainsFunc(groups[:], func(group []string) bool { return len(group) > 0 && len(group) < len(names)-len(others) }):
		groups = [frm.Directions][]string{names}
	case len(others) > 0:
		return nil, fmt.Errorf("%s: its name gives no direction, though the others' do; call it D-FFF.png or move it away", p.path(others[0]))
	case groups[0] == nil:
		return nil, fmt.Errorf("%s: no pictures for direction 0 (NE); directions count from 0 to 5", p.folder)
	}
	m := &manifest{FPS: looseFPS}
	for direction, group := range groups {
		if group == nil {
			continue
		}
		m.runs[direction] = &directionEntry{}
		for _, name := range group {
			m.runs[direction].Frames = append(m.runs[direction].Frames, frameEntry{File: yamldoc.Field[string]{Value: name, Set: true}})
		}
	}
	return m, nil
}
