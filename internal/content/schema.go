package content

import "github.com/fio-rpg/fio/internal/yamldoc"

// These structs are the YAML formats, key for key.

type (
	text    = yamldoc.Field[string]
	flag    = yamldoc.Field[bool]
	number  = yamldoc.Field[int]
	pair    = yamldoc.Field[[2]int]
	leadsTo = yamldoc.Field[destinationSpec]
)

type gameFile struct {
	campaignSpec
	Title text `yaml:"title,required" doc:"The game's name, as the main menu shows it."`
	Start text `yaml:"start,required" doc:"The path of the map on which a new game begins."`
}

// definitions is a file of protos/, and part of a map.
type definitions struct {
	rosterSpec
	Palette   text                                   `yaml:"palette" doc:"The path of the palette for the FRM art that this file names."`
	Grounds   yamldoc.Table[groundSpec]              `yaml:"grounds" doc:"Grounds by name, for floors."`
	Roofs     yamldoc.Table[roofSpec]                `yaml:"roofs" doc:"Roofs by name."`
	Walls     yamldoc.Table[wallSpec]                `yaml:"walls" doc:"Styles of wall by name."`
	Objects   yamldoc.Table[definedSpec]             `yaml:"objects" doc:"Prototypes by name: the sorts of prop, door, person and item that can be placed."`
	Prefabs   yamldoc.Table[contentsSpec]            `yaml:"prefabs" doc:"Groups of things by name, which 'place' puts down together."`
	Sounds    yamldoc.Table[text]                    `yaml:"sounds" doc:"The paths of WAV or ACM files, by the names that maps and code use."`
	Dialogues yamldoc.Table[yamldoc.Table[lineSpec]] `yaml:"dialogues" doc:"Conversations by name, each a table of named lines of which the first opens it."`
}

type roofSpec struct {
	yamldoc.Place
	Art     text            `yaml:"art,short" doc:"The path of the picture that covers it."`
	Edge    Edge            `yaml:"edge" doc:"How it ends where it lies over another; 'tile', the only one for a roof, lays a whole tile on each square."`
	Fallout yamldoc.Ignored `yaml:"fallout" doc:"Anything; only 'fio map export' reads it."`
}

type groundSpec struct {
	roofSpec
	Layer  int  `yaml:"layer" range:"0..1000" doc:"Where two grounds meet, the higher layer lies over the lower."`
	Blocks bool `yaml:"blocks" doc:"Nobody can walk on it."`
	Step   text `yaml:"step" words:"sound" doc:"The sound of a footstep on it."`
}

type wallSpec struct {
	Name        string `yaml:"name" doc:"What the player reads on pointing at the wall."`
	Description string `yaml:"description" doc:"What the player reads on looking at the wall."`
	Run         text   `yaml:"run,required" doc:"The path of the art for straight stretches."`
	Joints      text   `yaml:"joints,required" doc:"The path of the art for corners, tees and ends."`
	Doorway     text   `yaml:"doorway" doc:"The path of the art for a doorway."`
	Window      text   `yaml:"window" doc:"The path of the art for a window."`
	Breach      text   `yaml:"breach" doc:"The path of the art for a hole that can be walked through."`
	Door        text   `yaml:"door" words:"prototype" doc:"The prototype that hangs in its 'doors'."`
	BlocksLight flag   `yaml:"blocks_light" doc:"Whether it stops lamplight, as it does by default."`
}

