package sim

import (
	"slices"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
)

// withdrawalSource, and then a drug's name, is its withdrawal among a sheet's effects.
const withdrawalSource = "withdrawal from "

// dose is a drug that is at work in the player.
type dose struct {
	item  *content.Proto
	taken int
}

// sated reports whether as many doses of a drug are at work as can be.
func (w *World) sated(item *content.Proto) bool {
	atWork := 0
	for _, d := range w.doses {
		atWork += bit(d.item.Ref == item.Ref)
	}
	return item.Drug.Doses > 0 && atWork >= item.Drug.Doses
}

func onlyHeals(drug *content.Drug) bool {
	return !slices.ContainsFunc(drug.Effects, func(e content.DrugEffect) bool { return e.Lasts+e.Poison+e.Radiation > 0 })
}

// lastingEffects returns what a dose of a drug puts on a sheet.
func lastingEffects(item *content.Proto) (lasting []rules.Effect) {
	for _, effect := range item.Drug.Effects {
		if effect.Lasts > 0 {
			lasting = append(lasting, rules.Effect{
				Source: item.Key, Modifiers: effect.Change, Wait: effect.After * clockPerMinute, Lasts: effect.Lasts * clockPerMinute,
			})
		}
	}
	return lasting
}

func (w *World) takeDose(item *content.Proto) {
	sheet := w.Sheet(w.player)
	sheet.Effects = append(sheet.Effects, lastingEffects(item)...)
	w.addict(item)
	if taken := (dose{item, w.clock}); w.work(taken, w.clock-1) {
		w.doses = append(w.doses, taken)
	}
}

// addict rolls for a habit. An addict's dose only puts the withdrawal off.
func (w *World) addict(item *content.Proto) {
	habit, sheet, source := item.Drug.Addiction, w.Sheet(w.player), withdrawalSource+item.Name
	if habit == nil {
		return
	}
	withdrawal := rules.Effect{Source: source, Modifiers: habit.Change, Wait: habit.After * clockPerMinute, Lasts: clockOf(rules.WithdrawalLasts)}
	if i := slices.IndexFunc(sheet.Effects, func(e rules.Effect) bool { return e.Source == source }); i >= 0 {
		sheet.Effects[i] = withdrawal
	} else if rules.Addicts(host{w}, habit.Chance) {
		sheet.Effects = append(sheet.Effects, withdrawal)
		w.narrate("You could get used to this.")
	}
}

// work does what a dose has come to since a time, and reports whether more is to come.
func (w *World) work(d dose, since int) (more bool) {
	due := func(at int) bool { return at > since && at <= w.clock }
	for _, effect := range d.item.Drug.Effects {
		start := d.taken + effect.After*clockPerMinute
		end := start + effect.Lasts*clockPerMinute
		if due(start) && effect.Heal[1] > 0 {
			if healed := w.Sheet(w.player).Heal(rules.Between(host{w}, effect.Heal[0], effect.Heal[1])); healed > 0 {
				w.tellOf(Healed, w.player, d.item, healed)
			}
		}
		if due(start) {
			w.cleanse(effect.Poison, effect.Radiation)
		}
		if due(end) && effect.Lasts > 0 {
			w.tellOf(WoreOff, w.player, d.item, 1)
		}
		more = more || end > w.clock
	}
	return more
}
