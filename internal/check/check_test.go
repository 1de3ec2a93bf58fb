package check_test

import (
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf8"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/internal/check"
	"github.com/fio-rpg/fio/internal/content"
)

// files is a game. In its text, «words» marks the place of a problem whose message has those words.
type files map[string]string

const (
	gameHead = "format: 1\ntitle: Test\nstart: maps/a.yaml\n"
	mapHead  = "format: 1\nsize: [30, 30]\nstart: [20, 20]\n"
	// sealed is a room without a door, whose inside runs from [3, 3] to [11, 11].
	sealed = "    rooms: [{at: [2, 2], size: [11, 11], walls: brick}]\n"
)

// oneMap returns a game of one map, given without its head.
func oneMap(text string) files { return files{"maps/a.yaml": mapHead + text} }

// onEnter returns a game whose one map has a few things, and runs some code.
func onEnter(code string) files {
	return oneMap(`levels:
  - objects:
      - {proto: guard, at: [15, 15], id: ida}
      - {proto: barrel, at: [15, 18], id: tub}
    on_enter: ` + code + "\n")
}

// mount returns the game over the kit, and the marked problems by place.
func (f files) mount() (*assets.FS, map[string]string) {
	game, marks := fstest.MapFS{"game.yaml": {Data: []byte(gameHead)}}, map[string]string{}
	mark := regexp.MustCompile(`«(.*?)»`)
	for name, text := range f {
		for at := mark.FindStringSubmatchIndex(text); at != nil && strings.HasSuffix(name, ".yaml"); at = mark.FindStringSubmatchIndex(text) {
			before := text[:at[0]]
			column := 1 + utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
			marks[fmt.Sprintf("g/%s:%d:%d", name, 1+strings.Count(before, "\n"), column)] = text[at[2]:at[3]]
			text = before + text[at[1]:]
		}
		game[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return assets.NewFS(assets.Mount{Name: "kit", FS: base.FS()}, assets.Mount{Name: "g", FS: game}), marks
}

// expect holds that the marked problems are found, and no others.
func (f files) expect(t *testing.T) {
	t.Helper()
	mounted, marks := f.mount()
	report, err := check.Game(t.Context(), mounted)
	if err != nil {
		t.Fatal(err)
	}
	for _, problem := range report.Problems {
		if words, marked := marks[problem.Place.String()]; !marked || !strings.Contains(problem.Message, words) {
			t.Errorf("unexpected: %v", problem)
			continue
		}
		delete(marks, problem.Place.String())
	}
	for at, words := range marks {
		t.Errorf("not found: %s: %s", at, words)
	}
}

func expectAll(t *testing.T, games map[string]files) {
	t.Helper()
	for name, game := range games {
		t.Run(name, func(t *testing.T) { game.expect(t) })
	}
}

func kitFile(t *testing.T, name string) string {
	t.Helper()
	data, err := fs.ReadFile(base.FS(), name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestNamesInCode(t *testing.T) {
	expectAll(t, map[string]files{
		"each sort": onEnter(`|
      give(«did you mean "knife"»"knfe")
      if has(«not of ` + "`kind: item`" + `»"barrel") and skill(«speech»"speach"):
        sound(«unknown sound»"nothing_at_all")
      say(«did you mean "ida"»"idda", "Hm.")
      after(5, «unknown timer»"flood")
      reveal(«no "world"»"mine")
      x = dead(«no object of the game»"nobody")`),
		"kinds": onEnter(`|
      talk(«has no "dialogue"»"ida")
      go(«has no "to"»"tub")
      open(«neither a door»"tub")
      attack(«not a living person»"tub")
      kill(«the player»"player")
      say("player", "Hm.")`),
		"quoted":   onEnter(`'give(''knife''); give(«unknown item»''zzz'')'`),
		"escaped":  onEnter(`"give(\"knife\")\nnote(\"\u00e9\"); give(«unknown item»\"zzz\")"`),
		"folded":   onEnter(">\n      give(\"knife\",\n      2); give(«unknown item»\"zzz\")"),
		"anchored": onEnter("&code |  # why\n      give(«unknown item»\"zzz\")"),
		"variables": onEnter(`|
      vars.met_ida = True
      vars.count += 1
      if vars.«did you mean "met_ida"»met_idaa or vars.count or vars.«never set»zzz:
        pass`),
		"quests": onEnter(`|
      quest("The dry well")
      quest(«second quest»"The Dry Well.")
      quest("Part 1"); quest("Part 2"); quest("Feed the cat"); quest("Feed the rat")
      complete(«did you mean "The dry well"»"The dry wel")
      x = started(«never begun»"Zzz") or done(«never ended»"Part 1") or done("The dry well")`),
		"across maps": {
			"game.yaml": gameHead + "timers: {late: 'unlock(\"safe\"); kill(«the game»\"zzz\")'}\n",
			"protos/p.yaml": `format: 1
objects:
  bell: {like: barrel, on_use: unlock(«of maps/a.yaml»"safe")}
dialogues:
  ida:
    hello: {say: Well., do: 'recruit(this); unlock("safe")'}
  twin:
    hello: {say: Well., replies: [{say: Open., if: day() > 1, do: unlock("safe")}]}
`,
			"maps/a.yaml": mapHead + `levels:
  - on_enter: x = dead("boss"); attack(«that one is on maps/b.yaml»"boss")
    exits: [{at: [5, 5], to: {map: b.yaml}}]
    objects:
      - {proto: guard, at: [9, 9], id: ida, dialogue: ida}
      - {proto: guard, at: [9, 12], dialogue: twin}
      - {proto: bell, at: [9, 15]}
`,
			"maps/b.yaml": mapHead + `levels:
  - on_enter: say("ida", "Dusty.")
    objects:
      - {proto: raider, at: [9, 9], id: boss}
      - {proto: guard, at: [9, 12], dialogue: twin}
      - {proto: bell, at: [9, 15]}
      - {proto: safe, at: [9, 18], id: safe}
`,
		},
	})
}

func TestDialogues(t *testing.T) {
	talk := func(lines string) files { return oneMap("levels: [{}]\ndialogues:\n  ida:\n" + lines) }
	expectAll(t, map[string]files{
		"one lost link": talk(`    hello: Well.
    after: More.
    «cannot be reached»secret: {say: Hush., replies: [{say: Why., go: after}]}
`),
		"a ring": talk(`    hello: {say: Well., replies: [{say: A., go: way}, Bye.]}
    way: {say: So., replies: [{say: B., go: ring}]}
    «cannot be left»ring: {say: So., replies: [{say: C., go: round}]}
    round: {say: So., replies: [{say: D., go: ring}]}
`),
		"replies that run out": talk("    hello: {say: Well., replies: [{say: A., go: hello, once: true}, {say: B., if: day() > 1, go: hello}]}\n"),
		"a slip is one mistake": talk(`    hello: {say: Well., replies: [{say: A., go: «did you mean "secret"»secrte}]}
    secret: Hush.
    «cannot be reached»other: Hm.
`),
	})
}

func TestGround(t *testing.T) {
	expectAll(t, map[string]files{
		"out of reach": oneMap("dialogues: {hi: {hello: Hi.}}\nlevels:\n  -\n" + sealed + `    exits: [{at: «exit cannot be reached»[5, 5], to: {at: [22, 22]}}, {at: «exit cannot»[0, 20], to: {at: [22, 22]}}]
    triggers: [{at: «trigger cannot be reached»[6, 6], do: heal(1)}]
    objects:
      - «cannot be reached on foot»{proto: safe, at: [7, 7]}
      - «cannot be reached on foot»{proto: guard, at: [7, 9], dialogue: hi}
      - {proto: guard, at: [11, 9], dialogue: hi}
      - {proto: guard, at: [8, 5], dialogue: hi, wander: 3}
      - {proto: guard, at: [5, 9]}
      - {proto: barrel, at: [9, 7]}
`),
		"doors, people and things that go": oneMap(`levels:
  - rooms: [{at: [2, 2], size: [11, 11], walls: brick, doors: [{at: [5, 10], locked: true}]}]
    objects:
      - {proto: guard, at: [7, 12]}
      - {proto: barrel, at: [7, 12], if: day() < 2}
      - {proto: safe, at: [7, 7]}
`),
		"an arrival opens a room": oneMap("levels:\n  -\n" + sealed + "    objects: [{proto: safe, at: [7, 7]}, {proto: hatch, at: [22, 22], to: {at: [5, 5]}}]\n"),
		"in walls": {"maps/a.yaml": "format: 1\nsize: [30, 30]\nstart: «the start, hex [12, 7], is inside»[12, 7]\nlevels:\n  -\n" + sealed + `    exits: [{at: [20, 20], to: {at: «the arrival»[2, 7]}}, {at: [22, 20], to: {at: «outermost»[0, 7]}}]
    objects:
      - «is inside»{proto: guard, at: [7, 2]}
      - «is inside»{proto: safe, at: [7, 12]}
`},
		"no start": {"maps/a.yaml": "«has no `start`»format: 1\nsize: [24, 24]\nlevels:\n  -\n" + sealed},
		"keys": oneMap(`objects: {iron_key: {like: knife}, tin_key: {like: knife}, gift: {like: knife}}
levels:
  - on_enter: give("gift")
    objects:
      - «"iron_key", is nowhere»{proto: safe, at: [7, 7], key: iron_key}
      - {proto: safe, at: [7, 10], key: tin_key}
      - {proto: safe, at: [7, 13], key: gift, contents: [tin_key]}
`),
		"orphans": {
			"maps/a.yaml":      mapHead + "levels:\n  - {}\n  - «level \"attic\"»name: attic\n",
			"maps/b.yaml":      mapHead + "levels: [{}]\n",
			"elsewhere/c.yaml": "«nothing leads to this map»" + mapHead + "levels: [{exits: [{at: [5, 5], to: {map: maps/b.yaml}}]}]\n",
			"notes.yaml":       "these: are not a map\n",
		},
		"the world": {
			"game.yaml":   gameHead + "world:\n  legend: {d: dirt}\n  grid: |\n    dd\n  places: {b: {at: [0, 0], map: «nothing leads to the world»maps/b.yaml}}\n",
			"maps/a.yaml": mapHead + "levels: [{}]\n",
			"maps/b.yaml": mapHead + "levels: [{}]\n",
		},
	})
}

func TestFigures(t *testing.T) {
	pose := kitFile(t, "kit/props/lantern.frm")
	figure := func(mark string, poses ...string) files {
		game := oneMap("levels: [{}]\n")
		game["protos/p.yaml"] = "format: 1\nobjects:\n  imp: {kind: person, poses: " + mark + "imp}\n"
		for _, name := range poses {
			game["imp/"+name+".frm"] = pose
		}
		return game
	}
	torn := figure("«the pose hit cannot be read»", "stand")
	torn["imp/hit.frm"] = "not art"
	expectAll(t, map[string]files{
		"only standing": figure("", "stand"),
		"no rising":     figure("«needs get_up»", "stand", "attack", "fall"),
		"acted out":     figure("", "stand", "fall", "die"),
		"no corpse":     figure("«needs corpse»", "stand", "attack", "die"),
		"no stance":     figure("«needs spear_stand»", "stand", "spear_attack", "spear_walk"),
		"misspelt":      figure(`«did you mean "get_up"»`, "stand", "fall", "getup"),
		"unreadable":    torn,
	})
}

func TestOneMistakeNeitherHidesNorBreedsOthers(t *testing.T) {
	cellar := mapHead + "levels: [{on_enter: 'x = vars.seen and dead(\"ida\") and started(\"Rats\")'}]\n"
	expectAll(t, map[string]files{
		"all at once": {
			"game.yaml":     gameHead + "«unknown key»colour: red\n",
			"protos/p.yaml": "format: 1\nobjects:\n  unused: {art: «did you mean \"kit/props/lantern.frm\"»kit/props/lanturn.frm}\n",
			"maps/a.yaml": mapHead + "levels:\n  - on_enter: x = vars.«never set»zzz\n" + sealed + `    exits:
      - {at: «cannot be reached»[5, 5], to: {at: [22, 22]}}
      - {at: [25, 5], to: {map: «cannot use»nowhere.yaml}}
    objects:
      - {proto: «did you mean "barrel"»barel, at: [15, 15], id: tub}
      - {proto: barrel, at: «off the map»[99, 15], «did you mean "facing"»facng: 2}
      - {proto: barrel, at: [17, 15], frame: «whole number»x, «repeated»at: [1, 1]}
      - {proto: guard, at: [19, 15], dialogue: «unknown dialogue»ida, id: ida, on_use: 'say("tub", "Hm."); talk("ida")'}
      - {proto: guard, at: [21, 15], on_use: «unknown name»gve("knife")}
      - «is inside»{proto: guard, at: [7, 2]}
`,
		},
		"a map that is not YAML": {
			"maps/a.yaml":      mapHead + "levels: [{exits: [{at: [5, 5], to: {map: hall.yaml}}]}]\n",
			"maps/hall.yaml":   mapHead + "name: a«needs quotes»: b\nlevels: [{on_enter: 'vars.seen = 1; quest(\"Rats\")', objects: [{id: ida, to: {map: cellar.yaml}}]}]\n",
			"maps/cellar.yaml": cellar,
		},
		"code that does not compile": {
			"maps/a.yaml":      mapHead + "levels: [{on_enter: 'vars.seen = 1; quest(\"Rats\"); «unknown name»zzz()', objects: [{proto: guard, id: ida, at: [9, 9], to: {map: cellar.yaml}}]}]\n",
			"maps/cellar.yaml": cellar,
		},
		"a misspelt map": {
			"maps/a.yaml":      mapHead + "levels: [{exits: [{at: [5, 5], to: {map: «did you mean \"cellar.yaml\"»celar.yaml}}]}]\n",
			"maps/cellar.yaml": mapHead + "levels: [{}]\n",
		},
		"a misplaced door":  oneMap("levels:\n  - rooms: [{at: [2, 2], size: [11, 11], walls: brick, doors: [«no wall»[5, 5]]}]\n    objects: [{proto: safe, at: [7, 7]}]\n"),
		"a misspelt ladder": oneMap("levels:\n  - objects: [{proto: «unknown proto»lader, at: [7, 7], to: {level: 1, at: [5, 5]}}]\n  - {}\n"),
		"a misspelt key": oneMap(`objects: {iron_key: {like: knife}}
levels: [{objects: [{proto: safe, at: [7, 7], key: iron_key}, {proto: safe, at: [9, 9], contents: [«unknown proto»iron_kye]}]}]
`),
		"a mistake that two maps share": {
			"protos/p.yaml": "format: 1\nobjects: {tub: {like: «unknown proto»zzzzzz}}\n",
			"maps/a.yaml":   mapHead + "objects: {aaa: {like: barrel}}\nlevels: [{objects: [{proto: tub, at: [5, 5], to: {map: b.yaml}}]}]\n",
			"maps/b.yaml":   mapHead + "levels: [{objects: [{proto: tub, at: [5, 5]}]}]\n",
		},
		"a definition that leans on its map": {
			"protos/p.yaml": "format: 1\nobjects: {ida: {like: guard, dialogue: local}}\n",
			"maps/a.yaml":   mapHead + "dialogues: {local: {hello: Hi.}}\nlevels: [{objects: [{proto: ida, at: [5, 5]}]}]\n",
		},
	})
}

// Every third word of a small game is spoilt in turn.
func TestWhateverTheGameRefusesIsReported(t *testing.T) {
	sound := files{
		"game.yaml":     gameHead + "timers: {late: heal(1)}\n",
		"protos/p.yaml": "format: 1\ndialogues: {hi: {hello: {say: Hi., replies: [{say: Bye., go: end}]}, end: Bye.}}\n",
		"maps/a.yaml": mapHead + `levels:
  - rooms: [{at: [2, 2], size: [8, 8], walls: brick, doors: [{at: [4, 7], key: knife}]}]
    scatter: [{protos: [knife], count: 1}]
    objects: [{proto: barrel, at: [5, 5], id: tub, dialogue: hi, to: {map: a.yaml, level: 0, at: [20, 20]}}]
`,
	}
	sound.expect(t)
	refusals := 0
	for _, name := range slices.Sorted(maps.Keys(sound)) {
		for i, word := range regexp.MustCompile(`[\w./]+`).FindAllStringIndex(sound[name], -1) {
			if i%3 != 0 {
				continue
			}
			spoilt := maps.Clone(sound)
			spoilt[name] = sound[name][:word[0]] + "9999" + sound[name][word[1]:]
			mounted, _ := spoilt.mount()
			report, err := check.Game(t.Context(), mounted)
			if err != nil {
				t.Fatal(err)
			}
			game, refusal := content.OpenGame(mounted)
			if refusal == nil {
				_, refusal = game.LoadMap(game.Start)
			}
			if refusal == nil {
				continue
			}
			refusals++
			for line := range strings.SplitSeq(refusal.Error(), "\n") {
				if !strings.Contains(fmt.Sprint(report.Problems), line) {
					t.Errorf("the game says %s\nand the check %v", line, report.Problems)
				}
			}
		}
	}
	if refusals < 20 {
		t.Errorf("only %d games were refused", refusals)
	}
}

// problems returns a line for each.
func (f files) problems(t *testing.T) string {
	t.Helper()
	mounted, _ := f.mount()
	report, err := check.Game(t.Context(), mounted)
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, problem := range report.Problems {
		lines = append(lines, problem.String())
	}
	return strings.Join(lines, "\n")
}
