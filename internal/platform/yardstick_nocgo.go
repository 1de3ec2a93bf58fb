//go:build !cgo

package platform

import (
	"errors"
	"image"
	"time"

	"github.com/fio-rpg/fio/painter"
)

// Yardstick cannot be made in this build. Its methods let callers compile.
type Yardstick struct{}

// NewYardstick fails.
func NewYardstick(image.Point) (*Yardstick, error) {
	return nil, errors.New("this fio was built without cgo, so it has no SDL")
}

// Close does nothing.
func (*Yardstick) Close() {}

// Draw fails.
func (*Yardstick) Draw(*painter.List) (time.Duration, error) { return 0, errNoCgo }
