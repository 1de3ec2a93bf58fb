package screens

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/scene"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/internal/sound"
	"github.com/fio-rpg/fio/iso"
)

// followFight shows, sounds and reports an event of a fight.
func (p *play) followFight(event sim.Event) {
	art, who := &p.shell.theme.fight, event.Object
	switch event.Kind {
	case sim.FightBegan:
		p.tellBlow("A fight begins.")
		p.growl()
	case sim.FightEnded:
		if !p.dead() {
			p.tellBlow("The fight is over.")
		}
	case sim.TurnBegan:
		if p.panel.following, p.panel.aim.mark = true, scene.NoMark; who == p.world.Actor() {
			p.sound(art.turn, who)
		}
	case sim.Attacked:
		p.showAttack(event)
	case sim.Struck:
		p.showWound(event)
	case sim.Missed:
		p.showMiss(event)
	case sim.Exploded:
		p.shell.Speaker.Play(art.blast, sound.Full())
		p.scene.Play(scene.Effect{Art: art.explosion, Hex: event.Strike.Hex, Light: fireLight(8)})
	case sim.Died:
		p.sound(art.fall, who)
		if p.world.Object(who).Proto.Temper.Machine {
			p.report(who, "are wrecked.", "is wrecked.")
		} else {
			p.report(who, "die.", "dies.")
		}
	case sim.Fled:
		p.report(who, "run.", "runs away.")
	case sim.Reloaded:
		p.sound(p.shell.theme.items.reload, who)
		p.report(who, "reload.", "reloads.")
	case sim.Dosed:
		p.report(who, "use "+event.Item.Title()+".", "uses "+event.Item.Title()+".")
	case sim.Fumbled:
		p.showMishap(event)
	case sim.Shoved:
		p.scene.Slide(who, event.Strike.Hex)
	case sim.Shouted:
		p.scene.Float(who, event.Text, paleAmber())
		p.shell.Transcript.Text("[aloud] "+capitalised(p.nameOf(who))+": ", event.Text)
	case sim.Refused:
		p.refuse(event.Refusal)
	}
}

func (p *play) refuse(why sim.Refusal) {
	if why == sim.NoAmmunition {
		p.sound(p.shell.theme.fight.dryFire, p.world.Player())
	}
	p.complain(why.String())
}

// report lists a sentence about someone, which ends one way for the player and another for anyone else.
func (p *play) report(who ecs.Entity, you, other string) {
	if who == p.world.Player() {
		other = you
	}
	p.tellBlow(capitalised(p.titleOf(who)) + " " + other)
}

// titleOf puts "the" before a name that is not a proper one. Someone who is killed lying down
// is a body before the blow is reported, so a body goes by its living name.
func (p *play) titleOf(e ecs.Entity) string {
	name := p.nameOf(e)
	if proto := p.world.Object(e).Proto; proto != nil && proto.LivingName != "" {
		name = proto.LivingName
	}
	if e == p.world.Player() || name == capitalised(name) {
		return name
	}
	return "the " + name
}

// growl gives voice to the first beast among the enemies.
func (p *play) growl() {
	for _, e := range p.world.Fighters() {
		if p.world.Hostile(e) && p.world.Object(e).Proto.Temper.Beast {
			p.sound(p.shell.theme.fight.growl, e)
			return
		}
	}
}

func shoots(kind content.AttackKind) bool { return kind == content.Single || kind == content.Burst }

func (p *play) showAttack(event sim.Event) {
	const muzzleHeight = 48
	art, by := &p.shell.theme.fight, p.world.Object(event.Object)
	if !shoots(event.Strike.Kind) {
		p.sound(art.swing, by.Entity)
		return
	}
	clip := art.pistol
	switch gun := event.Item; {
	case event.Strike.Kind == content.Burst:
		clip = art.burst
	case gun != nil && gun.Weapon.Caliber == "shell":
		clip = art.shotgun
	case gun != nil && gun.Grip == "rifle":
		clip = art.rifle
	}
	p.sound(clip, by.Entity)
	muzzle := by.Facing.Pixels().Mul(6).Div(5).Sub(image.Pt(0, muzzleHeight))
	p.scene.Play(scene.Effect{Art: art.flash, Facing: by.Facing, Hex: by.Hex, Offset: muzzle, Light: fireLight(4)})
}

