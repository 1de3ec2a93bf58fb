package pal_test

import (
	"fmt"
	"image/color"
	"log"
	"time"

	"github.com/fio-rpg/fio/formats/pal"
)

func Example() {
	rust, shadow := color.NRGBA{R: 180, G: 72, B: 20, A: 255}, color.NRGBA{A: 96}
	palette, err := pal.New([]color.NRGBA{1: rust, 2: shadow})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("stored:", palette.Entries[1], palette.Entries[2])
	fmt.Println("shown:", palette.Color(1), palette.Color(2))
	fmt.Println("fire:", pal.CycleColor(238, 0), pal.CycleColor(238, 200*time.Millisecond))
	// Output:
	// stored: {45 18 5} {128 128 96}
	// shown: {180 72 20 255} {0 0 0 96}
	// fire: {252 0 0 255} {252 56 0 255}
}
