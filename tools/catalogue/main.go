// Catalogue writes docs/kit.md and its pictures: everything in the kit by its
// prototype's name, as the game itself draws it. Run it from the repository's root.
package main

import (
	"bytes"
	"fmt"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"github.com/fio-rpg/fio/assets/base"
)

func main() {
	if err := run("docs"); err != nil {
		log.Fatal(err)
	}
}

func run(docs string) error {
	kit, err := readKit(base.FS())
	if err != nil {
		return err
	}
	studio, err := newStudio()
	if err != nil {
		return err
	}
	sections := kit.sections()
	for _, s := range sections {
		sheet, err := studio.sheet(s.entries)
		if err != nil {
			return fmt.Errorf("%s: %w", s.title, err)
		}
		var data bytes.Buffer
		if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&data, sheet); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(docs, s.picture()), data.Bytes(), 0o644); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(docs, "kit.md"), []byte(kit.page(sections)), 0o644)
}