// splash plays an effect at someone's feet, turned away from the attacker.
func (p *play) splash(art *assets.Sprite, event sim.Event, beyond int) {
	at, away := p.world.Object(event.Object).Hex, iso.Direction(0)
	if by := p.world.Object(event.Strike.Other); by.Proto != nil && by.Hex != at {
		away = by.Hex.DirectionTo(at)
	}
	p.scene.Play(scene.Effect{Art: art, Facing: away, Hex: at, Offset: away.Pixels().Mul(beyond)})
}

// spark flashes on a machine's casing.
func (p *play) spark(machine ecs.Entity) {
	const casingHeight = 36
	o := p.world.Object(machine)
	p.scene.Play(scene.Effect{Art: p.shell.theme.fight.flash, Facing: o.Facing, Hex: o.Hex, Offset: image.Pt(0, -casingHeight), Light: fireLight(2)})
}

func (p *play) showMiss(event sim.Event) {
	if art := &p.shell.theme.fight; shoots(event.Strike.Kind) {
		p.sound(art.ricochet, event.Object)
		p.splash(art.impact, event, 1)
	}
	p.scene.Float(event.Object, "Miss", faintTan())
	target := p.titleOf(event.Object) + "."
	p.report(event.Strike.Other, "miss "+target, "misses "+target)
}

func (p *play) showWound(event sim.Event) {
	art, who, strike := &p.shell.theme.fight, event.Object, event.Strike
	switch {
	case strike.Other == 0:
	case p.world.Object(who).Proto.Temper.Machine:
		p.sound(art.ricochet, who)
		p.spark(who)
	case event.Count == 0:
		p.sound(art.punch, who)
		p.splash(art.impact, event, 0)
	case strike.Kind == content.Thrust:
		p.sound(art.stab, who)
		p.splash(art.blood, event, 0)
	default:
		p.sound(art.punch, who)
		p.splash(art.blood, event, 0)
	}
	floating, tint := strconv.Itoa(-event.Count), paleAmber()
	if who == p.world.Player() {
		tint = alarm()
	}
	how := "hit"
	if strike.Critical {
		floating, how = floating+"!", "critically hit"
	}
	if strike.Astray {
		how += " by accident"
	}
	if strike.Aim != rules.Torso {
		how += " in the " + p.partName(who, strike.Aim)
	}
	switch event.Count {
	case 0:
		how += " for no damage"
	case 1:
		how += " for 1 hit point"
	default:
		how += fmt.Sprintf(" for %d hit points", event.Count)
	}
	how += harmDone(strike.Harm) + "."
	p.scene.Float(who, floating, tint)
	p.report(who, "are "+how, "is "+how)
}

func (p *play) showMishap(event sim.Event) {
	art, who, weapon := &p.shell.theme.fight, event.Object, ""
	if event.Item != nil {
		weapon = "the " + event.Item.Name
	}
	clip, verb, rest := art.swing, "fumble", "."
	switch event.Strike.Mishap {
	case rules.LostTurn:
		verb, rest = "stumble", ", wasting the turn."
	case rules.Fell:
		clip, verb, rest = art.fall, "fall", " over, hard."
	case rules.Sprained:
		verb, rest = "wrench", " the "+p.partName(who, event.Strike.Aim)+"."
	case rules.LostAmmunition:
		clip, verb, rest = art.dryFire, "jam", " "+weapon+", losing its rounds."
	case rules.DroppedWeapon:
		clip, verb, rest = art.fall, "drop", " "+weapon+"."
	case rules.BrokeWeapon:
		clip, verb, rest = art.ricochet, "ruin", " "+weapon+"."
	case rules.Dud:
		clip, verb, rest = art.dryFire, "find", " that "+weapon+" is a dud."
	case rules.WentOff:
		verb, rest = "set", " "+weapon+" off too soon."
	}
	ending := "s"
	if strings.HasSuffix(verb, "ch") {
		ending = "es"
	}
	p.sound(clip, who)
	p.scene.Float(who, "Fumble!", faintTan())
	p.report(who, verb+rest, verb+ending+rest)
}

// harmDone names the worst that a blow did short of killing.
func harmDone(harm rules.Harm) string {
	for _, h := range [...]struct {
		harm rules.Harm
		text string
	}{
		{rules.Kills, ""}, {rules.Blinds, ", and blinded"}, {rules.Cripples, ", and crippled"},
		{rules.KnocksOut, ", and knocked out"}, {rules.KnocksDown, ", and knocked down"}, {rules.CostsTurn, ", and dazed"},
	} {
		if harm&h.harm != 0 {
			return h.text
		}
	}
	return ""
}
