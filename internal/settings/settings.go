// Package settings is what the player has chosen, and the file that keeps it.
package settings

// The limits of the numbers.
const (
	MaxVolume = 100
	MaxScale  = 8
	MaxSpeed  = 4
)

// Settings is everything that the options screen changes.
type Settings struct {
	// The volumes are percentages. Master scales the other two.
	Master, Effects, Ambience int
	// Scale is the size of the interface's pixels, or 0 to follow the window.
	Scale int
	// Speed is how many of the world's ticks pass in one of the clock's.
	Speed                             int
	Fullscreen, EdgeScroll, AlwaysRun bool
	Keys                              Keys
}

// Default returns the settings that a player starts with.
func Default() Settings {
	return Settings{Master: MaxVolume, Effects: MaxVolume, Ambience: MaxVolume, Speed: 1, EdgeScroll: true, Keys: DefaultKeys()}
}
