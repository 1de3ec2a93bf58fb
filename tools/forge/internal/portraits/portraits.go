// Package portraits makes the heads shown in conversations.
//
// A unit is a centimetre. A head's origin lies between its ears at the level of
// its eyes; it faces +x, and z is up. The camera looks along -x.
package portraits

import (
	"github.com/fio-rpg/fio/tools/forge/internal/asset"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// size is a portrait's width and height in pixels.
const size = 150

// sitter is one person, posed.
type sitter struct {
	name string
	face face
	// body, unless it is empty, takes the place of the face.
	body sdf.Shape
	// headgear turns with the head, and clothes with the shoulders.
	headgear, clothes sdf.Shape
	// turn (to the right of the picture), nod (down) and tilt are in degrees.
	turn, nod, tilt float64
	// span is how much the picture takes in, and centre the height of its middle.
	span, centre float64
	backdrop     vec.V
	// reflector throws light up under a brim: 0 for none, and about 1 for much.
	reflector float64
}

func sitters() []sitter {
	return []sitter{
		wanderer(), scout(), settler(), raider(), guard(), elder(),
		doctor(), trader(), mechanic(), child(), cook(), mayor(), farmer(), youth(),
		veteran(), preacher(), hunter(), brute(), outcast(), machine(), captain(), fishwife(),
		bosun(), fitter(), secretary(), alderman(), porter(), clerk(), surveyor(), factor(),
		forewoman(), digger(), gunman(), colonel(), recruit(), sawyer(), quartermaster(),
		driver(), loafer(), gardener(), announcer(), nurse(), corporal(),
		commissioner(), pedlar(), chandler(), cadet(), washer(), radio(),
	}
}

// Assets lists what the package makes.
func Assets() []asset.Asset {
	var assets []asset.Asset
	for _, s := range sitters() {
		assets = append(assets, asset.Asset{Name: "portraits/" + s.name, OwnPalette: true, Render: func() sprite.Sprite {
			return sprite.Flat(photograph(s, size))
		}})
	}
	return assets
}

// model poses the sitter, looking into the camera.
func (s sitter) model() sdf.Shape {
	pose := vec.RotX(s.tilt).Then(vec.RotY(s.nod)).Then(vec.RotZ(s.turn))
	head := s.body
	if head.Empty() {
		head = sdf.Union(s.face.flesh(), s.face.eyes(pose), s.headgear)
	}
	return sdf.Union(head.Place(pose, vec.V{}), s.clothes.RotZ(s.turn*0.8))
}
