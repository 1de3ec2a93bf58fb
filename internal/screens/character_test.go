package screens

import (
	"image"
	"slices"
	"testing"

	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/widgets"
)

func TestCharacterScreensAreSteady(t *testing.T) {
	p := atMenu(t, image.Pt(640, 435))
	for _, button := range []string{"new", "edit", "start", "character"} {
		p.click(button)
		if p.AwaitLoading(); button == "start" {
			continue
		}
		p.moveTo(p.find("luck"))
		p.frame()
		allocations := testing.AllocsPerRun(10, func() {
			p.Tick()
			if _, err := p.Paint(); err != nil {
				t.Fatal(err)
			}
		})
		if allocations != 0 {
			t.Errorf("%v allocations a frame on the %s screen", allocations, p.State().Screen)
		}
	}
}

func TestEverythingPointedAtIsExplainedInFull(t *testing.T) {
	p := atMenu(t, image.Pt(640, 435))
	m, err := p.FirstMap()
	if err != nil {
		t.Fatal(err)
	}
	c := newCreation(p.Shell, &m.Roster, m.Roster.Characters[0], nil)
	p.showPrelude("create", &c.folio)
	fits := func(title string) {
		t.Helper()
		card := c.cardText
		if c.cardTitle.Text != title || card.Text == "" || card.Measure(card.Rect.Dx()).Y > card.Rect.Dy() {
			t.Errorf("for %s the card says %q: %q", title, c.cardTitle.Text, card.Text)
		}
	}
	for v := range rules.Values() {
		if v.IsStat() || c.entries[v] != nil {
			p.moveTo(p.find(v.String()))
			fits(valueTitle(v))
		}
	}
	for _, trait := range m.Roster.Traits {
		p.moveTo(p.find(trait.Key))
		fits(trait.Name)
	}
	for _, perk := range m.Roster.Perks {
		c.explain(perk.Name, perkMeaning(perk))
		fits(perk.Name)
	}
}

func TestTakingBackARaiseTakesBackThePerkThatNeededIt(t *testing.T) {
	p := playing(t, hd())
	sheet := p.play.world.Sheet(p.play.world.Player())
	sheet.Gain(rules.ExperienceFor(3))
	p.key("c")
	for range 40 - sheet.Get(rules.Lockpick) {
		p.click("lockpick_up")
	}
	p.Send(widgets.Event{Kind: widgets.Wheel, Frame: p.find("feats"), Notches: -20})
	p.click("hinge_and_spring")
	p.click("lockpick_down")
	p.Send(widgets.Event{Kind: widgets.Wheel, Frame: p.find("feats"), Notches: 20})
	p.click("good_knots")
	p.key("escape")
	if sheet.Get(rules.Lockpick) != 39 || !slices.EqualFunc(sheet.Perks, []string{"good_knots"}, func(f rules.Feat, key string) bool { return f.Key == key }) {
		t.Errorf("the sheet is %+v", sheet)
	}
}
