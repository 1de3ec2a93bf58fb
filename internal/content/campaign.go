package content

import (
	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/story"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// Campaign is what game.yaml holds for all maps. The format is in docs/world.md.
type Campaign struct {
	// Overland is nil in a game without a world map.
	Overland *Overland
	// Timers holds the hooks that code can start a timer for, by folded name.
	Timers  map[string]*story.Code
	Endings []Ending
}

// Ending is a slide that shows at the end of the game if its condition holds.
type Ending struct {
	// Picture may be nil. It loads the picture again, which is too large to keep for the whole game.
	Picture   func() (*assets.Sprite, error)
	Text      string
	Condition *story.Code
}

type campaignSpec struct {
	World   yamldoc.Field[overlandSpec] `yaml:"world" doc:"The world map, which an exit with 'to: {map: world}' leads to."`
	Timers  yamldoc.Table[text]         `yaml:"timers" doc:"Code by name, which runs once when the time given to 'after(MINUTES, TIMER)' has passed."`
	Endings []endingSpec                `yaml:"endings" doc:"The slides that 'end_game()' shows, in order."`
}

type endingSpec struct {
	Name    string `yaml:"name" doc:"What a mod calls the slide to replace it."`
	Text    text   `yaml:"text,required,short" doc:"What the slide says."`
	Picture text   `yaml:"picture" doc:"An FRM or a PNG, of which the middle 528x256 pixels show."`
	If      text   `yaml:"if" doc:"A condition without which the slide is left out."`
}

func (g *Game) loadCampaign(spec campaignSpec, problems *yamldoc.Problems) (c Campaign) {
	if !spec.World.Set && len(spec.Timers)+len(spec.Endings) == 0 {
		return c
	}
	b := &builder{library: newLibrary(g, problems), outlines: map[string]*Map{}}
	if spec.World.Set {
		c.Overland = b.overland(spec.World.Value)
	}
	c.Timers = map[string]*story.Code{}
	for _, entry := range distinct(spec.Timers, problems) {
		c.Timers[entry.Key] = b.effect(entry.Value)
	}
	for _, slide := range spec.Endings {
		c.Endings = append(c.Endings, Ending{b.slidePicture(slide.Picture), slide.Text.Value, b.condition(slide.If)})
	}
	return c
}

// slidePicture loads a picture now only to find its mistakes.
func (b *builder) slidePicture(name text) func() (*assets.Sprite, error) {
	if b.sprite(name, origin{folder: "."}) == nil {
		return nil
	}
	file, _ := b.findArt(name, ".")
	game := b.game
	return func() (*assets.Sprite, error) {
		sprite, _, err := game.sprite(file, nil)
		return sprite, err
	}
}

// distinct returns the entries under folded names, without those that repeat one.
func distinct[Spec any](table yamldoc.Table[Spec], problems *yamldoc.Problems) (entries yamldoc.Table[Spec]) {
	lines := map[string]int{}
	for _, entry := range table {
		entry.Key = yamldoc.Fold(entry.Key)
		checkName("name", entry.Key, entry.Place, problems)
		if first, repeated := lines[entry.Key]; repeated {
			problems.Addf(entry.Place, "the name %s is repeated; it is first on line %d", yamldoc.Quote(entry.Key), first)
			continue
		}
		lines[entry.Key], entries = entry.Line, append(entries, entry)
	}
	return entries
}
