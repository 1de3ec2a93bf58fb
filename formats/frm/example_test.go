package frm_test

import (
	"bytes"
	"fmt"
	"log"

	"github.com/fio-rpg/fio/formats/frm"
)

func Example() {
	// One run serves all six directions.
	blink := &frm.File{FPS: 4}
	blink.Runs[0] = []frm.Frame{
		{Width: 2, Height: 1, Pix: []byte{7, 7}},
		{Width: 2, Height: 1, Pix: []byte{7, 0}},
	}
	var file bytes.Buffer
	if err := frm.Encode(&file, blink); err != nil {
		log.Fatal(err)
	}

	sprite, err := frm.Decode(&file)
	if err != nil {
		log.Fatal(err)
	}
	for _, frame := range sprite.Frames(3) {
		fmt.Printf("%d for %v\n", frame.Pix, sprite.FrameTime())
	}
	// Output:
	// [7 7] for 250ms
	// [7 0] for 250ms
}
