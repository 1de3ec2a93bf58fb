package platform

import (
	"image"
	"strings"
	"testing"
)

func TestOpenRefusesBadOptions(t *testing.T) {
	for want, options := range map[string]Options{
		`unknown renderer "vulkan": choose auto, gpu or soft`: {Renderer: "vulkan"},
		"cannot be 639x480":   {Size: image.Pt(639, 480)},
		"cannot be 800x20000": {Size: image.Pt(800, 20000)},
	} {
		if _, err := Open(options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
