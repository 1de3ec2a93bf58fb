package pro_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"testing"

	"github.com/fio-rpg/fio/formats/pro"
	"github.com/fio-rpg/fio/internal/corpus"
)

func encode(t testing.TB, f *pro.File) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := pro.Encode(&out, f); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// samples are prototypes by their length in bytes.
func samples() map[int]*pro.File {
	return map[int]*pro.File{
		129: {PID: 1, Subtype: pro.Armor, Words: make([]int32, 18)},
		122: {PID: 2, Subtype: pro.Weapon, Words: make([]int32, 16), WeaponSound: 'A'},
		81:  {PID: 3, Subtype: pro.Ammo, Words: make([]int32, 6)},
		412: {PID: 0x01000001, Words: make([]int32, 95)},
		49:  {PID: 0x02000001, Subtype: pro.Elevator, Words: []int32{1, 2}},
		45:  {PID: 0x02000002, Subtype: pro.LadderUp, Words: []int32{-1}},
		36:  {PID: 0x03000001},
		28:  {PID: 0x04000001},
	}
}

func TestLengthsAndCuts(t *testing.T) {
	for length, f := range samples() {
		data := encode(t, f)
		if _, err := pro.Decode(bytes.NewReader(data)); err != nil || len(data) != length {
			t.Errorf("%v: %d bytes, want %d; error %v", f.PID, len(data), length, err)
		}
		for cut := range data {
			if _, err := pro.Decode(bytes.NewReader(data[:cut])); !errors.Is(err, io.ErrUnexpectedEOF) {
				t.Fatalf("%v cut at %d: %v", f.PID, cut, err)
			}
		}
	}
	if pro.Encode(io.Discard, &pro.File{PID: 1}) == nil {
		t.Error("armour without its words was written")
	}
}

func TestCorpus(t *testing.T) {
	for _, path := range corpus.Files(t, "*.pro") {
		data := corpus.Read(t, path)
		f, err := pro.Decode(bytes.NewReader(data))
		if err != nil || f.Trailing != nil || int(f.Message) != 100*f.PID.Number() || !bytes.Equal(encode(t, f), data) {
			t.Errorf("%s: got %+v, %v", path, f, err)
		}
	}
}

func TestSuffix(t *testing.T) {
	for fid, want := range map[pro.FID]string{
		0x0100000C: "aa.frm", 0x0100500C: "ha.frm", 0x01390030: "rj.frm", 0x010D1000: "de.frm", 0x01124000: "gm.frm",
		0x01125000: "as.frm", 0x31140000: "ba.fr2", 0x01250000: "cj.frm", 0x012F7000: "jl.frm", 0x01260000: "", 0x01400000: "na.frm",
	} {
		if got := fid.Suffix(); got != want {
			t.Errorf("%#x has the suffix %q, want %q", fid, got, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, sample := range samples() {
		f.Add(encode(f, sample))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if file, err := pro.Decode(bytes.NewReader(data)); err == nil && !bytes.Equal(encode(t, file), data) {
			t.Error("the bytes changed")
		}
	})
}

func ExampleDecode() {
	var data bytes.Buffer
	_ = pro.Encode(&data, &pro.File{PID: 0x03000014, Message: 2000, FID: 0x03000324})

	wall, err := pro.Decode(&data)
	if err != nil {
		panic(err)
	}
	fmt.Println(wall.PID.Type().Dir(), wall.PID.Number(), wall.FID.Index())
	// Output: walls 20 804
}
