package screens

import (
	"cmp"
	"image"
	"image/color"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/scene"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

// fadeTicks is how long a level takes to come up out of black.
const fadeTicks = 18

// play is the screen of a game in progress.
type play struct {
	shell   *Shell
	world   *sim.World
	scene   *scene.Scene
	panel   *gamePanel
	face    *facePanel
	party   *partyBar
	tag     *nameTag
	veil    veil
	hearing hearing
	// overloaded is what the player was last told, and tookAt the tick of the last sound of an item.
	overloaded bool
	tookAt     int
	// described holds the levels whose description has been shown.
	described map[*sim.Stage]bool
	// asked holds the replies that have led on to another line, which are then shown dimmer.
	asked map[askedReply]bool
	// shrunk keeps the pictures of the badges, which are laid out again at every line of a conversation.
	shrunk map[*assets.Image]*assets.Image
	// hurried counts the ticks that the animation speed has added, of which lead
	// is the next in percent. hurrying marks such a tick.
	hurried, lead int
	hurrying      bool
	// mourned counts the ticks since the player died.
	mourned     int
	transcribed journalMark
}

func newPlay(s *Shell, world *sim.World) *play {
	p := &play{shell: s, world: world, tag: newNameTag(s), described: map[*sim.Stage]bool{}, asked: map[askedReply]bool{}}
	p.shrunk = map[*assets.Image]*assets.Image{}
	p.panel = newGamePanel(p)
	p.face, p.party = newFacePanel(p), newPartyBar(p)
	p.transcribed = markJournal(world)
	p.transcribePlace()
	p.tell("Click to walk, right click to look. " + settings.KeyTitle(s.Key(settings.Help)) + " lists the controls.")
	return p
}

func (*play) name() string { return "play" }
func (p *play) parts() []widgets.Component {
	return []widgets.Component{p.panel, p.party, p.face, p.tag}
}
func (p *play) pointer() *assets.Sprite { return p.panel.pointer() }

func (p *play) layOut() {
	s := p.shell
	p.face.layOut(s.area)
	p.party.layOut(s.area)
	p.panel.resize(image.Rect(0, 0, s.size.X, s.size.Y-faceHeight*s.ui.Scale), s.ui.Scale)
}

// enter shows the level that the player has arrived on. Whatever floated over
// the last one goes with its scene.
func (p *play) enter(next *scene.Scene) {
	stage := p.world.Stage()
	if p.scene = next; !p.shell.Scripted {
		p.veil.ticksLeft = fadeTicks
	}
	p.panel.mount(next, &p.veil)
	p.face.showPlace(stage)
	p.transcribeJournal()
	p.transcribePlace()
	p.face.update()
	p.hearing.enter(p.world)
	if text := stage.Level.Description; text != "" && !p.described[stage] {
		p.described[stage] = true
		p.tell(text)
	}
}

func (p *play) tick() {
	p.keepDifficulty()
	p.timeAction()
	for _, event := range p.world.Advance() {
		switch event.Kind {
		case sim.Entered:
			p.enter(p.shell.newScene(p.world))
			defer p.shell.autosaveOnArrival()
		case sim.Leaving:
			// The world now belongs to the loader, which starts after this tick's other events.
			defer p.shell.travel(p.world, *event.To)
		default:
			p.follow(event)
		}
	}
	p.scene.SetTime(time.Duration(p.world.Ticks()-p.hurried) * sim.Tick)
	p.veil.ticksLeft = max(p.veil.ticksLeft-1, 0)
	p.panel.tick()
	if p.world.Ticks()%listenTicks == 0 {
		p.hearing.listen(p.world)
	}
	p.mourn()
}

// follow shows and sounds what has happened on the level.
func (p *play) follow(event sim.Event) {
	switch event.Kind {
	case sim.Changed:
		p.scene.Refresh(event.Object)
	case sim.Looked:
		p.describe(event.Object)
	case sim.Stepped:
		p.soundStep(event.Object)
	case sim.Swung:
		p.soundSwing(event.Object)
	case sim.Learned, sim.Advanced:
		p.announce(event)
	case sim.Talked, sim.Spoke, sim.Sounded, sim.Narrated, sim.Faulted, sim.Received, sim.Gave:
		p.hearStory(event)
	case sim.FightBegan, sim.FightEnded, sim.TurnBegan, sim.Attacked, sim.Struck, sim.Missed, sim.Exploded,
		sim.Died, sim.Fled, sim.Reloaded, sim.Dosed, sim.Fumbled, sim.Shoved, sim.Shouted, sim.Refused:
		p.followFight(event)
	case sim.Botched:
		p.offerRetry(event.Skill)
	case sim.Locked:
		p.complain("It is locked.")
	case sim.Barred:
		p.complain(event.To.Barred)
	case sim.NoWay:
		p.complain("You cannot get there.")
	case sim.Obstructed:
		p.complain("Someone is standing in the doorway.")
	default:
		if text, refused := p.followItems(event); refused {
			p.complain(text)
		}
	}
}

func (p *play) describe(e ecs.Entity) {
	proto := p.world.Object(e).Proto
	if proto == nil {
		// It was picked up later in the same tick.
		return
	}
	name := p.nameOf(e)
	if proto.Description == "" {
		p.tell("You see: " + name + ".")
	} else {
		p.tellBy("[look] ", capitalised(name), proto.Description)
	}
	p.scene.Float(e, cmp.Or(proto.Description, capitalised(name)), paleAmber())
}

func (p *play) complain(text string) {
	p.sound(p.shell.theme.refuse, p.world.Player())
	p.scene.Float(p.world.Actor(), text, salmon())
	p.shell.Transcript.Text("[floating] ", text)
}

func (p *play) nameOf(e ecs.Entity) string {
	o := p.world.Object(e)
	switch {
	case o.Proto == nil:
		return ""
	case o.ID == content.PlayerID:
		return "you"
	}
	return o.Proto.Name
}

func capitalised(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// veil fades a level in.
type veil struct {
	widgets.Node
	ticksLeft int
}

func (v *veil) Paint(c widgets.Canvas) {
	if v.ticksLeft > 0 {
		c.Draw(widgets.Fill(c.View(), color.NRGBA{A: uint8(0xFF * v.ticksLeft / fadeTicks)}))
	}
}

// nameTag names what the pointer is on. It is never hit.
type nameTag struct {
	widgets.Node
	shell *Shell
	label *widgets.Label
}

func newNameTag(s *Shell) *nameTag {
	tag := &nameTag{shell: s, label: s.theme.newLabel("", paleAmber(), widgets.AlignCenter)}
	s.inInterface(tag, "name tag", zorder.Overlay)
	return tag
}

func (t *nameTag) Paint(c widgets.Canvas) {
	const widest, cursorHeight = 220, 28
	s := t.shell
	s.play.panel.paintWalkCost(c)
	_, present := s.router.Pointer()
	if t.label.Text == "" || !present || s.dialog != nil || s.play.panel.aim.verb != sim.Attack && s.play.scene.FloatsOver(s.play.panel.aim.subject) {
		return
	}
	at, padding := s.uiPointer(), image.Pt(5, 2)
	size := t.label.Measure(widest).Add(padding.Mul(2))
	// Above the cursor it would hide the thing.
	foot := at.Add(image.Pt(0, cursorHeight+size.Y))
	box := widgets.Place(size, image.Rectangle{Min: foot, Max: foot}, s.area.Inset(1))
	s.theme.tag.Draw(c, box)
	t.label.Rect = image.Rectangle{Min: box.Min.Add(padding), Max: box.Max.Sub(padding)}
	t.label.Paint(c)
}

// hurry gives the world the ticks beyond the clock's that the animation speed asks for.
func (s *Shell) hurry() {
	p, playing := s.screen.(*play)
	if !playing || s.dialog != nil {
		return
	}
	for p.lead += s.Settings.Speed*p.fightPace() - settings.NormalSpeed; p.lead >= settings.NormalSpeed; p.lead -= settings.NormalSpeed {
		if s.screen == screen(p) && s.dialog == nil {
			p.hurried, p.hurrying = p.hurried+1, true
			p.tick()
			p.hurrying = false
		}
	}
}

// keepDifficulty hands the setting to the world, as a command like any other.
func (p *play) keepDifficulty() {
	if chosen := p.shell.Settings.Difficulty; chosen != p.world.Sheet(p.world.Player()).Difficulty {
		p.world.Order(sim.Command{Verb: sim.SetDifficulty, Count: int(chosen)})
	}
}
