package content

import (
	"math"

	"github.com/fio-rpg/fio/internal/yamldoc"
)

// budget is what a map has used of its limits. Prefabs multiply what a file
// says, so whatever takes time is counted each time it is done.
type budget struct {
	things, hexes, characters, lights int
	exceeded                          bool
}

// stopped reports whether building has ended early, and left the map incomplete.
func (b *builder) stopped() bool { return b.used.exceeded || b.problems.Full() }

// spend adds to a count, and reports whether to go on.
func (b *builder) spend(count *int, amount, limit int, at yamldoc.Place, message string) bool {
	if *count += amount; *count > limit && !b.used.exceeded {
		b.used.exceeded = true
		b.problems.Addf(at, message, limit)
	}
	return !b.stopped()
}

// reserve counts one placed thing.
func (b *builder) reserve(at yamldoc.Place) bool { return b.reserveMany(1, at) }

func (b *builder) reserveMany(things int, at yamldoc.Place) bool {
	return b.spend(&b.used.things, things, maxObjects, at, "the map places more than the limit of %d things")
}

// paint counts covered hexes.
func (b *builder) paint(hexes int, at yamldoc.Place) bool {
	return b.spend(&b.used.hexes, hexes, maxPainted, at, "floors, roofs, exits and footprints cover more than the limit of %d hexes")
}

// shine counts a light of the level in hand.
func (b *builder) shine(light Light, at yamldoc.Place) bool {
	return b.spend(&b.used.lights, min(light.Radius, 1), maxLights, at, "the level has more than the limit of %d lights")
}

// stand counts the ground that an object takes.
func (b *builder) stand(p *Proto, at yamldoc.Place) bool {
	return b.paint(int(math.Ceil(p.Footprint[0]+1)*math.Ceil(p.Footprint[1]+1)), at)
}
