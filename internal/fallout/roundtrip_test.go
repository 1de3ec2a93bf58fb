package fallout

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"

	"gopkg.in/yaml.v3"

	"github.com/fio-rpg/fio/formats/fomap"
	"github.com/fio-rpg/fio/formats/pro"
)

func encode(t testing.TB, f *fomap.File) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := fomap.Encode(&out, f); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// noise makes maps whose every free word is likely to be odd.
type noise struct{ *rand.Rand }

func (n noise) word() int32 {
	choices := []int32{0, 0, 1, -1, -2, 2, unwritten, fullLight, lockedBit, n.Int32N(40000), n.Int32N(40000) | 1<<29, int32(n.Uint32())}
	return choices[n.IntN(len(choices))]
}

func (n noise) fill(words []int32) []int32 {
	for i := range words {
		words[i] = n.word()
	}
	return words
}

func (n noise) sid() int32 { return n.Int32N(5)<<24 | n.Int32N(3) }

func (n noise) object(depth int) fomap.Object {
	shapes := []struct {
		pid   pro.PID
		extra int
	}{{1, 0}, {2, 1}, {3, 2}, {0x01000001, 10}, {0x02000001, 0}, {0x02000002, 1}, {0x02000003, 2}, {0x03000001, 0}, {0x0300026D, 0}, {0x04000001, 0}, {0x05000001, 0}, {0x05000010, 4}}
	shape := shapes[n.IntN(len(shapes))]
	l := leftover{}
	l.Extra = make([]int32, shape.extra)
	for _, word := range l.words() {
		*word.value = n.word()
	}
	o := l.Object
	o.PID, o.FID, o.Flags = shape.pid, pro.FID(n.Int32N(2)*n.word()), int32(n.Uint32())
	o.Hex, o.Rotation, o.SID = n.Int32N(5)-1, n.Int32N(6), []int32{-1, n.sid()}[n.IntN(2)]
	for depth < 3 && n.IntN(3) == 0 {
		o.Inventory = append(o.Inventory, fomap.Stack{Count: n.word(), Object: n.object(depth + 1)})
	}
	o.Capacity = max(o.Capacity, int32(len(o.Inventory)))
	return o
}

func (n noise) file() *fomap.File {
	f := &fomap.File{Version: 19 + n.Int32N(2), Globals: n.fill(make([]int32, n.IntN(3))), Locals: n.fill(make([]int32, n.IntN(3)))}
	for _, word := range headerWords(f) {
		*word.value = n.word()
	}
	for i := range n.IntN(len(f.Name) + 1) {
		f.Name[i] = "aZ.~#\"1 \x00\xff"[n.IntN(10)]
	}
	n.fill(f.Reserved[:n.IntN(3)])
	for i := range f.Scripts {
		list := &f.Scripts[i]
		for range n.IntN(20) {
			live, spare := fomap.NewSlot([]int32{n.sid(), n.word()}[n.IntN(2)]), fomap.NewSlot(n.sid())
			n.fill(live[1:])
			n.fill(spare[1:])
			list.Slots, list.Padding, list.Pointers = append(list.Slots, live), append(list.Padding, spare), append(list.Pointers, n.word())
		}
	}
	for i := range f.Elevations {
		elevation := &f.Elevations[i]
		if n.IntN(3) == 0 {
			elevation.Squares = emptySquares()
			n.fill(elevation.Squares[n.IntN(9000):][:150])
		}
		for range n.IntN(12) {
			elevation.Objects = append(elevation.Objects, n.object(0))
		}
	}
	return f
}

func TestRandomMapsMakeTheRoundTrip(t *testing.T) {
	const seeds = 150
	ambiguous := 0
	for seed := range uint64(seeds) {
		data := encode(t, noise{rand.New(rand.NewPCG(seed, 1))}.file())
		text, err := Import("yard.map", data, []fstest.MapFS{nil, install()}[seed%2])
		if err == nil {
			err = Verify(data, text)
		}
		if err != nil && strings.Contains(err.Error(), "read in two ways") {
			ambiguous++
		} else if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
	if ambiguous > seeds/5 {
		t.Errorf("%d maps were too ambiguous to try", ambiguous)
	}
}

func TestMessagesStayText(t *testing.T) {
	for stored, want := range map[string]string{
		"null": "null", "12": "12", `a: "b", #c \n`: `a: "b", #c \n`, "*a\x01": "*a\x01", "\xc4\xe2\xe5\xf0\xfc": "Дверь",
	} {
		data := encode(t, yard())
		text, err := Import("yard.map", data, fstest.MapFS{"TEXT/Russian/game/PRO_SCEN.MSG": {Data: []byte("{200}{}{" + stored + "}")}})
		var read struct {
			Objects map[string]struct{ Name yaml.Node }
		}
		if err != nil || yaml.Unmarshal(text, &read) != nil || Verify(data, text) != nil {
			t.Fatalf("%q: error %v in\n%s", stored, err, text)
		}
		if name := read.Objects[slug(want)].Name; name.Value != want || name.Tag != "!!str" {
			t.Errorf("%q became the %s %q", stored, name.Tag, name.Value)
		}
	}
}

func FuzzImport(f *testing.F) {
	small := yard()
	small.Elevations[0].Squares = nil
	f.Add(encode(f, small))
	f.Fuzz(func(t *testing.T, data []byte) {
		if text, err := Import("yard.map", data, nil); err == nil {
			if err := Verify(data, text); err != nil {
				t.Error(err)
			}
		}
	})
}

func FuzzExport(f *testing.F) {
	f.Add(yardYAML(f))
	f.Fuzz(func(t *testing.T, text string) {
		if data, err := Export("yard.yaml", strings.NewReader(text)); err == nil {
			if _, err := fomap.Decode(bytes.NewReader(data), nil); err != nil && !strings.Contains(err.Error(), "prototypes are needed") {
				t.Error(err)
			}
		}
	})
}
