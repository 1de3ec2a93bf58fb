package pack

import (
	"bytes"
	"context"
	"fmt"
	"strconv"

	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/internal/safefile"
)

// write encodes and checks every file before it writes the first.
func (p *packer) write(ctx context.Context, m *manifest, sprite *frm.File) error {
	var files [frm.Directions]*frm.File
	var paths [frm.Directions]string
	if frm.IsMember(p.Output) {
		files = m.split(sprite)
		for n := range paths {
			paths[n] = p.Output[:len(p.Output)-1] + strconv.Itoa(n)
		}
	} else {
		m.Exact.apply(sprite)
		files[0], paths[0] = sprite, p.Output
		if len(m.Split) > 0 {
			p.notef("this was a split set; to get one again, end the output's name in .fr0")
		}
	}
	var encoded [frm.Directions]bytes.Buffer
	for n, file := range files {
		if file == nil {
			if paths[n] != "" && safefile.Check(paths[n], false) != nil {
				return fmt.Errorf("%s is not part of this sprite, but would be read with it; remove it first", paths[n])
			}
			continue
		}
		if err := frm.Encode(&encoded[n], file); err != nil {
			return fmt.Errorf("%s: %w", p.folder, err)
		}
		if err := safefile.Check(paths[n], p.Force); err != nil {
			return err
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	for n, file := range files {
		if file == nil {
			continue
		}
		if err := safefile.WriteBytes(paths[n], p.Force, encoded[n].Bytes()); err != nil {
			return err
		}
		p.result.Files = append(p.result.Files, paths[n])
	}
	return nil
}

// split returns the files of sprite as a split set: those that the manifest
// lists and any more that it needs, or else all six.
func (m *manifest) split(sprite *frm.File) [frm.Directions]*frm.File {
	for _, n := range m.Split {
		header := &frm.File{FPS: sprite.FPS, ActionFrame: sprite.ActionFrame, Shifts: sprite.Shifts}
		if odd := m.members[n]; odd != nil && odd.Shifts.Set {
			for direction, shift := range odd.Shifts.Value {
				header.Shifts[direction] = point(shift)
			}
		}
		sprite.Members[n] = header
	}
	files := sprite.Split()
	for n, file := range files {
		odd := m.members[n]
		if odd == nil {
			odd = &oddities{}
		}
		if file != nil {
			odd.apply(file)
		}
	}
	return files
}