type protoSpec struct {
	cutSpec
	guardsSpec
	hooksSpec
	Name        text                        `yaml:"name" doc:"What the player reads on pointing at it; one that starts with a capital gets no 'the'."`
	Description text                        `yaml:"description" doc:"What the player reads on looking at it."`
	Kind        yamldoc.Field[Kind]         `yaml:"kind" doc:"How it behaves; 'scenery' by default."`
	Art         text                        `yaml:"art" doc:"The path of its picture, an FRM or a PNG."`
	Walk        text                        `yaml:"walk" doc:"The path of a person's walking art."`
	Run         text                        `yaml:"run" doc:"The path of a person's running art."`
	Footprint   yamldoc.Field[[2]float64]   `yaml:"footprint" range:"0..16" doc:"The ground that it takes, as '[along, across]' its facing in hex widths; not for doors or people."`
	Blocks      flag                        `yaml:"blocks" doc:"Whether it stops walkers, to differ from its kind."`
	BlocksLight flag                        `yaml:"blocks_light" doc:"Whether it stops lamplight, to differ from its kind."`
	Flat        flag                        `yaml:"flat" doc:"Whether it lies under everything that stands, to differ from its kind."`
	Loop        flag                        `yaml:"loop" doc:"Whether its frames play over and over, to differ from its kind."`
	Light       yamldoc.Field[lightSpec]    `yaml:"light" doc:"The lamp that it carries."`
	Poses       text                        `yaml:"poses" doc:"A folder with a file for each action, in place of 'art', 'walk' and 'run'."`
	Colors      yamldoc.Table[tint]         `yaml:"colors" doc:"A middle shade of each part of the art, by a name that 'recolor' can use."`
	Recolor     yamldoc.Table[tint]         `yaml:"recolor" doc:"New colours for parts of the art, by name."`
	Icon        text                        `yaml:"icon" doc:"The path of an item's large picture."`
	Portrait    text                        `yaml:"portrait" doc:"The path of the face that shows in conversation."`
	Dialogue    text                        `yaml:"dialogue" doc:"The conversation that a click on it starts."`
	Combat      yamldoc.Field[temperSpec]   `yaml:"combat" doc:"A person's team and way of fighting; only the keys that are given replace the prototype's."`
	Multihex    flag                        `yaml:"multihex" doc:"It takes the six hexes round it as well; not for doors or the player."`
	Grip        text                        `yaml:"grip" doc:"The poses in which an item is held; the kit has 'spear', 'pistol' and 'rifle'."`
	Sounds      soundsSpec                  `yaml:"sounds" doc:"What it sounds like."`
	Runs        yamldoc.Field[Orientation]  `yaml:"runs" doc:"How a wall or scenery lies, which decides when it turns see-through and which side is lit; a wall's default is 'column'."`
	Hidden      flag                        `yaml:"hidden" doc:"It is a marker that needs no art and is never drawn or picked, but still blocks and shines."`
	Translucent yamldoc.Field[Translucency] `yaml:"translucent" doc:"A tint whose strength is the art's brightness, or 'never' to keep it solid round the player."`
	BlocksShots flag                        `yaml:"blocks_shots" doc:"Whether it stops shots and sight, to differ from its kind."`
	Character   yamldoc.Field[sheetSpec]    `yaml:"character" doc:"A person's stats and skills, which replace the prototype's whole."`
	Fallout     yamldoc.Ignored             `yaml:"fallout" doc:"Anything; only 'fio map export' reads it."`
}

type soundsSpec struct {
	Open text `yaml:"open" words:"sound" doc:"The sound of its opening."`
	Shut text `yaml:"shut" words:"sound" doc:"The sound of its shutting."`
	Hum  text `yaml:"hum" words:"sound" doc:"A sound that loops near it."`
}

type lightSpec struct {
	Radius    int    `yaml:"radius,required,short" range:"0..16" doc:"How many hexes the light reaches."`
	Intensity number `yaml:"intensity" range:"0..100" doc:"Its strength in percent; 100 by default."`
	Color     tint   `yaml:"color" doc:"Its colour; white by default."`
	Flicker   bool   `yaml:"flicker" doc:"It wavers like a flame."`
}

