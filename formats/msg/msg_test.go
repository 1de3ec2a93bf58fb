package msg_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fio-rpg/fio/formats/msg"
	"github.com/fio-rpg/fio/internal/corpus"
)

func ExampleDecode() {
	file, err := msg.Decode(strings.NewReader("# Drinks\n{100}{}{Caf\xE9}"), msg.CodePage("french"))
	if err != nil {
		panic(err)
	}
	message, _ := file.Lookup(100)
	fmt.Println(message.Text)
	// Output: Café
}

func TestRecords(t *testing.T) {
	for _, c := range []struct{ language, data, want string }{
		{"english", "#{+01} {a}\n{b\r\nc\n{d\re}{-}{}{}", "[{1 a bc{d\re} {0  }]"},
		{"Russian", "{1}{}{\xC4\xE0}", "[{1  Да}]"},
		{"polish", "{1}{}{\xB3}", "[{1  ł}]"},
		{"cht", "\xA4{ \xB6} {1}{}{\xB6}\xA4\xA4}", "[{1  開中}]"},
	} {
		file, err := msg.Decode(strings.NewReader(c.data), msg.CodePage(c.language))
		if got := fmt.Sprint(file.Messages()); err != nil || got != c.want {
			t.Errorf("got %q, %v; want %q", got, err, c.want)
		}
	}
}

func TestAFaultKeepsTheEarlierRecords(t *testing.T) {
	for _, fault := range []string{"}", "{2}{}", "{2}{}{x", "{}{}{}", "{ 2}{}{}", "{2}{}{" + strings.Repeat("x", 1024) + "}"} {
		file, err := msg.Decode(strings.NewReader("{1}{}{old}{1}{}{new}\n"+fault), nil)
		if message, _ := file.Lookup(1); err == nil || !strings.Contains(err.Error(), "(line 2)") || message.Text != "new" {
			t.Errorf("%.12q: %v, %v", fault, message, err)
		}
	}
}

func checkEncoding(t *testing.T, file *msg.File, data []byte) {
	t.Helper()
	var again bytes.Buffer
	if err := msg.Encode(&again, file); err != nil || !bytes.Equal(again.Bytes(), data) {
		t.Errorf("encoding changed the file: %v", err)
	}
}

func TestCorpus(t *testing.T) {
	for _, want := range corpus.ExpectedArt(t, "msg") {
		data := corpus.Read(t, want.Path)
		file, err := msg.Decode(bytes.NewReader(data), nil)
		var numbers []int
		for _, message := range file.Messages() {
			numbers = append(numbers, message.Number)
		}
		distinct, hash := slices.Compact(slices.Sorted(slices.Values(numbers))), sha256.New()
		for _, number := range distinct {
			message, _ := file.Lookup(number)
			fmt.Fprintf(hash, "%d\x00%s\x00%s\x00", number, message.Audio, message.Text)
		}
		got := corpus.Row{Path: want.Path, A: fmt.Sprint(len(distinct)), B: fmt.Sprint(len(numbers)), C: "0", SHA256: fmt.Sprintf("%x", hash.Sum(nil))}
		if err != nil {
			got.C = "1"
		}
		if got != want {
			t.Errorf("got %v, want %v", got, want)
		}
		checkEncoding(t, file, data)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte("# x\r\n{1}{a}{b\r\n\xB6}}{-2}{}{}"), "cht")
	f.Add([]byte("{1}{}{\xE9}"), "english")
	f.Fuzz(func(t *testing.T, data []byte, language string) {
		file, err := msg.Decode(bytes.NewReader(data), msg.CodePage(language))
		if err != nil && !strings.Contains(err.Error(), "offset") {
			t.Fatalf("no offset in %v", err)
		}
		checkEncoding(t, file, data)
	})
}
