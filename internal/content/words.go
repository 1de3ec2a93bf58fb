package content

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// Kind says how an object behaves.
type Kind uint8

// The kinds. A WayOut is what YAML calls an exit.
const (
	Scenery Kind = iota
	Door
	Person
	Decal
	Container
	Item
	Effect
	Wall
	WayOut
)

// Opens reports whether things of the kind can be open or shut.
func (k Kind) Opens() bool { return k == Door || k == Container }

// Words lists the names, in the order of the constants.
func (Kind) Words() []string {
	return []string{"scenery", "door", "person", "decal", "container", "item", "effect", "wall", "exit"}
}

// UnmarshalText reads a kind's name.
func (k *Kind) UnmarshalText(text []byte) error { return choose(k, text, k.Words()...) }

// Edge says how a ground ends where it lies over another.
type Edge uint8

// The edges.
const (
	Straight Edge = iota
	Ragged
	Soft
	// WholeTile lays a tile on each square, and never cuts or blends it.
	WholeTile
)

// Words lists the names, in the order of the constants.
func (Edge) Words() []string { return []string{"straight", "ragged", "soft", "tile"} }

// UnmarshalText reads an edge's name.
func (e *Edge) UnmarshalText(text []byte) error { return choose(e, text, e.Words()...) }

type drawOrder uint8

const byHexNumber drawOrder = 1

func (drawOrder) Words() []string { return []string{"rows", "hex"} }

func (o *drawOrder) UnmarshalText(text []byte) error { return choose(o, text, o.Words()...) }

type missingArt uint8

const drawStandIns missingArt = 1

func (missingArt) Words() []string { return []string{"refuse", "stand_in"} }

func (m *missingArt) UnmarshalText(text []byte) error { return choose(m, text, m.Words()...) }

type facing iso.Direction

func (facing) Words() []string {
	return []string{"ne", "e", "se", "sw", "w", "nw", "0", "1", "2", "3", "4", "5"}
}

func (f *facing) UnmarshalText(text []byte) error {
	if choose(f, text, f.Words()...) != nil {
		return fmt.Errorf("%s is not a direction; use 0 to 5, or ne, e, se, sw, w or nw", yamldoc.Quote(string(text)))
	}
	*f %= iso.Directions
	return nil
}

func choose[T ~uint8](into *T, text []byte, words ...string) error {
	i := slices.Index(words, yamldoc.Fold(string(text)))
	if i < 0 {
		return fmt.Errorf("unknown word %s%s", yamldoc.Quote(string(text)), yamldoc.Hint(string(text), words))
	}
	*into = T(i)
	return nil
}

// tint is a colour as YAML spells it. The zero value stands for white.
type tint color.NRGBA

func (tint) Pattern() (expression, example string) { return "^#?[0-9a-fA-F]{6}$", "#ffb060" }

func (t *tint) UnmarshalText(text []byte) error {
	rgb, err := hex.DecodeString(strings.TrimPrefix(yamldoc.Fold(string(text)), "#"))
	if err != nil || len(rgb) != 3 {
		return fmt.Errorf(`%s is not a colour such as "#ffb060"`, yamldoc.Quote(string(text)))
	}
	*t = tint{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xFF}
	return nil
}

// dimmed returns the colour at a percentage of its strength.
func (t tint) dimmed(percent int) color.NRGBA {
	if t.A == 0 {
		t = tint{R: 0xFF, G: 0xFF, B: 0xFF}
	}
	dim := func(channel uint8) uint8 { return uint8(int(channel) * percent / 100) }
	return color.NRGBA{R: dim(t.R), G: dim(t.G), B: dim(t.B), A: 0xFF}
}
