package standin

import (
	"image"
	"image/color"
	"path"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/iso"
)

// family returns what the tiles of one set share: the first letters of their names.
func family(file string) string {
	const letters = 3
	for _, word := range words(path.Base(file)) {
		return word[:min(len(word), letters)]
	}
	return ""
}

// Floor returns tiles that repeat, in a texture and a tint that go with a file's family.
func (s *Set) Floor(file string) *assets.Sprite {
	name := family(file)
	return once(s.surfaces, name, func() *assets.Sprite {
		texture := choose(name, "cave cav min roc\ndirt edg des dir san gra\nplanks woo wd pla", "pavement")
		tints := []color.NRGBA{{112, 108, 100, 0}, {98, 106, 112, 0}, {116, 104, 90, 0}, {104, 106, 100, 0}, {112, 104, 94, 0}, {94, 98, 106, 0}}
		switch texture {
		case "cave":
			tints = []color.NRGBA{{96, 84, 72, 0}, {90, 82, 76, 0}}
		case "dirt", "planks":
			tints = []color.NRGBA{{140, 118, 88, 0}, {132, 114, 88, 0}}
		}
		tint := tints[hash(name)%len(tints)]
		tint.A = 0xFF
		return s.tiles("kit/grounds/"+texture+".frm", tint)
	})
}

// Roof returns tiles through which the plan below still shows.
func (s *Set) Roof() *assets.Sprite {
	return once(s.surfaces, "/roof", func() *assets.Sprite {
		return s.tiles("kit/roofs/tin.frm", color.NRGBA{R: 168, G: 180, B: 196, A: 0x28})
	})
}

// tiles returns the grain of a texture, calmed, round one colour.
func (s *Set) tiles(texture string, tint color.NRGBA) *assets.Sprite {
	const middle, contrast = 128, 0.55
	palette := &assets.Palette{}
	for i := 1; i < len(palette.Colors); i++ {
		palette.Colors[i] = scaled(tint, 1+contrast*float64(i-middle)/middle)
	}
	return assets.NewSprite(once(s.grains, texture, func() *frm.File { return greyTiles(s.load(texture), middle) }), palette)
}

// greyTiles returns the brightness of a texture, which may be nil, scaled to a given mean.
func greyTiles(source *assets.Sprite, mean int) *frm.File {
	if source == nil {
		source = assets.Still(&assets.Image{})
	}
	var file frm.File
	square, total := squarePixels(), 0
	for _, frame := range source.Frames(0) {
		tile := frm.Frame{Width: iso.TileWidth, Height: iso.TileHeight, Pix: make([]byte, iso.TileWidth*iso.TileHeight)}
		for _, p := range square {
			grey := greyAt(frame.Image, p)
			tile.Pix[p.Y*tile.Width+p.X], total = grey, total+int(grey)
		}
		file.Runs[0] = append(file.Runs[0], tile)
	}
	var levels [256]uint8
	for grey := 1; grey < len(levels); grey++ {
		levels[grey] = uint8(min(max(grey*mean*len(square)*len(file.Runs[0])/total, 1), 0xFF))
	}
	for _, tile := range file.Runs[0] {
		for i, grey := range tile.Pix {
			tile.Pix[i] = levels[grey]
		}
	}
	return &file
}

// squarePixels lists what a see-through tile must cover: its square, exactly.
func squarePixels() []image.Point {
	var pixels []image.Point
	for i := range iso.TileWidth * iso.TileHeight {
		if p := image.Pt(i%iso.TileWidth, i/iso.TileWidth); iso.SquareAt(iso.Square{}.Origin().Add(p)) == (iso.Square{}) {
			pixels = append(pixels, p)
		}
	}
	return pixels
}

// greyAt returns the brightness of a tile's pixel or, if that is clear, of one nearer the middle. It is never 0.
func greyAt(tile *assets.Image, p image.Point) uint8 {
	c := tile.At(p.X, p.Y)
	for step := 0; c.A == 0 && step < 4; step++ {
		p.X += min(max(iso.TileWidth/2-p.X, -1), 1)
		p.Y += min(max(iso.TileHeight/2-p.Y, -1), 1)
		c = tile.At(p.X, p.Y)
	}
	return uint8(max((3*int(c.R)+6*int(c.G)+int(c.B))/10, 1))
}
