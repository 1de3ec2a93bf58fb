package settings

import "github.com/fio-rpg/fio/widgets"

// Action is something that the player does with a key of their choice.
type Action int

// The actions, in the order in which the player sees them.
const (
	Inventory Action = iota
	Character
	Journal
	Skills
	LastSkill
	Party
	SwapHands
	Highlight
	Look
	Run
	Center
	Attack
	WeaponMode
	Reload
	EndTurn
	EndCombat
	ZoomIn
	ZoomOut
	PanUp
	PanDown
	PanLeft
	PanRight
	Save
	Load
	QuickSave
	QuickLoad
	Options
	Help
	// Actions counts them.
	Actions
)

type actionRow struct {
	name, title string
	key         widgets.Key
}

func (a Action) row() actionRow {
	return [Actions]actionRow{
		Inventory:  {"inventory", "Inventory", "i"},
		Character:  {"character", "Character", "c"},
		Journal:    {"journal", "Journal", "p"},
		Skills:     {"skills", "Skills", "s"},
		LastSkill:  {"last_skill", "Last skill again", "d"},
		Party:      {"party", "Party", "t"},
		SwapHands:  {"swap_hands", "Swap hands", "b"},
		Highlight:  {"highlight", "Show usable things", "tab"},
		Look:       {"look", "Look at next click", "l"},
		Run:        {"run", "Always run", "r"},
		Center:     {"center", "Find me", "home"},
		Attack:     {"attack", "Attack", "a"},
		WeaponMode: {"weapon_mode", "Weapon mode", "n"},
		Reload:     {"reload", "Reload", "g"},
		EndTurn:    {"end_turn", "End turn", "space"},
		EndCombat:  {"end_combat", "End combat", "enter"},
		ZoomIn:     {"zoom_in", "Zoom in", "+"},
		ZoomOut:    {"zoom_out", "Zoom out", "-"},
		PanUp:      {"pan_up", "View up", "up"},
		PanDown:    {"pan_down", "View down", "down"},
		PanLeft:    {"pan_left", "View left", "left"},
		PanRight:   {"pan_right", "View right", "right"},
		Save:       {"save", "Save", "f4"},
		Load:       {"load", "Load", "f5"},
		QuickSave:  {"quick_save", "Quicksave", "f6"},
		QuickLoad:  {"quick_load", "Quickload", "f7"},
		Options:    {"options", "Options", "o"},
		Help:       {"help", "Controls", "f1"},
	}[a]
}

// String returns the action's name in a settings file.
func (a Action) String() string { return a.row().name }

// Title returns what the player calls the action.
func (a Action) Title() string { return a.row().title }

// WorksInMenus reports whether the action's key is heard in the main and pause menus too.
func (a Action) WorksInMenus() bool { return a >= Save }

// Keys gives every action a key of its own.
type Keys [Actions]widgets.Key

// defaultKeys returns the keys that a player starts with.
func defaultKeys() (keys Keys) {
	for a := range Actions {
		keys[a] = a.row().key
	}
	return keys
}
