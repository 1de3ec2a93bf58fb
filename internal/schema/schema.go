// Package schema gives the JSON Schemas of fio's YAML files, and the reference that is made from them.
package schema

//go:generate go run ../../tools/reference ../../docs/reference.md

import (
	"encoding/json"

	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/pack"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// Kind is a sort of file.
type Kind struct {
	Name   string
	Schema *yamldoc.Schema
	// ofGame says that a game's folder holds such files.
	ofGame bool
}

// Kinds returns every sort of file that has a schema.
func Kinds() ([]Kind, error) {
	game, err := content.Describe(base.FS())
	if err != nil {
		return nil, err
	}
	return []Kind{
		{"game", game.Game, true},
		{"map", game.Map, true},
		{"protos", game.Protos, true},
		{"mod", game.Mod, false},
		{"settings", settings.Schema(), false},
		{"sprite", pack.Schema(), false},
	}, nil
}

// JSON returns the schema as a file holds it.
func (k Kind) JSON() ([]byte, error) {
	data, err := json.MarshalIndent(k.Schema, "", "\t")
	return append(data, '\n'), err
}

// Folder is where a game keeps its schemas.
const Folder = "schemas"

// Files returns the schemas that a game's folder holds, by their paths in it.
func Files() (map[string][]byte, error) {
	kinds, err := Kinds()
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, kind := range kinds {
		if !kind.ofGame {
			continue
		}
		if files[Folder+"/"+kind.Name+".json"], err = kind.JSON(); err != nil {
			return nil, err
		}
	}
	return files, nil
}
