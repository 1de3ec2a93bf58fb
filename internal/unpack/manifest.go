package unpack

import (
	"bytes"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/fio-rpg/fio/formats/frm"
)

const (
	// ManifestFormat is the version of the manifest.
	ManifestFormat = 1
	usualVersion   = 4
)

// CompassPoint names a direction from 0 to 5.
func CompassPoint(direction int) string {
	return [frm.Directions]string{"NE", "E", "SE", "SW", "W", "NW"}[direction]
}

// manifest returns the sprite.yaml of sprite. places is nil unless the frames are
// on a sheet. The text is laid out here, because a YAML encoder gives neither a
// line per frame nor blank lines.
func manifest(sprite *frm.File, origin string, places sheetLayout) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "# Unpacked from %q. Shifts and offsets are [right, down] in pixels.\n", origin)
	fmt.Fprintf(&out, "format: %d\nfps: %d", ManifestFormat, sprite.FPS)
	if sprite.FPS == 0 {
		out.WriteString(" # plays at 10")
	}
	fmt.Fprintf(&out, "\naction_frame: %d\n", sprite.ActionFrame)
	if members := memberNumbers(sprite); members != nil {
		fmt.Fprintf(&out, "split: %s # the .FRn files of the set\n", list(members, strconv.Itoa))
	}
	if places != nil {
		fmt.Fprintf(&out, "sheet: %s # each rect is [left, top, width, height]\n", sheetName)
	}

	out.WriteString("\ndirections:\n")
	for direction, shift := range sprite.Shifts {
		if owner := sprite.Owner(direction); owner != direction {
			fmt.Fprintf(&out, "  %d: {shift: %s, same_as: %d} # %s\n", direction, point(shift), owner, CompassPoint(direction))
			continue
		}
		fmt.Fprintf(&out, "  %d: # %s\n    shift: %s\n    frames:\n", direction, CompassPoint(direction), point(shift))
		for index, frame := range sprite.Frames(direction) {
			fmt.Fprintf(&out, "      - %s\n", mapping(frameFields(frameID{direction, index}, frame, places)))
		}
	}

	if lines := exactLines(sprite); lines != nil {
		out.WriteString("\n# Oddities of the original, needed only to rebuild it byte for byte. Safe to delete.\nexact:\n")
		for _, line := range lines {
			fmt.Fprintf(&out, "  %s\n", line)
		}
	}
	return out.Bytes()
}

func memberNumbers(sprite *frm.File) []int {
	var numbers []int
	for n, member := range sprite.Members {
		if member != nil {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

func frameFields(id frameID, frame frm.Frame, places sheetLayout) []string {
	var picture string
	switch place, onSheet := places[id]; {
	case len(frame.Pix) == 0:
		picture = "empty: " + point(image.Pt(frame.Width, frame.Height))
	case onSheet:
		picture = "rect: " + list([]int{place.Min.X, place.Min.Y, place.Dx(), place.Dy()}, strconv.Itoa)
	default:
		picture = "file: " + id.fileName()
	}
	fields := []string{picture, "offset: " + point(frame.Offset)}
	if len(frame.Padding) > 0 {
		fields = append(fields, fmt.Sprintf(`padding: "%x"`, frame.Padding))
	}
	return fields
}

// exactLines returns what the rest of the manifest leaves unsaid about the
// sprite's file, or a line for each such file of a split set.
func exactLines(sprite *frm.File) []string {
	if sprite.Members[0] == nil {
		return oddFields(sprite, sprite)
	}
	var lines []string
	for n, member := range sprite.Split() {
		if member == nil {
			continue
		}
		if fields := oddFields(member, sprite); fields != nil {
			lines = append(lines, fmt.Sprintf("  %d: %s", n, mapping(fields)))
		}
	}
	if lines == nil {
		return nil
	}
	return append([]string{"members:"}, lines...)
}

// oddFields returns where file departs from a new file written for sprite.
func oddFields(file, sprite *frm.File) []string {
	var fields []string
	if file.Version != usualVersion {
		fields = append(fields, fmt.Sprintf("version: %d", file.Version))
	}
	if file.FPS != sprite.FPS {
		fields = append(fields, fmt.Sprintf("fps: %d", file.FPS))
	}
	if file.ActionFrame != sprite.ActionFrame {
		fields = append(fields, fmt.Sprintf("action_frame: %d", file.ActionFrame))
	}
	if size := file.Quirks.DataSize; size != nil {
		fields = append(fields, fmt.Sprintf("data_size: %d", *size))
	}
	if file.Shifts != sprite.Shifts {
		fields = append(fields, "shifts: "+list(file.Shifts[:], point))
	}
	if starts := file.Quirks.Starts; starts != nil {
		fields = append(fields, "starts: "+list(starts[:], func(start uint32) string { return fmt.Sprint(start) }))
	}
	if file.Quirks.DataSize != nil || file.Quirks.Starts != nil {
		fields = append(fields, fmt.Sprintf("true_size: %d", DataSize(file)))
	}
	if len(file.Quirks.Trailer) > 0 {
		fields = append(fields, fmt.Sprintf(`trailer: "%x"`, file.Quirks.Trailer))
	}
	return fields
}

// DataSize returns the length of all that follows the header in a sprite's file.
func DataSize(file *frm.File) int {
	const frameHeaderSize = 12
	size := len(file.Quirks.Trailer)
	for _, run := range file.Runs {
		for _, frame := range run {
			size += frameHeaderSize + len(frame.Pix) + len(frame.Padding)
		}
	}
	return size
}

func point(p image.Point) string { return fmt.Sprintf("[%d, %d]", p.X, p.Y) }

func mapping(fields []string) string { return "{" + strings.Join(fields, ", ") + "}" }

func list[T any](items []T, format func(T) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = format(item)
	}
	return "[" + strings.Join(texts, ", ") + "]"
}
