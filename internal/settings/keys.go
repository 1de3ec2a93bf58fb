package settings

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/widgets"
)

func namedKeys() []string {
	return strings.Fields(`escape enter space tab backspace delete insert home end pageup pagedown up down left right
		f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 shift control alt capslock pause
		keypad0 keypad1 keypad2 keypad3 keypad4 keypad5 keypad6 keypad7 keypad8 keypad9 keypad. keypad* keypad/`)
}

// ParseKey reads the name of a key: one character, or a word such as "f3".
func ParseKey(name string) (widgets.Key, error) {
	name = strings.ToLower(name)
	if usual, short := map[string]string{"esc": "escape", "return": "enter", "ctrl": "control"}[name]; short {
		name = usual
	}
	char, size := utf8.DecodeRuneInString(name)
	if size == len(name) && char != utf8.RuneError && unicode.IsGraphic(char) && !unicode.IsSpace(char) || slices.Contains(namedKeys(), name) {
		return widgets.Key(name), nil
	}
	return "", fmt.Errorf("unknown key %s%s", yamldoc.Quote(name), yamldoc.Hint(name, namedKeys()))
}

// KeyTitle returns a key's name as the player reads it.
func KeyTitle(key widgets.Key) string {
	switch key {
	case "escape":
		return "Esc"
	case "pageup":
		return "Page Up"
	case "pagedown":
		return "Page Down"
	case "capslock":
		return "Caps Lock"
	case "":
		return ""
	}
	if rest, onKeypad := strings.CutPrefix(string(key), "keypad"); onKeypad {
		return "Keypad " + rest
	}
	first, size := utf8.DecodeRuneInString(string(key))
	return string(unicode.ToUpper(first)) + string(key[size:])
}

// Find returns the action that has a key.
func (k *Keys) Find(key widgets.Key) (Action, bool) {
	i := slices.Index(k[:], key)
	return Action(i), i >= 0
}

// Bind gives an action a key. An action that had that key gets the old one in
// exchange, so none is ever left without.
func (k *Keys) Bind(action Action, key widgets.Key) error {
	if _, err := ParseKey(string(key)); err != nil {
		return fmt.Errorf("%s cannot be used", KeyTitle(key))
	}
	switch key {
	case "escape", "f3", "f11", "shift", "control", "alt":
		return fmt.Errorf("%s has a fixed meaning", KeyTitle(key))
	}
	if other, taken := k.Find(key); taken {
		k[other] = k[action]
	}
	k[action] = key
	return nil
}
