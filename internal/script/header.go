package script

import (
	"errors"
	"fmt"
	"image"
	"strconv"
)

// format is the newest version of recordings.
const format = 1

// Header is what a script says of the run before its first step.
type Header struct {
	// Recorded says that the script is a recording, and so stands for all input.
	Recorded bool
	// Seed is nil, and Size zero, if the script does not say.
	Seed *int64
	Size image.Point
}

// readHeader reports whether a line is of the header.
func (s *Script) readHeader(word, argument string) (is bool, err error) {
	switch argument = uncommented(argument); word {
	case "format":
		if s.Recorded = true; argument != strconv.Itoa(format) {
			err = fmt.Errorf("this fio plays recordings of format %d; a newer one may play this", format)
		}
	case "seed":
		s.Seed = new(int64)
		if *s.Seed, err = strconv.ParseInt(argument, 10, 64); err != nil {
			err = errors.New("needs a whole number")
		}
	case "size":
		s.Size, err = parseSize(argument)
	default:
		return false, nil
	}
	if len(s.steps) > 0 {
		err = errors.New("must come before the first step")
	}
	return true, err
}
