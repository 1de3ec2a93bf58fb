package content

import "github.com/fio-rpg/fio/assets"

// KitArt keeps the kit's art from one opening of a game to the next. The kit
// cannot change, and decoding it is most of a load. The zero value is ready.
type KitArt struct{ cache *assets.Cache }

// Lend serves a game that has just been opened, whose first mount is the kit. Files that it replaces stay its own.
func (k *KitArt) Lend(game *Game) {
	files := game.Files
	kit := files.Mounts()[0]
	if k.cache == nil {
		k.cache = assets.NewCache(assets.NewFS(kit), spriteBudget)
	}
	game.Sprites.Share(k.cache, func(name string) bool {
		supplier, err := files.Supplier(name)
		return err == nil && supplier.Name == kit.Name
	})
}
