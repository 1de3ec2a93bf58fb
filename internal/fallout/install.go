package fallout

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"regexp"
	"strconv"
	"strings"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/formats/lst"
	"github.com/fio-rpg/fio/formats/msg"
	"github.com/fio-rpg/fio/formats/pro"
)

// catalog looks names up in an install. Whatever is missing or does not decode has no name.
type catalog struct {
	files    *assets.FS
	lists    map[string]*lst.List
	messages map[pro.Type]*msg.File
	protos   map[pro.PID]*pro.File
	// err is the first failure to read a file that is there.
	err error
}

func newCatalog(install fs.FS) *catalog {
	c := &catalog{files: assets.NewFS(), lists: map[string]*lst.List{}, messages: map[pro.Type]*msg.File{}, protos: map[pro.PID]*pro.File{}}
	if layered, ok := install.(*assets.FS); ok {
		c.files = layered
	} else if install != nil {
		c.files = assets.NewFS(assets.Mount{Name: "the install", FS: install})
	}
	return c
}

func (c *catalog) read(name string) []byte {
	const mostBytes = 16 << 20
	if info, err := fs.Stat(c.files, name); err == nil && !info.Mode().IsRegular() {
		return nil
	}
	var data []byte
	file, err := c.files.Open(name)
	if err == nil {
		defer file.Close()
		data, err = io.ReadAll(io.LimitReader(file, mostBytes))
	}
	if err != nil && c.err == nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrInvalid) {
		c.err = fmt.Errorf("reading %s: %w", name, err)
	}
	return data
}

// list returns the list that is named after its folder.
func (c *catalog) list(folder string) *lst.List {
	if c.lists[folder] == nil {
		list, err := lst.Decode(bytes.NewReader(c.read(path.Join(folder, path.Base(folder)+".lst"))))
		if err != nil {
			list = &lst.List{}
		}
		c.lists[folder] = list
	}
	return c.lists[folder]
}

func (c *catalog) proto(pid pro.PID) *pro.File {
	file, tried := c.protos[pid]
	if !tried {
		folder := "proto/" + pid.Type().Dir()
		if name, ok := c.list(folder).Proto(pid.Number()); ok {
			if file, _ = pro.Decode(bytes.NewReader(c.read(path.Join(folder, name)))); file != nil && file.PID.Type() != pid.Type() {
				file = nil
			}
		}
		c.protos[pid] = file
	}
	return file
}

func (c *catalog) subtype(pid pro.PID) (int32, bool) {
	if file := c.proto(pid); file != nil {
		return file.Subtype, true
	}
	return 0, false
}

// text returns a prototype's name and description: in English if the install has it.
func (c *catalog) text(pid pro.PID) (name, description string) {
	file, tried := c.messages[pid.Type()]
	if !tried {
		languages := []string{"english"}
		entries, _ := fs.ReadDir(c.files, "text")
		for _, entry := range entries {
			if entry.IsDir() {
				languages = append(languages, strings.ToLower(entry.Name()))
			}
		}
		for _, language := range languages {
			if data := c.read("text/" + language + "/game/pro_" + pid.Type().Dir()[:4] + ".msg"); data != nil {
				// The game too uses the records before a fault.
				file, _ = msg.Decode(bytes.NewReader(data), msg.CodePage(language))
				break
			}
		}
		c.messages[pid.Type()] = file
	}
	if file == nil {
		return "", ""
	}
	number := 100 * pid.Number()
	if proto := c.proto(pid); proto != nil {
		number = int(proto.Message)
	}
	first, _ := file.Lookup(number)
	second, _ := file.Lookup(number + 1)
	return tidy(first.Text), tidy(second.Text)
}

// art returns the path of a FID's file, or "".
func (c *catalog) art(fid pro.FID) string {
	if fid.Type() > pro.Misc {
		return ""
	}
	folder := "art/" + fid.Type().Dir()
	list := c.list(folder)
	name, ok := list.Art(fid.Index())
	if fid.Type() == pro.Critter {
		line, listed := list.Critter(fid.Index())
		if listed && fid.UsesAlias() {
			line, listed = list.Critter(line.Alias)
		}
		name, ok = line.Stem+fid.Suffix(), listed && fid.Suffix() != ""
	}
	if name = folder + "/" + strings.ToLower(tidy(name)); !ok || !fs.ValidPath(name) {
		return ""
	}
	return name
}

// lastFrame returns the number of the last frame of some art, or 0, and how far the steps to it move.
func (c *catalog) lastFrame(art string) (last int32, shift [2]int32) {
	file, err := frm.Decode(bytes.NewReader(c.read(art)))
	if err != nil {
		return 0, shift
	}
	for i, frame := range file.Frames(0) {
		if last = int32(i); i > 0 {
			shift[0], shift[1] = shift[0]+int32(frame.Offset.X), shift[1]+int32(frame.Offset.Y)
		}
	}
	return last, shift
}

// maps returns the lower-cased names in maps.txt, by number.
func (c *catalog) maps() map[int32]string {
	section := regexp.MustCompile(`^\s*\[map\s*(\d{1,9})\s*\]`)
	setting := regexp.MustCompile(`^\s*map_name\s*=\s*([\w-]+)`)
	names, number := map[int32]string{}, 0
	for line := range strings.Lines(strings.ToLower(string(c.read("data/maps.txt")))) {
		if found := section.FindStringSubmatch(line); found != nil {
			number, _ = strconv.Atoi(found[1])
		} else if found := setting.FindStringSubmatch(line); found != nil && number > 0 {
			names[int32(number)] = found[1]
		}
	}
	return names
}

// stem is a file's name in lower case, without folders or extensions.
func stem(name string) string {
	base, _, _ := strings.Cut(strings.ToLower(name[strings.LastIndexAny(name, `/\`)+1:]), ".")
	return base
}
