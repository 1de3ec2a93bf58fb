// Reference writes the format reference to the file that its argument names.
package main

import (
	"log"
	"os"

	"github.com/fio-rpg/fio/internal/schema"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: reference FILE")
	}
	page, err := schema.Reference()
	if err == nil {
		err = os.WriteFile(os.Args[1], []byte(page), 0o666)
	}
	if err != nil {
		log.Fatal(err)
	}
}
