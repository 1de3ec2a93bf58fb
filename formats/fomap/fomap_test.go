package fomap_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"testing"

	"github.com/fio-rpg/fio/formats/fomap"
	"github.com/fio-rpg/fio/formats/pro"
	"github.com/fio-rpg/fio/internal/corpus"
)

func encode(t testing.TB, f *fomap.File) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := fomap.Encode(&out, f); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func sample() *fomap.File {
	f := &fomap.File{Version: 20, Globals: []int32{7}, NoLocals: -3}
	f.Scripts[1] = fomap.ScriptList{Slots: []fomap.Slot{fomap.NewSlot(1 << 24)}, Padding: []fomap.Slot{fomap.NewSlot(2 << 24)}}
	gun := fomap.Object{PID: 8, Hex: -1, SID: -1, Extra: []int32{12, 29}}
	f.Elevations[1].Objects = []fomap.Object{
		{PID: 0x02000002, Hex: 5, SID: -1, Extra: []int32{1}},
		{PID: 42, Hex: 9, SID: -1, Capacity: 10, Inventory: []fomap.Stack{{Count: 2, Object: gun}}},
	}
	return f
}

func gzipped(data []byte) io.Reader {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = w.Write(data)
	_ = w.Close()
	return &out
}

func TestGzip(t *testing.T) {
	data := encode(t, sample())
	if f, err := fomap.Decode(gzipped(data), nil); err != nil || !bytes.Equal(encode(t, f), data) {
		t.Errorf("the bytes changed; error %v", err)
	}
	if _, err := fomap.Decode(gzipped(make([]byte, fomap.MaxBytes+1)), nil); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("a bomb gave %v", err)
	}
}

func TestCuts(t *testing.T) {
	data := encode(t, sample())
	for cut := range data {
		subtypes := func(pid pro.PID) (int32, bool) { return pro.Weapon, pid == 8 }
		if _, err := fomap.Decode(bytes.NewReader(data[:cut]), subtypes); !errors.Is(err, io.ErrUnexpectedEOF) || !strings.HasPrefix(err.Error(), "offset ") {
			t.Fatalf("cut at %d: %v", cut, err)
		}
	}
}

func TestEncodeRefusesWhatCannotBeRead(t *testing.T) {
	for name, spoil := range map[string]func(*fomap.File){
		"version": func(f *fomap.File) { f.Version = 21 },
		"hex":     func(f *fomap.File) { f.Elevations[1].Objects[0].Hex = 40000 },
		"length":  func(f *fomap.File) { f.Elevations[1].Objects[0].PID = 0x03000001 },
		"slot":    func(f *fomap.File) { f.Scripts[1].Slots[0][0] = 0 },
	} {
		f := sample()
		if spoil(f); fomap.Encode(io.Discard, f) == nil {
			t.Errorf("a wrong %s was written", name)
		}
	}
}

func carried(o fomap.Object) (count int) {
	for _, stack := range o.Inventory {
		count += 1 + carried(stack.Object)
	}
	return count
}

// summary is a row of expected-maps.tsv after its path.
func summary(f *fomap.File) string {
	var present, objects []string
	inventory, scripts, tiles := 0, 0, [2]int{}
	for i, elevation := range f.Elevations {
		objects = append(objects, strconv.Itoa(len(elevation.Objects)))
		for _, o := range elevation.Objects {
			inventory += carried(o)
		}
		if elevation.Squares == nil {
			continue
		}
		present = append(present, strconv.Itoa(i))
		for _, square := range elevation.Squares {
			for layer := range tiles {
				if square>>(16*layer)&0xFFF != fomap.NoTile {
					tiles[layer]++
				}
			}
		}
	}
	for _, list := range f.Scripts {
		scripts += len(list.Slots)
	}
	return fmt.Sprintf("%d\t%s\t%s\t%d\t%d\t%d\t%d", f.Version, strings.Join(present, ","), strings.Join(objects, ","), inventory, scripts, tiles[0], tiles[1])
}

func TestCorpus(t *testing.T) {
	expected := string(corpus.Read(t, "expected-maps.tsv"))
	for _, path := range corpus.Files(t, "*.map") {
		data := corpus.Read(t, path)
		f, err := fomap.Decode(bytes.NewReader(data), nil)
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		if row := strings.TrimPrefix(path, "install/") + "\t" + summary(f) + "\n"; !strings.Contains(expected, row) {
			t.Errorf("unexpected row %q", row)
		}
		if !bytes.Equal(encode(t, f), data) {
			t.Errorf("%s: the bytes changed", path)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(encode(f, sample()))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := fomap.Decode(bytes.NewReader(data), nil)
		if err != nil && !strings.HasPrefix(err.Error(), "offset ") {
			t.Errorf("no offset in %v", err)
		}
		if err == nil && data[0] == 0 && !bytes.Equal(encode(t, file), data) {
			t.Error("the bytes changed")
		}
	})
}

func ExampleDecode() {
	made := &fomap.File{Version: 20}
	made.Elevations[0].Objects = []fomap.Object{{PID: 0x02000002, Hex: 20100, SID: -1, Extra: []int32{1}}}
	var data bytes.Buffer
	_ = fomap.Encode(&data, made)

	// With no prototypes at hand, the length of the door's record is inferred.
	file, err := fomap.Decode(&data, nil)
	if err != nil {
		panic(err)
	}
	door := file.Elevations[0].Objects[0]
	fmt.Println(door.Hex%fomap.Side, door.Hex/fomap.Side, door.Extra)
	// Output: 100 100 [1]
}
