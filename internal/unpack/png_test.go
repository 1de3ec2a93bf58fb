package unpack

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"testing"
)

func TestPicturesDecodeAsThoseOfTheStandardEncoder(t *testing.T) {
	dice, pngs := rand.New(rand.NewPCG(1, 2)), newEncoder()
	file := filepath.Join(t.TempDir(), "picture.png")
	for round := range 30 {
		colors := make(color.Palette, 256)
		for i := range colors {
			shade := color.NRGBA{R: uint8(dice.Uint32()), G: uint8(i), B: uint8(round), A: 0xFF}
			if dice.IntN(100) < round%3 {
				shade.A = uint8(dice.IntN(2) * 0x70)
			}
			colors[i] = shade
		}
		picture := image.NewPaletted(image.Rect(0, 0, 1+dice.IntN(1+round*15), 1+dice.IntN(1+round*10)), colors)
		for i := range picture.Pix {
			picture.Pix[i] = uint8(dice.IntN(256 >> (round % 8)))
		}
		var standard bytes.Buffer
		if err := png.Encode(&standard, picture); err != nil {
			t.Fatal(err)
		}
		want, err := png.Decode(&standard)
		if err != nil {
			t.Fatal(err)
		}
		if err := pngs.writeFile(file, picture, paletteChunks(colors)); err != nil {
			t.Fatal(err)
		}
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := png.Decode(bytes.NewReader(data)); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("picture %d, of %v, differs: %v", round, picture.Rect.Size(), err)
		}
	}
}
