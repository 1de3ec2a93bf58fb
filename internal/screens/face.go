package screens

import (
	"image"
	"image/color"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

const (
	faceHeight   = 100
	keptMessages = 100
)

// facePanel is the bar under the world. From the left: the message list, the
// character's buttons, the item panel, the counters, the place and the other buttons.
type facePanel struct {
	widgets.Panel
	play                    *play
	logGlass, statusGlass   widgets.Panel
	log                     widgets.List
	place, level, action    *widgets.Label
	buttons                 []*widgets.Button
	run, look               *widgets.Button
	fittings                widgets.Group
	health, armor           *readout
	healthLabel, armorLabel *widgets.Label
	character               *widgets.Button
	skills                  *widgets.Button
	hand                    *itemPanel
	fight                   *fightPanel
	// items is set by layOut.
	items faceItems
}

// faceItems is where the Inventory and swap-hands buttons go, and the item panel of 150 by 66.
type faceItems struct{ inventory, swap, panel image.Rectangle }

func newFacePanel(p *play) *facePanel {
	s, t, g := p.shell, p.shell.theme, p.panel
	f := &facePanel{
		play:  p,
		log:   widgets.List{Font: t.font, Color: phosphor(), Limit: keptMessages},
		place: t.newLabel("", phosphor(), widgets.AlignCenter), level: t.newLabel("", dimGreen(), widgets.AlignCenter),
		action: t.newLabel("", amber(), widgets.AlignCenter),
		run:    s.newActionButton("run", "Run", settings.Run, func() { s.Settings.AlwaysRun = !s.Settings.AlwaysRun }),
		look:   s.newActionButton("look", "Look", settings.Look, func() { g.looking = !g.looking }),
	}
	f.health, f.armor = t.newReadout("hp", 3), t.newReadout("ac", 3)
	f.healthLabel, f.armorLabel = t.newLabel("HP", amber(), widgets.AlignCenter), t.newLabel("AC", amber(), widgets.AlignCenter)
	f.healthLabel.Outline, f.armorLabel.Outline, f.action.Outline = true, true, true
	f.character = s.newActionButton("character", "Character", settings.Character, s.showCharacter)
	f.buttons = []*widgets.Button{
		f.run, f.look,
		s.newActionButton("zoom_out", "-", settings.ZoomOut, func() { g.zoom(-1) }),
		s.newActionButton("zoom_in", "+", settings.ZoomIn, func() { g.zoom(1) }),
		s.newActionButton("center", "Me", settings.Center, g.centerOnPlayer), s.newButton("menu", "Menu", "escape", s.showPause),
		s.newActionButton("pip", "Journal", settings.Journal, func() { p.showJournal(questsPage, "") }),
	}
	s.inInterface(f, "face panel", zorder.HUD)
	f.Skin, f.logGlass.Skin, f.statusGlass.Skin, f.log.Name = t.plate, t.glass, t.glass, "message list"
	f.logGlass.Add(&f.log)
	f.statusGlass.Add(f.place, f.level)
	f.Add(&f.fittings, &f.logGlass, &f.statusGlass, f.action, f.healthLabel, f.health, f.armorLabel, f.armor, f.character)
	for _, button := range f.buttons {
		f.Add(button)
	}
	f.skills = s.newActionButton("skilldex", "Skills", settings.Skills, p.showSkills)
	f.Add(f.skills)
	// The item panel comes after the Menu button, so that it sees Escape first.
	f.hand = newItemPanel(p)
	f.Add(f.hand.inventory, f.hand.swap, f.hand)
	f.fight = newFightPanel(p)
	f.Add(f.fight)
	return f
}

func (f *facePanel) showPlace(stage *sim.Stage) {
	f.place.Text, f.level.Text = stage.Map.Name, capitalised(stage.Level.Name)
}

// update shows the modes, and what a click would do.
func (f *facePanel) update() {
	g := f.play.panel
	f.play.party.update()
	f.run.Lit, f.look.Lit, f.action.Text = g.play.shell.Settings.AlwaysRun, g.looking, g.action()
	sheet := f.play.world.Sheet(f.play.world.Actor())
	f.health.value, f.health.tint, f.armor.value = sheet.Health(), healthTint(sheet), sheet.Get(rules.ArmorClass)
	f.skills.Lit = g.skill.IsSkill() || f.play.world.Status().Sneaking
	f.character.Lit = unspent(f.play.world.Sheet(f.play.world.Player())) != ""
	f.fight.update()
}

func healthTint(sheet *rules.Sheet) color.NRGBA {
	switch health, most := sheet.Health(), sheet.Get(rules.HitPoints); {
	case 4*health <= most:
		return alarm()
	case 2*health <= most:
		return color.NRGBA{R: 0xFF, G: 0xD8, B: 0x50, A: 0xFF}
	}
	return widgets.White()
}

func (f *facePanel) layOut(area image.Rectangle) {
	const (
		margin, gap             = 14, 4
		narrowestLog, widestLog = 280, 440
		sheetWidth, itemWidth   = 72, 150
		counterWidth            = 36
		statusWidth, modeWidth  = 130, 108
		top, height, itemHeight = 8, 84, 66
	)
	f.Rect = image.Rect(0, area.Max.Y-faceHeight, area.Max.X, area.Max.Y)
	room, fixed := area.Dx()-2*margin, sheetWidth+itemWidth+counterWidth+modeWidth+4*gap
	if f.statusGlass.Hidden = room-fixed-statusWidth-gap < narrowestLog; !f.statusGlass.Hidden {
		fixed += statusWidth + gap
	}
	logWidth := min(room-fixed, widestLog)
	left := f.fit(margin, room-fixed-logWidth, fixed+logWidth)
	column := func(width int) image.Rectangle {
		left += width + gap
		return image.Rect(0, 0, width, height).Add(image.Pt(left-width-gap, f.Rect.Min.Y+top))
	}

	f.logGlass.Rect = column(logWidth)
	f.log.Rect = f.logGlass.Rect.Inset(9)
	f.log.Rect.Min.X += 2

	sheet := column(sheetWidth)
	f.items.inventory, f.items.swap = faceCell(sheet, 0, 0, 1), faceCell(sheet, 1, 0, 2)
	f.skills.Rect = faceCell(sheet, 1, 1, 2)
	f.character.Rect = faceCell(sheet, 2, 0, 1)
	item, line := column(itemWidth), f.log.Font.Height()
	f.items.panel = strip(item, 2, itemHeight)
	f.hand.layOut(f.items)
	f.action.Rect = strip(item, itemHeight+3, line)

	counters := column(counterWidth)
	f.healthLabel.Rect, f.armorLabel.Rect = strip(counters, 2, line), strip(counters, height/2+1, line)
	f.health.at, f.armor.at = f.healthLabel.Rect.Min.Add(image.Pt(0, line)), f.armorLabel.Rect.Min.Add(image.Pt(0, line))

	if !f.statusGlass.Hidden {
		f.statusGlass.Rect = column(statusWidth)
		text := f.statusGlass.Rect.Inset(10)
		f.place.Rect, f.level.Rect = strip(text, text.Dy()/2-line, line), strip(text, text.Dy()/2, line)
	}
	modes := column(modeWidth)
	f.fight.layOut(f.items.panel, modes)
	for i, place := range [...]image.Rectangle{
		faceCell(modes, 0, 0, 2), faceCell(modes, 0, 1, 2),
		faceCell(modes, 1, 0, 3), faceCell(modes, 1, 1, 3), faceCell(modes, 1, 2, 3),
		faceCell(modes, 2, 1, 2), faceCell(modes, 2, 0, 2),
	} {
		f.buttons[i].Rect = place
	}
}

// faceCell returns the place of one of the count buttons in a row of a column.
func faceCell(column image.Rectangle, row, index, count int) image.Rectangle {
	const top, height, gap = 4, 24, 2
	cell, span := strip(column, top+row*(height+gap), height), column.Dx()+gap
	cell.Min.X, cell.Max.X = column.Min.X+span*index/count, column.Min.X+span*(index+1)/count-gap
	return cell
}

// fit fills the spare width of a wide panel with gauges and vents, on both
// sides of the controls, and returns where the controls start.
func (f *facePanel) fit(margin, spare, controls int) (left int) {
	const gap = 10
	var sides [2][]*assets.Image
	var widths [2]int
	pictures := f.play.shell.theme.fittings
	for i := 0; pictures[i%len(pictures)].Width+gap <= spare-widths[0]-widths[1]; i++ {
		sides[i%2] = append(sides[i%2], pictures[i%len(pictures)])
		widths[i%2] += pictures[i%len(pictures)].Width + gap
	}
	x := margin + (spare-widths[0]-widths[1])/2
	left = x + widths[0]
	f.fittings.Clear()
	for _, side := range sides {
		for _, picture := range side {
			f.fittings.Add(&widgets.Icon{Picture: assets.Picture{Image: picture}, At: image.Pt(x, f.Rect.Min.Y+(faceHeight-picture.Height)/2)})
			x += picture.Width + gap
		}
		x += controls + gap
	}
	return left
}
