package screens

import (
	"fmt"
	"image"
	"image/color"
	"time"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/chart"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

// chartRim is how much of its frame shows round the chart.
const chartRim = 14

// worldScreen stands in for play while the player is on the world map.
type worldScreen struct {
	play                     *play
	backdrop                 *backdrop
	root, frame, side, glass widgets.Panel
	view                     worldView
	bar, logGlass            widgets.Panel
	status                   *widgets.Label
	log                      widgets.List
	list                     *widgets.Scroller
	places                   []*widgets.Button
	enter, character         *widgets.Button
	buttons                  []*widgets.Button
	shown                    worldStatus
}

// worldStatus is what the side panel's text was made from.
type worldStatus struct {
	minutes, health, poison, found int
	square                         image.Point
}

// current returns the screen that shows a game as it stands.
func (p *play) current() screen {
	if !p.world.Journey().Away {
		return p
	}
	s, t := p.shell, p.shell.theme
	s.paintChart()
	v := &worldScreen{
		play: p, list: s.newScroller("places"), shown: worldStatus{found: -1},
		status: t.newLabel("", amber(), widgets.AlignLeft), log: widgets.List{Font: t.font, Color: phosphor(), Limit: keptMessages},
		character: s.newActionButton("character", "Character", settings.Character, s.showCharacter),
	}
	v.buttons = []*widgets.Button{
		s.newActionButton("inventory", "Inventory", settings.Inventory, p.showInventory), v.character,
		s.newActionButton("pip", "Journal", settings.Journal, func() { p.showJournal(questsPage, "") }),
		s.newButton("camp", "Rest", "", func() { p.showJournal(restPage, "") }),
		s.newActionButton("center", "Me", settings.Center, func() { v.view.following = true }),
		s.newButton("menu", "Menu", "escape", s.showPause),
	}
	v.enter = s.newButton("enter", "Enter", "enter", v.arrive)
	v.view = worldView{screen: v, chart: s.chart, following: true}
	v.view.Name, v.view.Viewport = "chart", &widgets.Viewport{}
	s.inInterface(&v.root, "world map", zorder.HUD)
	v.backdrop = newBackdrop(t, color.NRGBA{R: 0x58, G: 0x50, B: 0x50, A: 0xFF})
	v.frame.Skin, v.side.Skin, v.glass.Skin = t.window, t.plate, t.glass
	v.bar.Skin, v.logGlass.Skin, v.log.Name = t.plate, t.glass, "message list"
	v.glass.Add(v.status)
	v.side.Add(&v.glass, v.list, v.enter)
	v.logGlass.Add(&v.log)
	v.bar.Add(&v.logGlass)
	for _, button := range v.buttons {
		v.bar.Add(button)
	}
	v.root.Add(&v.frame, &v.view, &v.side, &v.bar)
	v.update()
	return v
}

func (s *Shell) paintChart() {
	if s.chart == nil {
		s.chart = chart.Paint(s.game.Campaign.Overland, sim.SquareSteps)
	}
}

// followPlot leaves the map once the player has, or the game has ended.
func (s *Shell) followPlot() {
	if s.dialog != nil || !s.inGame() {
		return
	}
	if s.play.world.Ended() {
		s.showEnding()
	} else if s.Roaming() && s.play.world.Journey().Away {
		s.play.transcribePlace()
		s.play.tell("You take to the road. Click the map to travel.")
		s.show(s.play)
		s.autosaveOnArrival()
	}
}

func (s *Shell) inGame() bool {
	switch s.screen.(type) {
	case *play, *worldScreen:
		return true
	}
	return false
}

func (p *play) placeName() (place, level string) {
	if p.world.Journey().Away {
		return "World map", ""
	}
	return p.world.Stage().Map.Name, p.world.Stage().Level.Name
}

func (*worldScreen) name() string                 { return "world" }
func (v *worldScreen) parts() []widgets.Component { return []widgets.Component{v.backdrop, &v.root} }
func (v *worldScreen) pointer() *assets.Sprite    { return v.play.shell.theme.arrow }

func (v *worldScreen) head(goal image.Point) {
	v.view.following = true
	v.play.world.Order(sim.Command{Verb: sim.Travel, Goal: goal})
}

func (v *worldScreen) arrive() {
	s, world := v.play.shell, v.play.world
	s.load(func() (*sim.World, error) { return world, world.Arrive(s.mapAt) }).arrived = s.autosaveOnArrival
}

func (v *worldScreen) tick() {
	p := v.play
	wasMoving := p.world.Journey().Leg.Moving()
	if wasMoving {
		p.shell.Transcript.Act(sim.Tick)
	}
	events := p.world.Advance()
	for _, event := range events {
		p.hearAside(event)
	}
	place := p.world.PlaceHere()
	reached := wasMoving && place != nil && !p.world.Journey().Leg.Moving() && p.world.Meeting() == nil
	if reached {
		p.tell("You reach " + place.Name + ". Click it, or Enter, to go in.")
	}
	if reached || len(events) > 0 {
		v.copyLog()
	}
	v.view.steer()
	v.update()
	if p.dead() {
		p.shell.show(newDeath(p))
	} else if p.world.Meeting() != nil && !p.world.Ended() {
		v.showMeeting()
	}
}

// copyLog shows the face panel's messages, which are the ones that a save keeps.
func (v *worldScreen) copyLog() {
	v.log.Clear()
	for _, text := range v.play.face.log.Texts() {
		v.log.Append(text)
	}
}

func (v *worldScreen) showMeeting() {
	s, world := v.play.shell, v.play.world
	text, choices := world.Meeting().Text, []*widgets.Button{s.newButton("meet", "Meet it", "enter", v.arrive)}
	if world.Journey().Wary {
		text += "\n\nYou saw it first, and can go round."
		choices = append(choices, s.newButton("avoid", "Go round", "escape", func() {
			world.Do(sim.Command{Verb: sim.Avoid})
			s.closeDialog()
		}))
	}
	s.Transcript.Text("[encounter] ", text)
	s.setDialog(s.newDialog("encounter", "An encounter", []*widgets.Label{s.theme.newLabel(text, phosphor(), widgets.AlignLeft)}, choices...))
}

func (v *worldScreen) update() {
	world := v.play.world
	j, sheet := world.Journey(), world.Sheet(world.Player())
	now := worldStatus{int(world.Time() / time.Minute), sheet.Health(), world.Status().Poison, len(j.Found), j.Square()}
	if now.found != v.shown.found {
		v.markPlaces(j)
		v.arrange()
	}
	v.character.Lit = unspent(sheet) != ""
	if now != v.shown {
		where := world.Overland().Terrain(now.square).Name
		if place := world.PlaceHere(); place != nil {
			where = place.Name
		}
		v.shown, v.enter.Hidden = now, world.PlaceHere() == nil
		v.status.Color = amber()
		if world.Status().Poison > 0 {
			where, v.status.Color = where+"\nPoisoned", warningRed()
		}
		v.status.Text = fmt.Sprintf("Day %d, %02d:%02d\nHit points %d/%d\n%s",
			1+now.minutes/(24*60), now.minutes/60%24, now.minutes%60, now.health, sheet.Get(rules.HitPoints), capitalised(where))
	}
	v.view.show(v.frame.Rect.Inset(chartRim), j)
}

// markPlaces gives each known place a knob on the chart and a button in the list.
func (v *worldScreen) markPlaces(j sim.Journey) {
	s, world := v.play.shell, v.play.world
	v.view.Clear()
	v.list.Content.Clear()
	v.places = nil
	for i := range world.Overland().Places {
		place := &world.Overland().Places[i]
		if !j.Knows(place) {
			continue
		}
		middle := sim.Middle(place.Square)
		visit := func() {
			if world.PlaceHere() == place && !world.Journey().Leg.Moving() {
				v.arrive()
			} else {
				v.head(middle)
			}
		}
		knob, label := s.newButton("mark_"+place.Key, "", "", visit), s.theme.newLabel(place.Name, paleAmber(), widgets.AlignCenter)
		knob.Style, knob.Rect, label.Outline = &s.theme.roundButton, image.Rect(-9, -9, 9, 9).Add(middle), true
		label.Rect = widgets.Place(label.Measure(160), knob.Rect, v.view.chart.Bounds())
		v.view.Add(passive{label}, knob)
		button := s.newButton("go_"+place.Key, place.Name, "", visit)
		v.places = append(v.places, button)
		v.list.Content.Add(button)
	}
	v.view.Add(&traveller{play: v.play})
}

// passive is a label that clicks go through.
type passive struct{ *widgets.Label }

func (passive) Hit(image.Point) bool { return false }

// layOut follows every opening and closing of a dialog, in which things may have happened.
func (v *worldScreen) layOut() {
	v.arrange()
	v.copyLog()
	v.update()
}

// placePitch returns the height of a row of the list: one at which all places fit, or else one that
// cuts the last row in sight about in half, since a list that ends on a whole row looks complete.
func placePitch(places, room, usual int) int {
	const least = 25
	if fitting := room / max(places, 1); fitting >= least {
		return min(fitting, usual)
	}
	offHalf := func(pitch int) int { return max(room%pitch-pitch/2, pitch/2-room%pitch) }
	best := least
	for pitch := least; pitch <= usual; pitch++ {
		if offHalf(pitch) < offHalf(best) {
			best = pitch
		}
	}
	return best
}

func (v *worldScreen) arrange() {
	const width, leastWidth, leastHeight, margin, padding, pitch, gap = 176, 640, 335, 16, 10, 30, 4
	area, line := v.play.shell.area, v.status.Font.Height()
	v.backdrop.cover(v.play.shell.size)
	size := v.view.chart.Bounds().Inset(-chartRim).Size()
	size = image.Pt(min(max(size.X+width, leastWidth), area.Dx()), min(max(size.Y, leastHeight)+faceHeight, area.Dy()))
	whole := centered(size, area)
	v.bar.Rect = strip(whole, whole.Dy()-faceHeight, faceHeight)
	whole.Max.Y = v.bar.Rect.Min.Y
	v.frame.Rect, v.side.Rect = whole, whole
	v.frame.Rect.Max.X, v.side.Rect.Min.X = whole.Max.X-width, whole.Max.X-width
	column := v.side.Rect.Inset(margin)
	v.glass.Rect = strip(column, 0, 4*line+2*padding)
	v.status.Rect = v.glass.Rect.Inset(padding)
	v.enter.Rect = strip(column, column.Dy()-pitch+gap, pitch-gap)
	list := image.Rect(column.Min.X, v.glass.Rect.Max.Y+2*gap, column.Max.X, v.enter.Rect.Min.Y-2*gap)
	step := placePitch(len(v.places), list.Dy(), pitch)
	v.list.LayOut(list, len(v.places)*step, step)
	rowWidth := column.Dx()
	if len(v.places)*step > list.Dy() {
		rowWidth = v.list.RowWidth()
	}
	for i, button := range v.places {
		button.Rect = image.Rect(0, i*step, rowWidth, (i+1)*step-gap)
	}

	bar := v.bar.Rect.Inset(2 * gap)
	v.logGlass.Rect = image.Rect(whole.Min.X+chartRim, bar.Min.Y, column.Min.X-2*gap, bar.Max.Y)
	v.log.Rect = v.logGlass.Rect.Inset(padding - 1)
	for i, button := range v.buttons {
		button.Rect = faceCell(image.Rect(column.Min.X, bar.Min.Y, column.Max.X, bar.Max.Y), i/2, i%2, 2)
	}
}
