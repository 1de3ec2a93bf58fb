// Package fallout turns Fallout's MAP files into fio's YAML maps, and back.
//
// An object's line says what a person cares about. Import builds the record
// that export would make of the line, and keeps the difference from the real
// one as a leftover at the end of the file. Export applies the leftover and then
// the line again, so an untouched line gives the same bytes and an edit always wins.
package fallout

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/fio-rpg/fio/formats/fomap"
)

// Import returns the YAML for the MAP file with a name and content. The
// install, which may be nil, gives names, art and subtypes.
func Import(name string, data []byte, install fs.FS) (yaml []byte, err error) {
	names := newCatalog(install)
	file, err := fomap.Decode(bytes.NewReader(data), names.subtype)
	if err != nil && install != nil {
		// The map may have been made for other prototypes than the install's.
		file, err = fomap.Decode(bytes.NewReader(data), nil)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	im := &importer{
		file: file, catalog: names, ids: namer{}, mapNames: map[int32]string{},
		scriptNames: map[int32]string{}, scriptNamer: namer{}, slots: map[int32]fomap.Slot{}, owners: map[int32]int32{},
	}
	im.nameMaps(stem(name))
	im.indexSlots()
	yaml = im.document(stem(name))
	if names.err != nil {
		return nil, fmt.Errorf("%s: %w", name, names.err)
	}
	return yaml, nil
}

type importer struct {
	file    *fomap.File
	catalog *catalog
	protos  map[variant]*prototype
	ids     namer
	// ownMap is this map's number in maps.txt, or 0.
	ownMap                int32
	mapNames, scriptNames map[int32]string
	scriptNamer           namer
	// slots has the first slot of each SID, and owners the id of the first object that names it.
	slots  map[int32]fomap.Slot
	owners map[int32]int32
	// topLevel is the highest level that anything names.
	topLevel         int32
	leftovers, seals []string
}

// nameMaps gives each name in maps.txt to the first map that has it.
func (im *importer) nameMaps(own string) {
	all, taken := im.catalog.maps(), map[string]bool{}
	for _, number := range slices.Sorted(maps.Keys(all)) {
		name := all[number]
		if _, numbered := numberedMap(name); taken[name] || numbered {
			continue
		}
		if im.mapNames[number], taken[name] = name, true; name == own {
			im.ownMap = number
		}
	}
}

// numberedPrefix starts the name of a map that is known only by its number.
const numberedPrefix = "number_"

func numberedMap(name string) (int32, bool) {
	digits, prefixed := strings.CutPrefix(name, numberedPrefix)
	number, ok := parseWord(digits)
	return number, prefixed && ok && number > 0
}

func (im *importer) document(name string) []byte {
	start := startOf(im.file)
	im.topLevel = start.level
	var out page
	out.line(0, "# A Fallout map. `fio map export` turns it back into a MAP file.")
	out.line(0, "format: 1")
	if name = tidy(name); name != "" {
		out.line(0, "name: "+quoted(name))
	}
	out.lines(0, []string{"size: [200, 200]", "draw_order: hex", "missing_art: stand_in", "start: " + locationText(start).String(), ""})
	grounds, roofs := im.tiles(floorLayer()), im.tiles(roofLayer())
	out.section(0, "objects", im.definePrototypes())
	out.section(0, "grounds", grounds.definitions)
	out.section(0, "roofs", roofs.definitions)
	var levels [fomap.Elevations][]string
	for i := range levels {
		levels[i] = im.level(int32(i), grounds, roofs)
	}
	out.lines(0, []string{"", "levels:"})
	for i, lines := range levels[:im.topLevel+1] {
		out.line(2, fmt.Sprintf("- name: elevation %d", i))
		out.lines(4, lines)
	}
	out.lines(0, []string{"", "# What only Fallout needs. Nothing below has to change when the map above does.", "fallout:"})
	im.ending(&out)
	return out.Bytes()
}

func locationText(l location) flow {
	return flow{"at: " + hexText(l.hex), "level: " + wordText(l.level), "facing: " + facings()[l.facing]}
}

func (im *importer) level(number int32, grounds, roofs tileSet) []string {
	var lines []string
	nest := func(key string, inner []string) {
		if len(inner) > 0 {
			lines = append(lines, key+":")
		}
		for _, line := range inner {
			lines = append(lines, "  "+line)
		}
	}
	elevation := im.file.Elevations[number]
	absent := elevation.Squares == nil
	var odd flow
	if absent {
		odd.add("absent", "true")
	}
	if !slices.IsSortedFunc(elevation.Objects, byHex) || absent && len(elevation.Objects) > 0 {
		odd.add("as_listed", "true")
	}
	if len(odd) > 0 {
		lines = append(lines, "fallout: "+odd.String())
	}
	if !absent || len(elevation.Objects) > 0 {
		im.topLevel = max(im.topLevel, number)
	}
	var objects []string
	for i := range elevation.Objects {
		objects = append(objects, "- "+im.object(&elevation.Objects[i], number).String())
	}
	nest("objects", objects)
	if !absent {
		nest("floors", grounds.grid(elevation.Squares))
		nest("roofs", roofs.grid(elevation.Squares))
	}
	return lines
}

func byHex(a, b fomap.Object) int { return cmp.Compare(a.Hex, b.Hex) }

// ending writes the `fallout` section.
func (im *importer) ending(out *page) {
	f := im.file
	header := flow{"version: " + wordText(f.Version)}
	length := printableLength(f.Name)
	header.add("name", quoted(string(f.Name[:length])))
	if rest := bytes.TrimRight(f.Name[length:], "\x00"); len(rest) > 0 || length == 0 {
		header.add("name_bytes", `"`+hex.EncodeToString(f.Name[:])+`"`)
	}
	usual := usualHeader(startOf(f), -1)
	if f.Script > 0 {
		usual.Script = f.Script
		header.add("script", im.scriptName(f.Script-1))
	}
	header.add("globals", wordsText(f.Globals))
	header.add("locals", wordsText(f.Locals))
	var odd flow
	odd.addChanged(headerWords(usual), headerWords(f))
	header.add("header", odd.String())
	if f.Reserved != usual.Reserved {
		header.add("reserved", memoryText(f.Reserved[:]))
	}
	if im.ownMap > 0 {
		header.add("this_map", wordText(im.ownMap))
	}
	out.lines(2, header)
	out.section(2, "scripts", im.slotLines())
	out.section(2, "script_lines", numbering(im.scriptNames))
	if table := numbering(im.mapNames); len(table) > 0 {
		out.line(2, "map_numbers: {")
		for row := range slices.Chunk(table, 8) {
			out.line(4, strings.Join(row, ", ")+",")
		}
		out.line(4, "}")
	}
	out.section(2, "padding", im.paddingLines())
	out.section(2, "square_flags", squareFlagLines(f))
	out.section(2, "seals", im.seals)
	out.section(2, "leftovers", im.leftovers)
}

func numbering(names map[int32]string) []string {
	var lines []string
	for _, number := range slices.Sorted(maps.Keys(names)) {
		lines = append(lines, quoted(names[number])+": "+strconv.Itoa(int(number)))
	}
	return lines
}

// addSeal records the labels of a definition in a table.
func (im *importer) addSeal(table, key string, labels ...string) {
	var seals []string
	for _, label := range labels {
		seals = append(seals, seal(label))
	}
	im.seals = append(im.seals, table+"/"+key+`: "`+strings.Join(seals, " ")+`"`)
}
