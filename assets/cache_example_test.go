package assets_test

import (
	"bytes"
	"fmt"
	"image"
	"log"
	"testing/fstest"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/formats/pal"
)

func ExampleCache() {
	crate := &frm.File{Shifts: [frm.Directions]image.Point{{X: -1, Y: 4}}}
	crate.Runs[0] = []frm.Frame{{Width: 28, Height: 64, Pix: make([]byte, 28*64)}}
	var data bytes.Buffer
	if err := frm.Encode(&data, crate); err != nil {
		log.Fatal(err)
	}

	cache := assets.NewCache(fstest.MapFS{"art/crate.frm": {Data: data.Bytes()}}, 64<<20)
	palette := assets.NewPalette(&pal.Palette{})
	sprite, err := cache.Sprite("art/crate.frm", palette)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("from the centre of its hex:", sprite.Frames(0)[0].Bounds())

	again, _ := cache.Sprite("art/crate.frm", palette)
	fmt.Println("loaded once:", again == sprite)
	// Output:
	// from the centre of its hex: (-15,-59)-(13,5)
	// loaded once: true
}
