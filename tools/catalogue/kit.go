package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// kit holds as much of the prototypes as it takes to list them.
type kit struct {
	portraits              []entry
	Grounds, Roofs, Sounds map[string]yaml.Node
	Walls                  map[string]struct{ Window, Door string }
	Objects                map[string]object
	files                  fs.FS
}

type object struct{ Kind, Icon, Portrait, Poses string }

// entry is a name and the pictures that go over it, each the levels of a map.
type entry struct {
	name   string
	levels []string
}

type section struct {
	title, about string
	entries      []entry
}

func (s section) picture() string { return "images/kit-" + strings.ToLower(s.title) + ".png" }

func readKit(files fs.FS) (*kit, error) {
	names, err := fs.Glob(files, "protos/*.yaml")
	k := &kit{files: files}
	faces, globErr := fs.Glob(files, "kit/portraits/*.frm")
	for _, file := range faces {
		k.portraits = append(k.portraits, entry{strings.TrimSuffix(path.Base(file), ".frm"), []string{standing("art: ", file)}})
	}
	for _, name := range names {
		data, err := fs.ReadFile(files, name)
		if err == nil {
			err = yaml.Unmarshal(data, k)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return k, errors.Join(err, globErr)
}

func entries[T any](table map[string]T, levels func(name string, value T) []string) []entry {
	var list []entry
	for _, name := range slices.Sorted(maps.Keys(table)) {
		if shown := levels(name, table[name]); shown != nil {
			list = append(list, entry{name, shown})
		}
	}
	return list
}

func standing(keys string, args ...string) string {
	return "objects: [{at: [30, 30], " + keys + strings.Join(args, "") + "}]"
}

func (k *kit) ofKind(kind string, levels func(string, object) []string) []entry {
	return entries(k.Objects, func(name string, o object) []string {
		if o.Kind != kind {
			return nil
		}
		return append([]string{standing("facing: se, proto: ", name)}, levels(name, o)...)
	})
}

func (k *kit) sections() []section {
	alone := func(string, object) []string { return nil }
	opened := func(name string, _ object) []string { return []string{standing("open: true, proto: ", name)} }
	return []section{
		{"Grounds", "For `floor` and `ground`. Nobody walks on `water` or `pond`.", entries(k.Grounds, func(name string, _ yaml.Node) []string {
			return []string{"floors: [{at: [27, 27], size: [7, 7], ground: " + name + "}]"}
		})},
		{"Roofs", "For `roof`.", entries(k.Roofs, func(name string, _ yaml.Node) []string {
			return []string{"roofs: [{at: [27, 27], size: [7, 7], roof: " + name + "}]"}
		})},
		{"Walls", "For a room's `walls` and a wall's `style`, each with its own door, a breach and, if it has one, a window.",
			entries(k.Walls, func(name string, style struct{ Window, Door string }) []string {
				wall := "walls: [{path: [[34, 27], [24, 27], [24, 33]], doors: [[27, 27]], breaches: [[24, 30]], style: " + name
				if style.Window != "" {
					wall += ", windows: [[31, 27]]"
				}
				return []string{wall + "}]"}
			})},
		{"Doors", "For a door's `proto`, to hang it in another style of wall.", k.ofKind("door", opened)},
		{"Props", "Facings 3 to 5 turn a prop by a quarter; plants and rocks have more looks.", k.ofKind("", alone)},
		{"Containers", "They open to be searched.", k.ofKind("container", opened)},
		{"Decals", "Flat, and never in the pointer's way.", k.ofKind("decal", alone)},
		{"Figures", "People and creatures, with their actions, and `holding` a weapon or `dead`.", k.ofKind("person", k.figure)},
		{"Portraits", "For a person's `portrait`, as `kit/portraits/NAME.frm`.", k.portraits},
		{"Items", "On the ground, and as in an inventory.", k.ofKind("item", func(_ string, o object) []string {
			return []string{standing("art: ", o.Icon)}
		})},
		{"Effects", "Three frames of each.", k.ofKind("effect", func(name string, _ object) []string {
			return []string{standing("facing: se, frame: 1, proto: ", name), standing("facing: se, frame: 2, proto: ", name)}
		})},
	}
}

func (k *kit) figure(name string, o object) []string {
	var levels []string
	for _, action := range []string{"walk", "run", "attack", "hit", "fall", "pick_up", "spear_attack", "pistol_attack", "rifle_attack"} {
		file := o.Poses + "/" + action + ".frm"
		if _, err := fs.Stat(k.files, file); err == nil {
			levels = append(levels, standing("facing: e, frame: 3, art: ", file))
		}
	}
	levels = append(levels, standing("facing: se, dead: true, proto: ", name))
	if o.Portrait != "" {
		levels = append(levels, standing("art: ", o.Portrait))
	}
	return levels
}

func (k *kit) page(sections []section) string {
	var page strings.Builder
	page.WriteString("# The kit\n\nEvery game may use these by name; [maps.md](maps.md) says how. `make art` writes this page.\n")
	list := func(names []string) { fmt.Fprintf(&page, "\n`%s`\n", strings.Join(names, "`, `")) }
	for _, s := range sections {
		fmt.Fprintf(&page, "\n## %s\n\n%s\n\n![%[1]s](%[3]s)\n", s.title, s.about, s.picture())
		var names []string
		for _, e := range s.entries {
			names = append(names, e.name)
		}
		list(names)
	}
	page.WriteString("\n## Sounds\n")
	list(slices.Sorted(maps.Keys(k.Sounds)))
	return page.String()
}
