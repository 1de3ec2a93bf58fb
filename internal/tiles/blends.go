package tiles

import (
	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/iso"
)

// maxBlends bounds what [Blends] keeps to about 50 MB.
const maxBlends = 3000

// Blends keeps blended tiles from one load of a map to the next, so that after
// an edit only those round it are cut again.
type Blends map[blendKey][]*assets.Image

// blendKey is all that a blend depends on. Surfaces are by value, since each load makes its own.
type blendKey struct {
	square iso.Square
	hexes  [window * window]struct {
		art         *assets.Sprite
		key         string
		room, layer int
		edge        content.Edge
	}
}

func keyOf(square iso.Square, around *surroundings) blendKey {
	key := blendKey{square: square}
	for i := range key.hexes {
		if patch, h := around.strata[around.owner[i/window][i%window]], &key.hexes[i]; patch.Surface != nil {
			h.art, h.key, h.room, h.layer, h.edge = patch.Art, patch.Key, patch.Room, patch.Layer, patch.Edge
		}
	}
	return key
}

func (b Blends) get(square iso.Square, around *surroundings, blend func() []*assets.Image) []*assets.Image {
	if b == nil {
		return blend()
	}
	key := keyOf(square, around)
	if b[key] == nil {
		if len(b) == maxBlends {
			clear(b)
		}
		b[key] = blend()
	}
	return b[key]
}
