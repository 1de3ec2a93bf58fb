package fallout

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"github.com/fio-rpg/fio/formats/fomap"
	"github.com/fio-rpg/fio/formats/pro"
)

// variant is what makes a prototype of the YAML: an object's own FID wins over its PID's.
type variant struct {
	pid pro.PID
	fid pro.FID
}

// labels are the keys of a prototype that come from the install.
type labels struct{ name, description, art, runs string }

func eachObject(f *fomap.File, visit func(*fomap.Object)) {
	var walk func(*fomap.Object)
	walk = func(o *fomap.Object) {
		visit(o)
		for i := range o.Inventory {
			walk(&o.Inventory[i].Object)
		}
	}
	for _, elevation := range f.Elevations {
		for i := range elevation.Objects {
			walk(&elevation.Objects[i])
		}
	}
}

// definePrototypes fills im.protos, and returns the lines of the `objects` table.
func (im *importer) definePrototypes() []string {
	byPID, byVariant := map[pro.PID][]*fomap.Object{}, map[variant][]*fomap.Object{}
	eachObject(im.file, func(o *fomap.Object) {
		byPID[o.PID] = append(byPID[o.PID], o)
		byVariant[variant{o.PID, o.FID}] = append(byVariant[variant{o.PID, o.FID}], o)
	})
	all, classOf := allClasses(), map[pro.PID]class{}
	for pid, objects := range byPID {
		classOf[pid] = all.classify(objects, im.catalog.proto(pid), im.file.Version)
	}
	variants := slices.SortedFunc(maps.Keys(byVariant), func(a, b variant) int { return cmp.Or(cmp.Compare(a.pid, b.pid), cmp.Compare(a.fid, b.fid)) })
	im.protos = map[variant]*prototype{}
	labelled, sharing, alongRows := map[variant]labels{}, map[string]int{}, wallsAlongRows(im.file)
	blocker := regexp.MustCompile(`^(block\d*|scrblk|trnblk)$`)
	for _, v := range variants {
		l := labels{art: im.catalog.art(v.fid), runs: orientation(v.pid, im.catalog.proto(v.pid), alongRows[v.pid] > 0)}
		l.name, l.description = im.catalog.text(v.pid)
		p := &prototype{pid: v.pid, fid: v.fid, class: classOf[v.pid], ownMap: im.ownMap, key: slug(l.name)}
		p.marker = blocker.MatchString(stem(l.art)) || l.art == "" && isUsualMarker(v.fid)
		p.learn(byVariant[v])
		if p.lock(byVariant[v][0]) != nil && p.openFrame == 0 && l.art != "" {
			p.openFrame, p.openShift = im.catalog.lastFrame(l.art)
		}
		p.openFrame = max(p.openFrame, 1)
		im.protos[v], labelled[v] = p, l
		sharing[p.key]++
	}
	// A prototype named after the default player would take its place.
	keys := namer{"wanderer": 1}
	var lines []string
	for _, v := range variants {
		p, l := im.protos[v], labelled[v]
		if p.key == "" || sharing[p.key] > 1 {
			p.key = cmp.Or(p.key, p.class.name) + "_" + cmp.Or(slug(stem(l.art)), strconv.Itoa(v.pid.Number()))
		}
		p.key = keys.unique(p.key, "_")
		lines = append(lines, quoted(p.key)+": "+p.definition(l).String())
		im.addSeal("objects", p.key, l.name, l.description, l.art, l.runs)
	}
	slices.Sort(lines)
	return lines
}

// isUsualMarker knows the lines of block.frm in the game's own lists, for when there are none.
func isUsualMarker(fid pro.FID) bool {
	return slices.Contains([]pro.FID{0x02000015, 0x03000015, 0x05000001}, fid)
}

// learn takes the commonest look of some objects, so that most of their lines need not give one.
func (p *prototype) learn(objects []*fomap.Object) {
	votes, most, someOpaque := map[look]int{}, 0, false
	for _, o := range objects {
		resting := *o
		resting.Flags &^= hiddenFlag
		if s := p.read(o); s.open {
			if s.frame > p.openFrame {
				p.openFrame, p.openShift = s.frame, [2]int32{o.OffsetX, o.OffsetY}
			}
			if p.class.name == door {
				resting.Flags, resting.Extra = resting.Flags&^throughFlags, []int32{0}
			}
		}
		seen := p.read(&resting).look
		if votes[seen]++; votes[seen] > most {
			p.look, most = seen, votes[seen]
		}
		someOpaque = someOpaque || seen.translucent == ""
	}
	// A line can give translucency, but not take it away.
	if someOpaque {
		p.look.translucent = ""
	}
}

func (p *prototype) definition(l labels) flow {
	var line flow
	line.add("name", quoted(l.name))
	if p.class.kind != "scenery" {
		line.add("kind", p.class.kind)
	}
	line.add("runs", l.runs)
	line.add("art", quoted(l.art))
	line.addLook(kindLook(p.class.kind), p.look)
	line.add("description", quoted(l.description))
	own := flow{"pid: " + p.pid.String(), fmt.Sprintf("fid: 0x%08X", uint32(p.fid)), "type: " + p.class.name}
	if p.marker {
		own.add("marker", "true")
	}
	own.addChanged((&prototype{openFrame: 1}).openWords(), p.openWords())
	own.addChanged(new(look).words(p.class), p.look.words(p.class))
	line.add("fallout", own.String())
	return line
}

// addLook adds the general keys that differ from the usual.
func (f *flow) addLook(usual, actual look) {
	for i, key := range actual.switches() {
		if *key.value != *usual.switches()[i].value {
			f.add(key.name, strconv.FormatBool(*key.value))
		}
	}
	if actual.translucent != usual.translucent {
		f.add("translucent", actual.translucent)
	}
	switch light := actual.light; {
	case light == usual.light:
	case light.percent == 100:
		f.add("light", wordText(light.radius))
	default:
		f.add("light", fmt.Sprintf("{radius: %d, intensity: %d}", light.radius, light.percent))
	}
}

// orientation says how a wall runs. Without its prototype, its neighbours have to tell.
func orientation(pid pro.PID, file *pro.File, alongRows bool) string {
	if file != nil && (pid.Type() == pro.Wall || pid.Type() == pro.Scenery) {
		const firstBit = 27
		for i, name := range []string{"row", "north", "south", "east", "west"} {
			if file.ExtendedFlags>>(firstBit+i)&1 != 0 {
				return name
			}
		}
	}
	switch {
	case pid.Type() != pro.Wall:
		return ""
	case file == nil && alongRows:
		return "row"
	}
	return "column"
}

// wallsAlongRows counts, for each wall, its neighbours in the same row less those in the same column.
func wallsAlongRows(f *fomap.File) map[pro.PID]int {
	votes := map[pro.PID]int{}
	for _, elevation := range f.Elevations {
		walls := map[int32]int{}
		for _, o := range elevation.Objects {
			if o.PID.Type() == pro.Wall {
				walls[o.Hex] = 1
			}
		}
		for _, o := range elevation.Objects {
			votes[o.PID] += walls[o.Hex-1] + walls[o.Hex+1] - walls[o.Hex-fomap.Side] - walls[o.Hex+fomap.Side]
		}
	}
	return votes
}
