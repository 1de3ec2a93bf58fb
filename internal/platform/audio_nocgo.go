//go:build !cgo

package platform

import (
	"errors"

	"github.com/fio-rpg/fio/internal/sound"
)

// Audio cannot be opened in this build. Its methods let callers compile.
type Audio struct{ sound.Silence }

// OpenAudio fails.
func OpenAudio() (*Audio, error) {
	return nil, errors.New("this fio was built without cgo, so it has no sound")
}

// Close does nothing.
func (*Audio) Close() {}
