package check_test

import (
	"strings"
	"testing"
)

func TestANewcomersSlipsSayWhatToDo(t *testing.T) {
	line := func(text string) files {
		return oneMap("levels: [{}]\ndialogues:\n  ida:\n    hello:\n      " + text + "\n")
	}
	reply := func(text string) files { return line("say: Well.\n      replies:\n        - " + text) }
	object := func(text string) files {
		return oneMap("levels:\n  - objects:\n      - at: [5, 5]\n        " + text + "\n")
	}
	expectAll(t, map[string]files{
		"colon":               line("say: Listen«needs quotes»: nobody goes in."),
		"colon at the end":    line("say: It reads«needs quotes»:\n      do: heal(1)"),
		"colon in a reply":    reply("«needs quotes»Listen: I must go in."),
		"colon in braces":     reply("{say: Listen«needs quotes»: no.}"),
		"hash":                line("say: Try room «starts a comment»#4 first."),
		"hash in braces":      reply("{say: Room «needs quotes»#4.}"),
		"hash in code":        onEnter(`note(«under a "|"»"Room #4")`),
		"a true comment":      line("say: Well # she is wary"),
		"comma":               reply(`{say: «put quotes round "Well, well, well."»Well, well, well., once: true}`),
		"comma in code":       reply(`{say: Here., if: «put quotes round»has("scrip", 10)}`),
		"comma before text":   reply(`{say: Here., do: quest("Rats"«needs single quotes», "Go down.")}`),
		"question":            reply(`{say: Who are you«with a "?"»?, once: true}`),
		"hex":                 oneMap("levels: [{objects: [{proto: barrel, at: «in brackets»4, 7}]}]\n"),
		"code from a quote":   reply("say: Hm.\n          if: «starts with a quote»\"a\" == this"),
		"words from a quote":  line(`say: «starts with a quote»"Go," she says.`),
		"apostrophe":          line(`say: «apostrophe»'I don't know.'`),
		"asterisk":            line("say: «needs quotes»*sighs* Fine."),
		"bracket":             reply("«needs quotes»[Lie] I am expected."),
		"curly in code":       onEnter("give(«straight quotes»“knife”)"),
		"curly round text":    line("say: «curly quotes»“Listen: no.”"),
		"curly round a name":  object("proto: «curly quotes»“barrel”"),
		"curly as speech":     line("say: “Go,” she says. It’s late."),
		"= for ==":            reply(`{say: Hm., if: day() «write "=="»= 1}`),
		"= for == in a block": onEnter("|\n      if day() «write \"==\"»= 1:\n        heal(1)"),
		"== for =":            onEnter(`vars.a = 1; vars.a «only compares»== 2`),
		"true":                onEnter(`vars.a = «did you mean "True"»true`),
		"&&":                  reply(`{say: Hm., if: day() «"and"»&& hour()}`),
		"!":                   reply("say: Hm.\n          if: «\"not\"»!vars.a"),
		"no brackets":         onEnter("«without brackets»end_game"),
		"no quotes":           onEnter("give(«text needs quotes»revolver)"),
		"no bar":              onEnter("\n      heal(1)\n      hurt«under a \"|\"»(1)"),
		"no space":            object("«space after the colon»proto:barrel\n        id: tub"),
		"tab":                 oneMap("levels:\n«not tabs»\t- {}\n"),
		"tab in code":         onEnter("|\n      if day():\n      \theal(1)"),
		"backslashes":         object(`art: KIT\Props\Lantern.FRM`),
		"a bad escape":        object(`art: "kit«write paths with "/"»\props\lantern.frm"`),
		"a silent escape":     object(`art: «write paths with "/"»"art\tree.png"`),
		"no and 1.10":         oneMap("name: 1.10\ndialogues: {no: {1.1: {say: no, replies: [{say: yes, go: 1.10}]}, 1.10: off}}\nlevels: [{}]\n"),
	})
}

func TestTheUnboundedIsRefused(t *testing.T) {
	many := func(word string) string { return strings.Repeat(", "+word, 99) }
	bomb := "[&c {proto: knife, contents: [&b {proto: knife, contents: [&a {proto: knife}" + many("*a") + "]}" + many("*b") + "]}" + many("*c") + "]"
	for want, game := range map[string]files{
		"limit of 250000 mappings": oneMap("levels: [{objects: [{proto: safe, at: [5, 5], contents: " + bomb + "}]}]\n"),
		"placed inside itself":     oneMap("levels: [{}]\nprefabs: {a: {place: [{prefab: b, at: [0, 0]}]}, b: {place: [{prefab: a, at: [0, 0]}]}}\n"),
		"from 3 to 1000":           {"maps/a.yaml": "format: 1\nsize: [100000, 1000]\nlevels: [{}]\n"},
		"limit of 500000 things": oneMap("levels: [{place: [{prefab: c, at: [0, 0]}]}]\nprefabs:\n  a: {lights: [&l {at: [1, 1], radius: 0}" + many("*l") + "]}\n" +
			"  b: {place: [&a {prefab: a, at: [0, 0]}" + many("*a") + "]}\n  c: {place: [&b {prefab: b, at: [0, 0]}" + many("*b") + "]}\n"),
	} {
		if got := game.problems(t); !strings.Contains(got, want) || strings.Contains(got, "\n") {
			t.Errorf("got %.400s, want %s alone", got, want)
		}
	}
}

func TestFilesThatArePassedOverAreNamed(t *testing.T) {
	const keg = "format: 1\nobjects:\n  keg: {like: barrel}\n"
	with := func(more files) files {
		more["maps/a.yaml"] = mapHead + "levels: [{}]\n"
		return more
	}
	expectAll(t, map[string]files{
		"beside game.yaml": with(files{"kegs.yaml": "«folder protos»" + keg, "notes.yaml": "objects: [keg]\n"}),
		"twice":            with(files{"protos/a.yaml": keg, "protos/b.yaml": strings.Replace(keg, "keg", "«first in a.yaml:3»keg", 1)}),
		"notes":            with(files{"protos/README.txt": "Things go here.\n"}),
		"a JPEG":           {"art/Idol.JPG": "", "maps/a.yaml": mapHead + "levels: [{objects: [{proto: «export art/Idol.JPG as a PNG»idol, at: [3, 3]}]}]\n"},
	})
	if got := with(files{"protos/kegs.yaml.txt": keg}).problems(t); !strings.Contains(got, "kegs.yaml.txt:1:1: this file is not read") {
		t.Errorf("got %q", got)
	}
}
