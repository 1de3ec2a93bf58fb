package unpack_test

import (
	"log"
	"os"

	"github.com/fio-rpg/fio/internal/unpack"
)

func ExampleWriteText() {
	lamp := unpack.Info{
		Path: "lamp.frm", Version: 4, FPS: 5, FrameMilliseconds: 200, FrameCount: 1, StoredDirections: 1,
		Directions: []unpack.DirectionInfo{{Facing: "NE", Frames: []unpack.FrameInfo{{Width: 12, Height: 60}}}},
	}
	if err := unpack.WriteText(os.Stdout, []unpack.Info{lamp}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// lamp.frm
	//   1 direction of 1 frame, 5 fps (200 ms a frame), action frame 0, version 4
	//   direction  frames  largest  shift  travel
	//   0 NE       1       12x60    0,0    0,0
}
