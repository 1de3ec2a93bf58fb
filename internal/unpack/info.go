package unpack

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/fio-rpg/fio/formats/frm"
)

const infoFormat = 1

// Info describes a sprite. Its JSON form is what "fio frm info --json" prints.
type Info struct {
	Format int `json:"format"`
	// Path is the sprite's file, or the first of a split set's Files.
	Path              string          `json:"path"`
	Files             []string        `json:"files"`
	Split             bool            `json:"split"`
	Version           int             `json:"version"`
	FPS               int             `json:"fps"`
	FrameMilliseconds int64           `json:"frame_ms"`
	ActionFrame       int             `json:"action_frame"`
	FrameCount        int             `json:"frames_per_direction"`
	StoredDirections  int             `json:"stored_directions"`
	Directions        []DirectionInfo `json:"directions"`
	Notes             []string        `json:"notes"`
}

// DirectionInfo describes one direction of a sprite.
type DirectionInfo struct {
	Direction int    `json:"direction"`
	Facing    string `json:"facing"`
	Shift     [2]int `json:"shift"`
	// SameAs is the direction whose run this one shares, if any.
	SameAs *int        `json:"same_as,omitempty"`
	Frames []FrameInfo `json:"frames"`
}

// FrameInfo describes one frame of a sprite.
type FrameInfo struct {
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Offset [2]int `json:"offset"`
}

// Describe reads the sprites in paths, which are files, folders and archives. It
// returns those that it could read, and an error for each other.
func Describe(ctx context.Context, files *Files, paths []string) ([]Info, []error) {
	sources, failures := findSources(ctx, files, paths)
	infos := []Info{}
	for _, s := range sources {
		if ctx.Err() != nil {
			break
		}
		sprite, err := s.open(files)
		if err != nil {
			failures = append(failures, err)
			continue
		}
		infos = append(infos, describe(s, sprite))
	}
	return infos, failures
}

func describe(s source, sprite *frm.File) Info {
	info := Info{
		Format:            infoFormat,
		Path:              s.path,
		Files:             s.files(),
		Split:             s.isSplit(),
		Version:           sprite.Version,
		FPS:               sprite.FPS,
		FrameMilliseconds: sprite.FrameTime().Milliseconds(),
		ActionFrame:       sprite.ActionFrame,
		FrameCount:        len(sprite.Frames(0)),
		Notes:             notes(s, sprite),
	}
	for direction, shift := range sprite.Shifts {
		d := DirectionInfo{Direction: direction, Facing: CompassPoint(direction), Shift: [2]int{shift.X, shift.Y}}
		if owner := sprite.Owner(direction); owner != direction {
			d.SameAs = &owner
		} else {
			info.StoredDirections++
		}
		for _, frame := range sprite.Frames(direction) {
			d.Frames = append(d.Frames, FrameInfo{frame.Width, frame.Height, [2]int{frame.Offset.X, frame.Offset.Y}})
		}
		info.Directions = append(info.Directions, d)
	}
	return info
}

// notes lists what may surprise someone who uses the sprite.
func notes(s source, sprite *frm.File) []string {
	notes := []string{}
	if gaps := s.gaps(); gaps != "" {
		notes = append(notes, gaps)
	}
	if sprite.ActionFrame >= len(sprite.Frames(0)) {
		notes = append(notes, "the action frame is past the last frame")
	}
	for n, member := range sprite.Members {
		if member != nil && member.FrameTime() != sprite.FrameTime() {
			notes = append(notes, fmt.Sprintf("the .FR%d file says %d fps", n, member.FPS))
		}
	}
	for _, frame := range storedFrames(sprite) {
		if len(frame.Pix) == 0 {
			return append(notes, "some frames have no pixels, which Fallout refuses to load")
		}
	}
	return notes
}

// WriteJSON writes infos as a JSON array.
func WriteJSON(w io.Writer, infos []Info) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(infos)
}

// WriteText writes infos for a person to read.
func WriteText(w io.Writer, infos []Info) error {
	paragraphs := make([]string, len(infos))
	for i, info := range infos {
		paragraphs[i] = info.text()
	}
	_, err := io.WriteString(w, strings.Join(paragraphs, "\n"))
	return err
}

func (info Info) text() string {
	var out bytes.Buffer
	out.WriteString(info.Path)
	if info.Split {
		fmt.Fprintf(&out, " (split set, %s)", counted(len(info.Files), "file"))
	}
	fmt.Fprintf(&out, "\n  %s of %s, %d fps (%d ms a frame), action frame %d, version %d\n",
		counted(info.StoredDirections, "direction"), counted(info.FrameCount, "frame"),
		info.FPS, info.FrameMilliseconds, info.ActionFrame, info.Version)

	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "  direction\tframes\tlargest\tshift\ttravel")
	for _, d := range info.Directions {
		if info.StoredDirections == 1 && d.SameAs != nil && d.Shift == info.Directions[0].Shift {
			continue // It would only repeat the first row.
		}
		fmt.Fprintln(table, d.row())
	}
	_ = table.Flush() // Writing to a buffer cannot fail.
	for _, note := range info.Notes {
		fmt.Fprintf(&out, "  note: %s\n", note)
	}
	return out.String()
}

func (d DirectionInfo) row() string {
	var largest, travel image.Point
	for _, frame := range d.Frames {
		largest = image.Pt(max(largest.X, frame.Width), max(largest.Y, frame.Height))
		travel = travel.Add(image.Pt(frame.Offset[0], frame.Offset[1]))
	}
	frames := fmt.Sprint(len(d.Frames))
	if d.SameAs != nil {
		frames = fmt.Sprintf("as %d", *d.SameAs)
	}
	return fmt.Sprintf("  %d %s\t%s\t%dx%d\t%d,%d\t%d,%d",
		d.Direction, d.Facing, frames, largest.X, largest.Y, d.Shift[0], d.Shift[1], travel.X, travel.Y)
}