type mapFile struct {
	yamldoc.Place
	definitions
	Name       string                     `yaml:"name" doc:"What the player reads; the file's name by default."`
	Size       pair                       `yaml:"size,required" range:"3..1000" doc:"The map's '[columns, rows]' in hexes."`
	Start      yamldoc.Field[startSpec]   `yaml:"start" doc:"Where and how the player begins; by default in the middle of level 0."`
	Player     text                       `yaml:"player" words:"prototype" doc:"The prototype of 'kind: person' that every player character looks like on a game's first map."`
	DrawOrder  drawOrder                  `yaml:"draw_order" doc:"'hex' is for art that is cut to be drawn by hex number; 'rows' by default."`
	MissingArt missingArt                 `yaml:"missing_art" doc:"'stand_in' draws something else for art that cannot be found; 'refuse' by default."`
	Fallout    yamldoc.Ignored            `yaml:"fallout" doc:"Anything; only 'fio map export' reads it."`
	Levels     yamldoc.Field[[]levelSpec] `yaml:"levels,required" doc:"The map's 1 to 16 levels, which are numbered from 0."`
}

type startSpec struct {
	Hour   number                `yaml:"hour" range:"0..23" doc:"The hour at which a game that starts here begins; 8 by default."`
	At     pair                  `yaml:"at,required,short" doc:"The player's hex, as '[column, row]'."`
	Level  text                  `yaml:"level" doc:"The name or number of the level; 0 by default."`
	Facing yamldoc.Field[facing] `yaml:"facing" doc:"The way that the player faces; 'se' by default."`
	outfitSpec
}

type levelSpec struct {
	yamldoc.Place
	Name        text                       `yaml:"name" doc:"What 'level' calls it, and the player reads."`
	Description string                     `yaml:"description" doc:"What the player reads on arriving."`
	Light       yamldoc.Field[ambientSpec] `yaml:"light" doc:"The light that reaches everywhere; full and white by default."`
	Floor       text                       `yaml:"floor" words:"ground" doc:"A ground for all of it."`
	Ambience    text                       `yaml:"ambience" words:"sound" doc:"A sound that loops while the player is here."`
	OnEnter     text                       `yaml:"on_enter" doc:"Code that runs each time the player arrives."`
	Experience  int                        `yaml:"experience" range:"0..1000000" doc:"What the player earns on first arriving."`
	Fallout     yamldoc.Ignored            `yaml:"fallout" doc:"Anything; only 'fio map export' reads it."`
	contentsSpec
}

type ambientSpec struct {
	Daylight bool `yaml:"daylight" doc:"The light follows the clock, and is as given at noon."`
	Ambient  int  `yaml:"ambient,required,short" range:"0..100" doc:"Its strength in percent."`
	Color    tint `yaml:"color" doc:"Its colour; white by default."`
	Fade     int  `yaml:"fade" range:"0..100" doc:"How many hexes at the map's edge sink into darkness."`
}

// contentsSpec is what a level or a prefab holds.
type contentsSpec struct {
	Floors   []floorSpec   `yaml:"floors" doc:"Patches of ground, which are laid in order."`
	Rooms    []roomSpec    `yaml:"rooms" doc:"Rectangles of wall, each with a floor, a roof and furniture."`
	Walls    []runSpec     `yaml:"walls" doc:"Walls that follow a path."`
	Roofs    []coverSpec   `yaml:"roofs" doc:"Patches of roof."`
	Prefabs  []prefabSpec  `yaml:"place" doc:"Prefabs to put down."`
	Scatter  []scatterSpec `yaml:"scatter" doc:"Objects that are strewn at random, alike on every load."`
	Exits    []exitSpec    `yaml:"exits" doc:"Areas that lead elsewhere when the player stops inside them."`
	Triggers []triggerSpec `yaml:"triggers" doc:"Areas that run code when the player steps in."`
	furnishingSpec
}

type furnishingSpec struct {
	Objects []objectSpec `yaml:"objects" doc:"The props, people and items that stand here."`
	Lights  []lampSpec   `yaml:"lights" doc:"Lamps that have no object."`
}

