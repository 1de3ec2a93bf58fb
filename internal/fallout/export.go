package fallout

import (
	"bytes"
	"compress/gzip"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/formats/fomap"
	"github.com/fio-rpg/fio/formats/pro"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// Export returns the MAP file for the YAML map with a name. It needs no
// install. The error lists everything that a MAP cannot hold, each with its place.
func Export(name string, source io.Reader) ([]byte, error) {
	ex := &exporter{problems: &yamldoc.Problems{}, ids: map[string]yamldoc.Place{}, slots: map[int32]*slotUse{}}
	if !yamldoc.Read(name, source, 1, &ex.spec, ex.problems) {
		return nil, ex.problems
	}
	ending := ex.spec.Fallout
	ex.seals, ex.leftovers = index(ex.problems, ending.Seals), index(ex.problems, ending.Leftovers)
	ex.mapNumbers, ex.scriptLines = index(ex.problems, ending.MapNumbers), index(ex.problems, ending.ScriptLines)
	ex.filled = map[string]bool{}
	for id := range ex.leftovers {
		ex.filled[path.Dir(id)] = true
	}
	ex.header(stem(name))
	ex.definePrototypes()
	ex.reserveNumbers()
	ex.levels()
	ex.scripts()
	if err := ex.problems.Err(); err != nil {
		return nil, err
	}
	var out bytes.Buffer
	if err := fomap.Encode(&out, ex.file); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return out.Bytes(), nil
}

type exporter struct {
	spec     mapSpec
	problems *yamldoc.Problems
	file     *fomap.File
	// protos has nil for a definition with a mistake.
	protos                         map[string]*prototype
	seals, mapNumbers, scriptLines map[string]text
	leftovers                      map[string]table
	// filled has the ids of what had contents when it was imported.
	filled   map[string]bool
	ids      map[string]yamldoc.Place
	slots    map[int32]*slotUse
	newSlots []fomap.Slot
	serials  numberPool
	sids     [critterList + 1]numberPool
}

// numberPool hands out the numbers after last that nothing has.
type numberPool struct {
	taken map[int32]bool
	last  int32
}

func (p *numberPool) next() int32 {
	p.last++
	for p.taken[p.last] {
		p.last++
	}
	return p.last
}

// reserveNumbers keeps new objects and scripts off the ids and SIDs of old ones, even removed ones.
func (ex *exporter) reserveNumbers() {
	serials, sids := map[int32]bool{}, map[int32]bool{}
	for _, level := range ex.spec.Levels.Value {
		for _, object := range level.Objects {
			serial, _ := serialOf(yamldoc.Fold(object.ID.Value))
			serials[serial] = true
		}
	}
	for id, rest := range ex.leftovers {
		serial, _ := serialOf(id)
		serials[serial], serials[ex.word(find(rest, "id"))], sids[ex.word(find(rest, "sid"))] = true, true, true
	}
	for i := range ex.spec.Fallout.Scripts {
		spec := &ex.spec.Fallout.Scripts[i]
		sid := ex.word(spec.SID)
		if sids[sid] = true; ex.slots[sid] == nil && sid != -1 {
			ex.slots[sid] = &slotUse{spec: spec}
		}
	}
	ex.serials.taken = serials
	for list := range ex.sids {
		ex.sids[list] = numberPool{sids, int32(list) << 24}
	}
}

func (ex *exporter) header(name string) {
	spec, ending := &ex.spec, ex.spec.Fallout
	refuse(ex.problems, spec, "a map's")
	if spec.Size.Set && spec.Size.Value != [2]int{fomap.Side, fomap.Side} {
		ex.problems.Addf(spec.Size.Place, `a MAP cannot hold another "size" than [200, 200]`)
	}
	if yamldoc.Fold(spec.DrawOrder.Or("hex")) != "hex" {
		ex.problems.Addf(spec.DrawOrder.Place, `a MAP cannot hold another "draw_order" than hex`)
	}
	const middle, southEast = fomap.Side / 2 * (fomap.Side + 1), 2
	start := locate(middle, 0, southEast)
	if given := spec.Start.Value; spec.Start.Set {
		refuse(ex.problems, &given, "a start's")
		start.hex, start.level = hexOf(given.At), ex.levelNumber(given.Level, 0, true)
		if given.Facing.Set {
			start.facing = ex.facing(given.Facing)
		}
	}
	f := usualHeader(start, -1)
	ex.set(headerWords(f), ending.Header)
	if startOf(f) != start {
		f.StartHex, f.StartElevation, f.StartRotation = start.hex, start.level, start.facing
	}
	if ending.Script.Set {
		f.Script = ex.scriptLine(ending.Script) + 1
	}
	f.Version, f.Globals, f.Locals = int32(ending.Version.Or(20)), ex.words(ending.Globals), ex.words(ending.Locals)
	copy(f.Reserved[:], ex.memory(ending.Reserved, len(f.Reserved)))
	f.Name = ex.storedName(name)
	ex.file = f
}

// printableLength is how much of a stored name the YAML shows as text.
func printableLength(name [16]byte) int {
	if i := slices.IndexFunc(name[:], func(char byte) bool { return char <= ' ' || char > '~' }); i >= 0 {
		return i
	}
	return len(name)
}

func (ex *exporter) storedName(fallback string) (stored [16]byte) {
	ending := ex.spec.Fallout
	raw, err := hex.DecodeString(ending.NameBytes.Value)
	if err != nil || len(raw) > len(stored) {
		ex.problems.Addf(ending.NameBytes.Place, `"name_bytes" must be 16 bytes in hexadecimal`)
	}
	if copy(stored[:], raw); ending.NameBytes.Set && string(stored[:printableLength(stored)]) == ending.Name.Value {
		return stored
	}
	name := ending.Name.Or(fmt.Sprintf("%.8s.MAP", strings.ToUpper(fallback)))
	stored = [16]byte{}
	if copy(stored[:], name); ending.Name.Set && printableLength(stored) != len(name) {
		ex.problems.Addf(ending.Name.Place, `a MAP's "name" is up to 16 ASCII characters, without spaces`)
	}
	return stored
}

func (ex *exporter) definePrototypes() {
	ex.protos = map[string]*prototype{}
	all, lengths := allClasses(), map[pro.PID]int{}
	index(ex.problems, ex.spec.Objects)
	for _, entry := range ex.spec.Objects {
		p := ex.prototype(entry, all)
		if ex.protos[yamldoc.Fold(entry.Key)] = p; p == nil {
			continue
		}
		if length, met := lengths[p.pid]; met && length != len(p.class.extra) {
			ex.problems.Addf(entry.Place, `%s has another "type" than an earlier prototype with its "pid"`, yamldoc.Quote(entry.Key))
		}
		lengths[p.pid] = len(p.class.extra)
	}
}

func (ex *exporter) prototype(entry yamldoc.Entry[protoSpec], all classes) *prototype {
	spec := entry.Value
	refuse(ex.problems, &spec, "a prototype's")
	pid, fid, className := find(spec.Fallout, "pid"), find(spec.Fallout, "fid"), find(spec.Fallout, "type")
	if !pid.Set || !fid.Set || !className.Set {
		ex.problems.Addf(entry.Place, "a MAP cannot hold the prototype %s without `fallout: {pid: ..., fid: ..., type: ...}`", yamldoc.Quote(entry.Key))
		return nil
	}
	p := &prototype{key: yamldoc.Fold(entry.Key), pid: pro.PID(ex.word(pid)), fid: pro.FID(ex.word(fid)), ownMap: ex.word(ex.spec.Fallout.ThisMap), openFrame: 1}
	var names []string
	for _, c := range all.fitting(p.pid, ex.file.Version) {
		if names = append(names, c.name); c.name == yamldoc.Fold(className.Value) {
			p.class = c
		}
	}
	if names == nil || p.pid.Number() == 0 {
		ex.problems.Addf(pid.Place, "the PID %v names no prototype", p.pid)
		return nil
	}
	if p.class.name == "" {
		ex.problems.Addf(className.Place, `in version %d the PID %v cannot have the "type" %s%s`, ex.file.Version, p.pid, yamldoc.Quote(className.Value), yamldoc.Hint(className.Value, names))
		return nil
	}
	if yamldoc.Fold(spec.Kind.Or("scenery")) != p.class.kind {
		ex.problems.Addf(entry.Place, `a MAP cannot hold a changed "kind" of %s; its type makes it %s`, yamldoc.Quote(entry.Key), p.class.kind)
	}
	ex.checkSeal("objects", entry.Key, entry.Place, label{"name", spec.Name}, label{"description", spec.Description}, label{"art", spec.Art}, label{"runs", spec.Runs})
	marker := find(spec.Fallout, "marker")
	if p.marker = yamldoc.Fold(marker.Value) == "true"; marker.Set && !p.marker {
		ex.problems.Addf(marker.Place, `"marker" is true, or left out`)
	}
	p.look = kindLook(p.class.kind)
	ex.restyle(&p.look, spec.lookSpec)
	// What is only ever carried has no line of its own on which to be refused.
	for key, given := range map[string]flag{"blocks": spec.Blocks, "blocks_shots": spec.BlocksShots} {
		if given.Value && !p.class.solid() {
			ex.problems.Addf(given.Place, "a MAP cannot hold this %q for %s%s", key, yamldoc.Quote(p.key), p.reason(key, state{}))
		}
	}
	ex.tune(&p.look, p, spec.Fallout, p.openWords(), "pid", "fid", "type", "marker")
	return p
}

// restyle applies the general keys of a prototype or an object.
func (ex *exporter) restyle(l *look, spec lookSpec) {
	for i, given := range spec.switches() {
		key := l.switches()[i]
		*key.value = given.Or(*key.value)
	}
	if name := yamldoc.Fold(spec.Translucent.Value); slices.Contains(translucencies(), name) {
		l.translucent = name
	} else if spec.Translucent.Set {
		ex.problems.Addf(spec.Translucent.Place, "unknown translucency %s%s", yamldoc.Quote(name), yamldoc.Hint(name, translucencies()))
	}
	if given := spec.Light.Value; spec.Light.Set {
		refuse(ex.problems, &given, "a light's")
		if l.light = (lamp{int32(given.Radius), int32(given.Intensity.Or(100))}); l.light.percent == 0 {
			l.light = lamp{}
		}
	}
}

// switches is in the order of a look's.
func (s lookSpec) switches() []flag {
	return []flag{s.Hidden, s.Flat, s.Blocks, s.BlocksLight, s.BlocksShots, s.Multihex}
}

// tune applies the `fallout` key of a prototype, an object or an entry of contents.
func (ex *exporter) tune(l *look, p *prototype, own table, more []word, others ...string) {
	ex.set(append(l.words(p.class), more...), own, others...)
	if keyed := l.flags & p.class.keyedFlags(); keyed != 0 {
		ex.problems.Addf(find(own, flagsKey).Place, `"flags" cannot have the bits 0x%X, which keys such as "flat" and "blocks" stand for`, uint32(keyed))
		l.flags &^= keyed
	}
}

func (ex *exporter) levels() {
	levels := ex.spec.Levels
	if levels.Set && len(levels.Value) == 0 {
		ex.problems.Addf(levels.Place, "a map needs a level")
	}
	grounds, roofs := ex.defineTiles(floorLayer(), ex.spec.Grounds), ex.defineTiles(roofLayer(), ex.spec.Roofs)
	for i := range levels.Value {
		spec := &levels.Value[i]
		if i == fomap.Elevations {
			ex.problems.Addf(spec.Place, "a MAP cannot hold a fourth level")
			break
		}
		refuse(ex.problems, spec, "a level's")
		elevation := &ex.file.Elevations[i]
		for j := range spec.Objects {
			elevation.Objects = append(elevation.Objects, ex.object(&spec.Objects[j], int32(i)))
		}
		if !spec.Fallout.AsListed {
			slices.SortStableFunc(elevation.Objects, byHex)
		}
		// An absent elevation comes to be when something is put on it.
		tiled := spec.Floor.Set || len(spec.Floors)+len(spec.Roofs) > 0
		if !spec.Fallout.Absent.Value || tiled || len(spec.Objects) > 0 && !spec.Fallout.AsListed {
			elevation.Squares = ex.squares(spec, i, grounds, roofs)
		}
	}
}

// Verify returns an error unless some YAML exports to the MAP file that it was imported from.
func Verify(data, yaml []byte) error {
	exported, err := Export("the YAML", bytes.NewReader(yaml))
	if err != nil {
		return fmt.Errorf("the map would not export again: %w", err)
	}
	if packed, err := gzip.NewReader(bytes.NewReader(data)); err == nil {
		packed.Multistream(false)
		if data, err = io.ReadAll(io.LimitReader(packed, fomap.MaxBytes)); err != nil {
			return err
		}
	}
	if !bytes.Equal(exported, data) {
		return errors.New("the map would not export to the same bytes")
	}
	return nil
}
