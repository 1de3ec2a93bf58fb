package assets_test

import (
	"fmt"
	"io/fs"
	"log"
	"testing/fstest"

	"github.com/fio-rpg/fio/assets"
)

func ExampleFS() {
	files := assets.NewFS(
		assets.Mount{Name: "game", FS: fstest.MapFS{"text/sign.txt": {Data: []byte("Keep out")}}},
		assets.Mount{Name: "mod", FS: fstest.MapFS{"TEXT/Sign.TXT": {Data: []byte("Welcome")}}},
	)
	text, err := fs.ReadFile(files, `text\sign.txt`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(text))

	_, err = files.Open("text/note.txt")
	fmt.Println(err)
	// Output:
	// Welcome
	// open text/note.txt: file does not exist (searched mod, game)
}
