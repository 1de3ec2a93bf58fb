package script

import (
	"cmp"
	"errors"
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/sim"
)

// worthAShot is the least chance in percent at which the hand attacks sooner than close in.
const worthAShot = 35

// fight plays the fight that is on, if one is, as a plain player would.
func (h hand) fight() error {
	for world := h.world(); world.Fighting() && world.Alive(world.Player()); {
		if err := h.roaming(); err != nil {
			return err
		}
		if world.Turn() != world.Actor() || world.Busy() {
			h.tick()
			continue
		}
		actor, points := world.Actor(), world.Points(world.Actor())
		err := h.deed()
		if h.settle(); err == nil && world.Turn() == actor && world.Points(actor) == points && h.shell.Roaming() {
			err = h.press("end_turn")
		}
		if err != nil {
			return err
		}
	}
	if world := h.world(); !world.Alive(world.Player()) {
		return errors.New("the player has died")
	}
	return nil
}

// deed does the one thing that seems best, or nothing.
func (h hand) deed() error {
	world := h.world()
	if cure := cureFor(world); cure != nil {
		return errors.Join(h.press("inventory"), h.press("pack_"+cure.Key), h.press("done"))
	}
	foe, prospect := bestFoe(world)
	if foe == 0 {
		return h.press("end_combat")
	}
	route, _ := world.Route(world.Object(foe).Hex, 1+bit(world.Object(foe).Proto.Multihex))
	switch at, shows := h.shell.LocateObject(foe); {
	case prospect.Refusal == sim.NoAmmunition:
		return h.rearm()
	case prospect.Refusal == sim.TooFewPoints && (prospect.Chance >= worthAShot || len(route) == 0):
	case prospect.Refusal == 0 && shows && (prospect.Chance >= worthAShot || len(route) == 0):
		h.click(at, 0)
	default:
		h.advance(slices.All(route))
	}
	return nil
}

// rearm reloads or, with no rounds left, changes hands or puts the gun away.
func (h hand) rearm() error {
	world := h.world()
	held := world.Inventory(world.Player())
	other := held.At(sim.LeftHand+sim.RightHand-held.Hand(), 0)
	if _, some := world.RoundsFor(held.At(held.Hand(), 0)); some || world.Actor() != world.Player() {
		return h.press("reload")
	}
	if other.Proto != nil && other.Proto.Weapon != nil && other.Proto.Weapon.Capacity > 0 && other.Rounds().Count == 0 {
		if _, some := world.RoundsFor(other); !some {
			return errors.New("both hands hold an empty gun")
		}
	}
	return h.press("swap_hands")
}

// cureFor returns the drug in the pack that heals the most at once, if the player badly needs one and has the time.
func cureFor(world *sim.World) (cure *content.Proto) {
	const needy = 45
	sheet, most := world.Sheet(world.Player()), 0
	if world.Actor() != world.Player() || 100*sheet.Health() > needy*sheet.Get(rules.HitPoints) || world.Points(world.Player()) < rules.InventoryCost {
		return nil
	}
	for _, stack := range world.Inventory(world.Player()).Stacks {
		if drug := stack.Proto.Drug; drug != nil && len(drug.Effects) > 0 && drug.Effects[0].After == 0 && drug.Effects[0].Heal[1] > max(most, rules.InventoryCost) {
			cure, most = stack.Proto, drug.Effects[0].Heal[1]
		}
	}
	return cure
}

// bestFoe returns the enemy in the fight who is easiest to hit, and then nearest.
func bestFoe(world *sim.World) (ecs.Entity, sim.Prospect) {
	foes := slices.DeleteFunc(slices.Clone(world.Fighters()), func(e ecs.Entity) bool { return !world.Hostile(e) })
	if len(foes) == 0 {
		return 0, sim.Prospect{}
	}
	here := world.Object(world.Actor()).Hex
	chance := func(e ecs.Entity) int {
		if p := world.Prospect(e, 0, rules.Torso); p.Refusal == 0 || p.Refusal == sim.TooFewPoints {
			return p.Chance
		}
		return 0
	}
	foe := slices.MinFunc(foes, func(a, b ecs.Entity) int {
		return cmp.Or(chance(b)-chance(a), here.Distance(world.Object(a).Hex)-here.Distance(world.Object(b).Hex))
	})
	prospect := world.Prospect(foe, 0, rules.Torso)
	prospect.Chance = chance(foe)
	return foe, prospect
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