// areaSpec is a block of hexes. Without a size it runs to the map's end.
type areaSpec struct {
	yamldoc.Place
	At   pair `yaml:"at" range:"-1000..1000" doc:"The area's first hex, as '[column, row]'; '[0, 0]' by default."`
	Size pair `yaml:"size" range:"1..1000" doc:"The area's '[columns, rows]'; by default it runs to the map's end."`
}

type floorSpec struct {
	areaSpec
	Ground text `yaml:"ground" words:"ground" doc:"The ground that fills the area, in place of a 'grid'."`
	gridSpec
}

type gridSpec struct {
	Legend yamldoc.Field[yamldoc.Table[text]] `yaml:"legend" doc:"What each character of the grid lays."`
	Grid   yamldoc.Field[yamldoc.Block]       `yaml:"grid" doc:"Lines of characters after a '|', one line for each row; '.' and space lay nothing."`
	Scale  number                             `yaml:"scale" range:"1..50" doc:"How many hexes each way a character of the grid covers; 2 by default."`
}

type coverSpec struct {
	areaSpec
	Roof text `yaml:"roof" words:"roof" doc:"The roof that fills the area, in place of a 'grid'."`
	gridSpec
}

type openingsSpec struct {
	Doors    []doorSpec `yaml:"doors" doc:"Doors, each in the middle of three straight hexes of wall."`
	Doorways []pair     `yaml:"doorways" range:"-1000..1000" doc:"The hexes of doorways that have no door."`
	Windows  []pair     `yaml:"windows" range:"-1000..1000" doc:"The hexes of windows."`
	Breaches []pair     `yaml:"breaches" range:"-1000..1000" doc:"The hexes of holes that can be walked through."`
}

type doorSpec struct {
	guardsSpec
	hooksSpec
	Name        text `yaml:"name" doc:"What the player reads on pointing at it."`
	Description text `yaml:"description" doc:"What the player reads on looking at it."`
	At          pair `yaml:"at,required,short" range:"-1000..1000" doc:"Its hex, as '[column, row]'."`
	ID          text `yaml:"id" doc:"One word, unique in the map, by which code and scripts name it."`
	Proto       text `yaml:"proto" words:"prototype" doc:"The prototype of the door; the wall's own by default."`
	Open        flag `yaml:"open" doc:"It starts open."`
	Locked      flag `yaml:"locked" doc:"It starts locked, as it does by default if it has a 'key'."`
	Key         text `yaml:"key" words:"item" doc:"The item that unlocks it."`
}

type runSpec struct {
	Style text                  `yaml:"style,required" words:"wall style" doc:"The style of wall."`
	Path  yamldoc.Field[[]pair] `yaml:"path,required" range:"-1000..1000" doc:"The hexes that it runs through, each in the row or column of the one before."`
	openingsSpec
}

type roomSpec struct {
	At    pair `yaml:"at,required" range:"-1000..1000" doc:"Its top corner, as '[column, row]', from which the positions inside it count."`
	Size  pair `yaml:"size,required" range:"3..1000" doc:"Its '[columns, rows]', walls included."`
	Walls text `yaml:"walls,required" words:"wall style" doc:"The style of its walls."`
	Floor text `yaml:"floor" words:"ground" doc:"The ground inside it."`
	Roof  text `yaml:"roof" words:"roof" doc:"The roof over it, which lifts when the player is under it."`
	openingsSpec
	furnishingSpec
}

