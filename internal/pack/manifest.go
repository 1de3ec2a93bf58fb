package pack

import (
	"bytes"
	"encoding/hex"
	"errors"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/internal/unpack"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// manifest is a sprite.yaml.
type manifest struct {
	yamldoc.Place
	FPS         int                           `yaml:"fps" range:"0..65535" doc:"Frames a second."`
	ActionFrame int                           `yaml:"action_frame" range:"0..65535" doc:"The frame at which the action takes effect."`
	Split       []int                         `yaml:"split" range:"0..5" doc:"The directions that have files of their own, .fr0 to .fr5."`
	Sheet       yamldoc.Field[string]         `yaml:"sheet" doc:"The PNG that each frame's 'rect' is cut from."`
	Directions  yamldoc.Table[directionEntry] `yaml:"directions,required" doc:"The frames of each direction, by its number from 0 to 5."`
	Exact       exactEntry                    `yaml:"exact" doc:"What it takes to give back an unusual file byte for byte."`

	// runs and members are Directions and Exact.Members by number.
	runs    [frm.Directions]*directionEntry
	members [frm.Directions]*oddities
}

type directionEntry struct {
	yamldoc.Place
	Shift  [2]int             `yaml:"shift" range:"-32768..32767" doc:"How far all its frames are moved, as '[x, y]' in pixels."`
	SameAs yamldoc.Field[int] `yaml:"same_as" range:"0..5" doc:"The direction whose frames it shares."`
	Frames []frameEntry       `yaml:"frames" doc:"Its frames, in order."`
}

type frameEntry struct {
	yamldoc.Place
	File    yamldoc.Field[string] `yaml:"file,short" doc:"The path of the frame's PNG."`
	Rect    yamldoc.Field[[4]int] `yaml:"rect" range:"0..268435456" doc:"The frame's part of the sheet, as '[x, y, width, height]'."`
	Empty   yamldoc.Field[[2]int] `yaml:"empty" range:"0..65535" doc:"The '[width, height]' of a frame that has no pixels."`
	Offset  [2]int                `yaml:"offset" range:"-32768..32767" doc:"How far it is moved from the frame before, as '[x, y]' in pixels."`
	Padding hexBytes              `yaml:"padding" doc:"The bytes that follow its pixels, in hexadecimal."`
}

type exactEntry struct {
	oddities
	Members yamldoc.Table[oddities] `yaml:"members" doc:"The same for each file of a split sprite, by its direction."`
}

// oddities is where one file departs from what would be written unprompted.
type oddities struct {
	Version     yamldoc.Field[int]                    `yaml:"version" range:"0..4294967295" doc:"The version in the header."`
	FPS         yamldoc.Field[int]                    `yaml:"fps" range:"0..65535" doc:"The frames a second in this file's header."`
	ActionFrame yamldoc.Field[int]                    `yaml:"action_frame" range:"0..65535" doc:"The action frame in this file's header."`
	Shifts      yamldoc.Field[[frm.Directions][2]int] `yaml:"shifts" range:"-32768..32767" doc:"The six shifts in this file's header."`
	DataSize    yamldoc.Field[int]                    `yaml:"data_size" range:"0..4294967295" doc:"The size of the frames, as the header gives it."`
	Starts      yamldoc.Field[[frm.Directions]int]    `yaml:"starts" range:"0..4294967295" doc:"Where the header says that each direction starts."`
	TrueSize    yamldoc.Field[int]                    `yaml:"true_size" range:"0..4294967295" doc:"The real size of the frames."`
	Trailer     hexBytes                              `yaml:"trailer" doc:"The bytes after the last frame, in hexadecimal."`
}

type hexBytes []byte

// UnmarshalText implements encoding.TextUnmarshaler.
func (h *hexBytes) UnmarshalText(text []byte) (err error) {
	if *h, err = hex.AppendDecode(nil, text); err != nil {
		return errors.New("write each byte as two hex digits")
	}
	return nil
}

// readManifest returns a manifest whose parts agree, or else every mistake.
func readManifest(name string, data []byte) (*manifest, error) {
	m, problems := &manifest{}, &yamldoc.Problems{}
	if yamldoc.Read(name, bytes.NewReader(data), unpack.ManifestFormat, m, problems); problems.Err() != nil {
		return nil, problems
	}
	m.runs, m.members = byDirection(m.Directions, problems), byDirection(m.Exact.Members, problems)
	if m.runs[0] == nil {
		problems.Addf(m.Place, `"directions" needs direction 0`)
	}
	if len(m.Split) > 0 && !slices.Contains(m.Split, 0) {
		problems.Addf(m.Place, `"split" needs file 0`)
	}
	for _, run := range m.runs {
		if run != nil {
			m.checkRun(run, problems)
		}
	}
	return m, problems.Err()
}

func byDirection[T any](table yamldoc.Table[T], problems *yamldoc.Problems) (values [frm.Directions]*T) {
	for _, entry := range table {
		switch direction, ok := ParseDirection(entry.Key); {
		case !ok:
			problems.Addf(entry.Place, "a direction is a number from 0 to 5, not %s", yamldoc.Quote(entry.Key))
		case values[direction] != nil:
			problems.Addf(entry.Place, "direction %d is repeated", direction)
		default:
			values[direction] = &entry.Value
		}
	}
	return values
}

// ParseDirection reads a number from 0 to 5, or a compass point such as "NE".
func ParseDirection(text string) (int, bool) {
	for direction := range frm.Directions {
		if text == strconv.Itoa(direction) || strings.EqualFold(text, unpack.CompassPoint(direction)) {
			return direction, true
		}
	}
	return 0, false
}

func (m *manifest) checkRun(run *directionEntry, problems *yamldoc.Problems) {
	if run.SameAs.Set == (len(run.Frames) > 0) {
		problems.Addf(run.Place, `a direction needs either "frames" or "same_as"`)
	} else if other := m.runs[run.SameAs.Value]; run.SameAs.Set && (other == nil || other.SameAs.Set) {
		problems.Addf(run.SameAs.Place, "direction %d has no frames of its own", run.SameAs.Value)
	}
	for _, frame := range run.Frames {
		given := slices.DeleteFunc([]bool{frame.File.Set, frame.Rect.Set, frame.Empty.Set}, func(set bool) bool { return !set })
		switch {
		case len(given) != 1:
			problems.Addf(frame.Place, `a frame needs one of "file", "rect" and "empty"`)
		case frame.Rect.Set && !m.Sheet.Set:
			problems.Addf(frame.Rect.Place, `"rect" needs a "sheet" at the top of the file`)
		case frame.Rect.Set && min(frame.Rect.Value[2], frame.Rect.Value[3]) == 0:
			problems.Addf(frame.Rect.Place, `"rect" needs a width and a height of at least 1`)
		case min(frame.Empty.Value[0], frame.Empty.Value[1]) != 0:
			problems.Addf(frame.Empty.Place, `"empty" needs a width or a height of 0`)
		}
	}
}

// apply gives file its oddities.
func (o *oddities) apply(file *frm.File) {
	const usualVersion = 4
	file.Version, file.FPS, file.ActionFrame = o.Version.Or(usualVersion), o.FPS.Or(file.FPS), o.ActionFrame.Or(file.ActionFrame)
	file.Quirks = frm.Quirks{ZeroVersion: true, EmptyFrames: true, Trailer: o.Trailer}
	// The game trusts the sizes in a header, so they must not outlive their frames.
	if size := unpack.DataSize(file); o.TrueSize.Or(size) != size {
		return
	}
	if o.DataSize.Set {
		file.Quirks.DataSize = new(uint32(o.DataSize.Value))
	}
	if !o.Starts.Set {
		return
	}
	var starts [frm.Directions]uint32
	for n, start := range o.Starts.Value {
		if starts[n] = uint32(start); n > 0 && (starts[n] == starts[n-1]) != (file.Runs[n] == nil) {
			return
		}
	}
	file.Quirks.Starts = &starts
}

func point(pair [2]int) image.Point { return image.Pt(pair[0], pair[1]) }

// Schema describes a sprite.yaml.
func Schema() *yamldoc.Schema {
	return yamldoc.SchemaOf[manifest](yamldoc.Format{Title: "sprite", Description: "The sprite.yaml of an unpacked FRM.", Newest: unpack.ManifestFormat})
}
