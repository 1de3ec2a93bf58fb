package screens

import (
	"image"
	"slices"
	"testing"

	"github.com/fio-rpg/fio/internal/maptest"
)

func TestThePlanNamesOnlyWhatThePlayerKnows(t *testing.T) {
	shell, err := New(maptest.Game(t, map[string]string{"map.yaml": `
format: 1
size: [40, 40]
start: [20, 20]
dialogues: {chat: {hello: Morning.}}
levels:
  - name: street
    floor: dirt
    objects:
      - {proto: settler, name: Ann, id: ann, at: [22, 21], dialogue: chat}
      - {proto: settler, name: Bob, at: [26, 20], dialogue: chat}
      - {proto: hatch, name: trapdoor, id: down, at: [17, 20], to: {level: cellar, at: [10, 10]}}
  - name: cellar
    floor: dirt
    objects: [{proto: ladder, id: up, at: [12, 8], to: {level: street, at: [20, 20]}}]
`}), 1)
	if err != nil {
		t.Fatal(err)
	}
	p := player{shell, t}
	p.Resize(hd())
	p.KeepSavesIn(t.TempDir())
	p.NewGame()
	p.AwaitLoading()
	expect := func(want ...string) {
		t.Helper()
		var names []string
		for _, mark := range p.play.landmarks() {
			names = append(names, mark.name)
		}
		if !slices.Equal(names, want) {
			t.Fatalf("the plan names %q, want %q", names, want)
		}
	}
	use := func(id string) {
		p.click(id)
		p.wait(300)
	}
	expect("Trapdoor")
	use("ann")
	p.key("escape")
	expect("Ann", "Trapdoor")
	use("down")
	expect("To street")
	use("up")
	if err := p.Save("here"); err != nil {
		t.Fatal(err)
	}
	if err := p.Load("here"); err != nil {
		t.Fatal(err)
	}
	expect("Ann", "To cellar")
}

func TestLabelsInACrowdKeepApartAndTheRestShowUnderThePointer(t *testing.T) {
	p, page := atMenu(t, image.Pt(640, 480)), image.Rect(0, 0, 300, 200)
	var marks []landmark
	for i := range 20 {
		marks = append(marks, landmark{name: "Neighbour " + string(rune('A'+i)), at: image.Pt(20+i%5*12, 20+i/5*12)})
	}
	placeLabels(marks, p.theme.font, page, image.Pt(200, 150))
	labels, unplaced := planLabels{shell: p.Shell, marks: marks, page: page}, 0
	for i, mark := range marks {
		if !mark.box.In(page) || slices.ContainsFunc(marks[:i], func(other landmark) bool { return other.box.Overlaps(mark.box) }) {
			t.Errorf("%s is at %v", mark.name, mark.box)
		}
		if mark.box.Empty() {
			unplaced++
		}
		if p.moveTo(mark.at); labels.pointed() != &marks[i] {
			t.Errorf("pointing at %s gives %v", mark.name, labels.pointed())
		}
	}
	if unplaced == 0 || unplaced == len(marks) {
		t.Errorf("%d labels have no room", unplaced)
	}
}