type objectSpec struct {
	yamldoc.Place
	ID       text        `yaml:"id" doc:"One word, unique in the map, by which code and scripts name it."`
	Proto    text        `yaml:"proto" words:"prototype" doc:"The prototype that it is made from; without one it needs 'art'."`
	At       pair        `yaml:"at,required" range:"-1000..1000" doc:"Its hex, as '[column, row]'."`
	Facing   facing      `yaml:"facing" doc:"The way that it faces."`
	Frame    number      `yaml:"frame" range:"0..65535" doc:"The frame of its art that shows."`
	Open     flag        `yaml:"open" doc:"A door or a container starts open."`
	Wander   number      `yaml:"wander" range:"0..20" doc:"How many hexes a person strolls from here."`
	To       leadsTo     `yaml:"to" doc:"Where using it takes the player."`
	Holding  text        `yaml:"holding" words:"item" doc:"The item in a person's hand; a gun is full, and has as many rounds again."`
	Wounds   number      `yaml:"wounds" range:"0..999" doc:"The hit points that a person lacks, for First aid or Doctor to treat; one is always left."`
	Dead     flag        `yaml:"dead" doc:"The person is a body, which can be searched."`
	OnRoof   flag        `yaml:"on_roof" doc:"It is decoration that hides with the roof."`
	Offset   pair        `yaml:"offset" range:"-10000..10000" doc:"How far its picture is moved, as '[x, y]' in pixels."`
	Locked   flag        `yaml:"locked" doc:"A door or a container starts locked, as it does by default if it has a 'key'."`
	Key      text        `yaml:"key" words:"item" doc:"The item that unlocks a door or a container."`
	Count    number      `yaml:"count" range:"1..1000000" doc:"How many of an item lie here."`
	Contents []stackSpec `yaml:"contents" doc:"What a container holds, or a person carries and sells."`
	Wares    []stackSpec `yaml:"wares" doc:"Items up to which a trader's stock is filled at the first trade of each day."`
	If       text        `yaml:"if" doc:"A condition without which it is not there."`
	// Own is large, and nil for the many objects that are just as their prototype.
	Own *protoSpec `yaml:",inline"`
}

type stackSpec struct {
	Proto    text            `yaml:"proto,required,short" words:"item" doc:"The item's prototype."`
	Count    number          `yaml:"count" range:"0..2147483647" doc:"How many there are; 1 by default."`
	Contents []stackSpec     `yaml:"contents" doc:"What the item holds, such as the rounds in a gun."`
	Fallout  yamldoc.Ignored `yaml:"fallout" doc:"Anything; only 'fio map export' reads it."`
}

type lampSpec struct {
	At pair `yaml:"at,required" range:"-1000..1000" doc:"Its hex, as '[column, row]'."`
	lightSpec
}

type exitSpec struct {
	At   pair    `yaml:"at,required" range:"-1000..1000" doc:"The area's first hex, as '[column, row]'."`
	Size pair    `yaml:"size" range:"1..1000" doc:"The area's '[columns, rows]'; one hex by default."`
	To   leadsTo `yaml:"to,required" doc:"Where it leads."`
}

type destinationSpec struct {
	Map    text                  `yaml:"map" doc:"The path of another map, or 'world' for the world map."`
	Level  text                  `yaml:"level" doc:"The name or number of a level."`
	At     pair                  `yaml:"at" range:"0..999" doc:"The hex of arrival, which is needed within a map; on another, its start by default."`
	Facing yamldoc.Field[facing] `yaml:"facing" doc:"The way that the player faces on arriving."`
}

type prefabSpec struct {
	Prefab text `yaml:"prefab,required" doc:"The prefab's name."`
	At     pair `yaml:"at,required" range:"-1000..1000" doc:"The hex from which its positions count."`
	ID     text `yaml:"id" doc:"A word that is put, with a dot, before each id inside it."`
}

type scatterSpec struct {
	areaSpec
	Protos yamldoc.Field[[]text] `yaml:"protos,required" words:"prototype" doc:"The prototypes to choose from; repeat one to get more of it."`
	Count  int                   `yaml:"count,required" range:"0..500000" doc:"How many to place, if there is room."`
	On     []text                `yaml:"on" words:"ground" doc:"The grounds that they may stand on; by default any outside rooms."`
	Seed   int                   `yaml:"seed" doc:"Any number; another gives another arrangement."`
}
