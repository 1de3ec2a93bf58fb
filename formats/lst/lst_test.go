package lst_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/fio-rpg/fio/formats/lst"
	"github.com/fio-rpg/fio/internal/corpus"
)

func ExampleDecode() {
	list, err := lst.Decode(strings.NewReader("grass.frm ; green\r\n\r\nsand.frm"))
	if err != nil {
		panic(err)
	}
	fmt.Println(list.Art(2))
	// Output: sand.frm true
}

// decode also checks that the list encodes to the same bytes.
func decode(t *testing.T, data string) *lst.List {
	t.Helper()
	list, err := lst.Decode(strings.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	var again bytes.Buffer
	if err := lst.Encode(&again, list); err != nil || again.String() != data {
		t.Fatalf("encoding changed the list: %v", err)
	}
	return list
}

func TestLines(t *testing.T) {
	list := decode(t, "\uFEFFdog,16,1\nhmwarr, 3x\r\ncat\n\nmuchtoolongname.frm\ngate.int ; A gate # local_vars=4\nbox.int ; local_vars=2")
	for want, got := range map[string]string{
		"{dog 16 true} true":       fmt.Sprint(list.Critter(0)),
		"{hmwarr 3 false} true":    fmt.Sprint(list.Critter(1)),
		"{cat 1 true} true":        fmt.Sprint(list.Critter(2)),
		"{ 0 false} false":         fmt.Sprint(list.Critter(3)),
		"{gate.int A gate 4} true": fmt.Sprint(list.Script(5)),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	art, _ := list.Art(4)
	proto, _ := list.Proto(3)
	script, _ := list.Script(6)
	if _, ok := list.Proto(0); ok || art != "muchtoolongn" || proto != "cat" || script.LocalVars != 0 {
		t.Error(ok, art, proto, script)
	}
}

func TestEncodeKeepsTheNumbering(t *testing.T) {
	var out bytes.Buffer
	if err := lst.Encode(&out, &lst.List{Lines: []string{"a", "b\n", ""}}); err != nil || out.String() != "a\r\nb\n\r\n" {
		t.Errorf("%q, %v", &out, err)
	}
	if lst.Encode(io.Discard, &lst.List{Lines: []string{"a\nb"}}) == nil {
		t.Error("two lines passed for one")
	}
}

func TestCorpus(t *testing.T) {
	for _, want := range corpus.ExpectedArt(t, "lst") {
		list, hash := decode(t, string(corpus.Read(t, want.Path))), sha256.New()
		for i := range list.Lines {
			fmt.Fprintln(hash, list.Name(i))
		}
		if fmt.Sprint(len(list.Lines)) != want.A || fmt.Sprintf("%x", hash.Sum(nil)) != want.SHA256 {
			t.Errorf("%s differs", want.Path)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add("dog,16,1\r\n\ngate.int ; x # local_vars=4\n\x1A")
	f.Fuzz(func(t *testing.T, data string) {
		list := decode(t, data)
		for i := range list.Lines {
			critter, _ := list.Critter(i)
			script, _ := list.Script(i)
			if name := list.Name(i); !strings.HasPrefix(name, critter.Stem) || !strings.HasPrefix(name, script.Name) {
				t.Fatal(name, critter, script)
			}
		}
	})
}
