package sound

import (
	"cmp"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/formats/acm"
)

// Decode reads an ACM file if that is the name's extension, and otherwise a WAV file.
func Decode(r io.Reader, name string) (*Clip, error) {
	if strings.EqualFold(path.Ext(name), ".acm") {
		return DecodeACM(r, name, 0)
	}
	return DecodeWAV(r)
}

// DecodeACM reads an ACM file as so many channels. With 0 the folders in its
// name decide, as they do in Fallout, and only failing that its header.
func DecodeACM(r io.Reader, name string, channels int) (*Clip, error) {
	decoded, err := acm.Decode(r)
	if err != nil {
		return nil, err
	}
	clip := &Clip{Rate: decoded.Rate, Channels: cmp.Or(channels, channelsByFolder(name), decoded.Channels), Samples: decoded.Samples}
	if clip.Channels == 2 && len(clip.Samples)%2 == 1 {
		clip.Samples = append(clip.Samples, 0)
	}
	if err := clip.Check(); err != nil {
		return nil, fmt.Errorf("acm: %w", err)
	}
	return clip, nil
}

func channelsByFolder(name string) int {
	for _, part := range slices.Backward(strings.Split(strings.ReplaceAll(name, `\`, "/"), "/")) {
		switch strings.ToLower(part) {
		case "music":
			return 2
		case "speech", "sfx":
			return 1
		}
	}
	return 0
}
