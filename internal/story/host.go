package story

// Host is the game as code sees it.
type Host interface {
	playerHost
	objectHost
	campaignHost
	Variables() Variables
	// Roll returns a number from 1 to sides.
	Roll(sides int) int
	Message(text string)
	Sound(name string) error
}

// playerHost is the part of a [Host] that is about the player.
type playerHost interface {
	// Count, Give, Take and Wears name items by prototype.
	Count(item string) (int, error)
	Give(item string, count int) error
	// Take takes nothing unless the player has as many.
	Take(item string, count int) (bool, error)
	Wears(item string) (bool, error)
	// Rating returns one of the player's stats or skills.
	Rating(name string) (int, error)
	Reward(experience int)
	// Poison and Irradiate give the player a dose, less their resistance.
	Poison(amount int)
	Irradiate(amount int)
	Radiation() int
	// Teach raises one of the player's values for good.
	Teach(name string, points int) error
	Wounds() int
	Heal(points int)
	Hurt(points int)
	// Kills counts those whom the player's side has killed.
	Kills() int
}

// objectHost is the part of a [Host] that is about the things of a map, by id.
type objectHost interface {
	SetLocked(id string, locked bool) error
	SetOpen(id string, open bool) error
	// Attack turns a person, and their team, on the player.
	Attack(id string) error
	Recruit(id string) error
	// Dismiss does nothing to someone who is not in the party.
	Dismiss(id string)
	InParty(id string) bool
	// Calm undoes Attack.
	Calm(id string) error
	Kill(id string) error
	// Dead and Angry know of every map that has been visited.
	Dead(id string) bool
	Angry(id string) bool
	Sees(id string) (bool, error)
	Say(id, text string) error
	Converse(id string) error
	Walk(id string, column, row int) error
	// Go takes the player to where an object leads.
	Go(id string) error
}

// campaignHost is the part of a [Host] that outlasts maps.
type campaignHost interface {
	// Quest begins a quest if it is new, and adds a step to it.
	Quest(title, step string, done bool) error
	Progress(title string) (started, done bool)
	Note(text string) error
	Day() int
	Hour() int
	Wait(minutes int)
	// Reveal puts a place on the player's world map.
	Reveal(place string) error
	// After starts a timer, or starts it again.
	After(minutes int, timer string) error
	EndGame()
}
