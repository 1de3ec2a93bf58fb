package saves_test

import (
	"fmt"
	"log"
	"os"
	"time"

	"github.com/fio-rpg/fio/saves"
)

func Example() {
	dir, err := os.MkdirTemp("", "saves")
	if err != nil {
		log.Panic(err)
	}
	defer os.RemoveAll(dir)

	const name = "Before the bridge?"
	store, slot := saves.Store{Dir: dir, Version: 1}, saves.Named(name)
	for _, purse := range []string{"10 coins", "25 coins"} {
		save := saves.Save{Header: saves.Header{Name: name, Time: time.Now()}, Sections: map[string][]byte{"purse": []byte(purse)}}
		if err := store.Write(slot, save); err != nil {
			log.Panic(err)
		}
	}
	for _, slot := range []saves.Slot{slot, slot.Previous()} {
		save, err := store.Read(slot)
		if err != nil {
			log.Panic(err)
		}
		fmt.Printf("%s %s\n", save.Name, save.Sections["purse"])
	}
	// Output:
	// Before the bridge? 25 coins
	// Before the bridge? 10 coins
}
