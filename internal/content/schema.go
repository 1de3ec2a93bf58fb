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
	Title text `yaml:"title,required"`
	Start text `yaml:"start,required"`
}

// definitions is a file of protos/, and part of a map.
type definitions struct {
	rosterSpec
	Palette   text                                   `yaml:"palette"`
	Grounds   yamldoc.Table[groundSpec]              `yaml:"grounds"`
	Roofs     yamldoc.Table[roofSpec]                `yaml:"roofs"`
	Walls     yamldoc.Table[wallSpec]                `yaml:"walls"`
	Objects   yamldoc.Table[definedSpec]             `yaml:"objects"`
	Prefabs   yamldoc.Table[contentsSpec]            `yaml:"prefabs"`
	Sounds    yamldoc.Table[text]                    `yaml:"sounds"`
	Dialogues yamldoc.Table[yamldoc.Table[lineSpec]] `yaml:"dialogues"`
}

type roofSpec struct {
	yamldoc.Place
	Art     text            `yaml:"art,short"`
	Edge    Edge            `yaml:"edge"`
	Fallout yamldoc.Ignored `yaml:"fallout"`
}

type groundSpec struct {
	roofSpec
	Layer  int  `yaml:"layer" range:"0..1000"`
	Blocks bool `yaml:"blocks"`
	Step   text `yaml:"step"`
}

type wallSpec struct {
	Name        string `yaml:"name"`
	Description string `yaml:"description"`
	Run         text   `yaml:"run,required"`
	Joints      text   `yaml:"joints,required"`
	Doorway     text   `yaml:"doorway"`
	Window      text   `yaml:"window"`
	Breach      text   `yaml:"breach"`
	Door        text   `yaml:"door"`
	BlocksLight flag   `yaml:"blocks_light"`
}

type protoSpec struct {
	guardsSpec
	hooksSpec
	Name        text                        `yaml:"name"`
	Description text                        `yaml:"description"`
	Kind        yamldoc.Field[Kind]         `yaml:"kind"`
	Art         text                        `yaml:"art"`
	Walk        text                        `yaml:"walk"`
	Run         text                        `yaml:"run"`
	Footprint   yamldoc.Field[[2]float64]   `yaml:"footprint" range:"0..16"`
	Blocks      flag                        `yaml:"blocks"`
	BlocksLight flag                        `yaml:"blocks_light"`
	Flat        flag                        `yaml:"flat"`
	Loop        flag                        `yaml:"loop"`
	Light       yamldoc.Field[lightSpec]    `yaml:"light"`
	Poses       text                        `yaml:"poses"`
	Colors      yamldoc.Table[tint]         `yaml:"colors"`
	Recolor     yamldoc.Table[tint]         `yaml:"recolor"`
	Icon        text                        `yaml:"icon"`
	Portrait    text                        `yaml:"portrait"`
	Dialogue    text                        `yaml:"dialogue"`
	Combat      yamldoc.Field[temperSpec]   `yaml:"combat"`
	Multihex    flag                        `yaml:"multihex"`
	Grip        text                        `yaml:"grip"`
	Sounds      soundsSpec                  `yaml:"sounds"`
	Runs        yamldoc.Field[Orientation]  `yaml:"runs"`
	Hidden      flag                        `yaml:"hidden"`
	Translucent yamldoc.Field[Translucency] `yaml:"translucent"`
	BlocksShots flag                        `yaml:"blocks_shots"`
	Character   yamldoc.Field[sheetSpec]    `yaml:"character"`
	Fallout     yamldoc.Ignored             `yaml:"fallout"`
}

type soundsSpec struct {
	Open text `yaml:"open"`
	Shut text `yaml:"shut"`
	Hum  text `yaml:"hum"`
}

type lightSpec struct {
	Radius    int    `yaml:"radius,required,short" range:"0..16"`
	Intensity number `yaml:"intensity" range:"0..100"`
	Color     tint   `yaml:"color"`
	Flicker   bool   `yaml:"flicker"`
}

type mapFile struct {
	yamldoc.Place
	definitions
	Name       string                     `yaml:"name"`
	Size       pair                       `yaml:"size,required" range:"3..1000"`
	Start      yamldoc.Field[startSpec]   `yaml:"start"`
	Player     text                       `yaml:"player"`
	DrawOrder  drawOrder                  `yaml:"draw_order"`
	MissingArt missingArt                 `yaml:"missing_art"`
	Fallout    yamldoc.Ignored            `yaml:"fallout"`
	Levels     yamldoc.Field[[]levelSpec] `yaml:"levels,required"`
}

type startSpec struct {
	Hour   number                `yaml:"hour" range:"0..23"`
	At     pair                  `yaml:"at,required,short"`
	Level  text                  `yaml:"level"`
	Facing yamldoc.Field[facing] `yaml:"facing"`
	outfitSpec
}

type levelSpec struct {
	Name        text                       `yaml:"name"`
	Description string                     `yaml:"description"`
	Light       yamldoc.Field[ambientSpec] `yaml:"light"`
	Floor       text                       `yaml:"floor"`
	Ambience    text                       `yaml:"ambience"`
	OnEnter     text                       `yaml:"on_enter"`
	Experience  int                        `yaml:"experience" range:"0..1000000"`
	Fallout     yamldoc.Ignored            `yaml:"fallout"`
	contentsSpec
}

type ambientSpec struct {
	Daylight bool `yaml:"daylight"`
	Ambient  int  `yaml:"ambient,required,short" range:"0..100"`
	Color    tint `yaml:"color"`
	Fade     int  `yaml:"fade" range:"0..100"`
}

// contentsSpec is what a level or a prefab holds.
type contentsSpec struct {
	Floors   []floorSpec   `yaml:"floors"`
	Rooms    []roomSpec    `yaml:"rooms"`
	Walls    []runSpec     `yaml:"walls"`
	Roofs    []coverSpec   `yaml:"roofs"`
	Prefabs  []prefabSpec  `yaml:"place"`
	Scatter  []scatterSpec `yaml:"scatter"`
	Exits    []exitSpec    `yaml:"exits"`
	Triggers []triggerSpec `yaml:"triggers"`
	furnishingSpec
}

type furnishingSpec struct {
	Objects []objectSpec `yaml:"objects"`
	Lights  []lampSpec   `yaml:"lights"`
}

// areaSpec is a block of hexes. Without a size it runs to the map's end.
type areaSpec struct {
	yamldoc.Place
	At   pair `yaml:"at" range:"-1000..1000"`
	Size pair `yaml:"size" range:"1..1000"`
}

type floorSpec struct {
	areaSpec
	Ground text `yaml:"ground"`
	gridSpec
}

type gridSpec struct {
	Legend yamldoc.Field[yamldoc.Table[text]] `yaml:"legend"`
	Grid   yamldoc.Field[yamldoc.Block]       `yaml:"grid"`
	Scale  number                             `yaml:"scale" range:"1..50"`
}

type coverSpec struct {
	areaSpec
	Roof text `yaml:"roof"`
	gridSpec
}

type openingsSpec struct {
	Doors    []doorSpec `yaml:"doors"`
	Doorways []pair     `yaml:"doorways" range:"-1000..1000"`
	Windows  []pair     `yaml:"windows" range:"-1000..1000"`
	Breaches []pair     `yaml:"breaches" range:"-1000..1000"`
}

type doorSpec struct {
	guardsSpec
	hooksSpec
	Name        text `yaml:"name"`
	Description text `yaml:"description"`
	At          pair `yaml:"at,required,short" range:"-1000..1000"`
	ID          text `yaml:"id"`
	Proto       text `yaml:"proto"`
	Open        flag `yaml:"open"`
	Locked      flag `yaml:"locked"`
	Key         text `yaml:"key"`
}

type runSpec struct {
	Style text                  `yaml:"style,required"`
	Path  yamldoc.Field[[]pair] `yaml:"path,required" range:"-1000..1000"`
	openingsSpec
}

type roomSpec struct {
	At    pair `yaml:"at,required" range:"-1000..1000"`
	Size  pair `yaml:"size,required" range:"3..1000"`
	Walls text `yaml:"walls,required"`
	Floor text `yaml:"floor"`
	Roof  text `yaml:"roof"`
	openingsSpec
	furnishingSpec
}

type objectSpec struct {
	yamldoc.Place
	ID       text        `yaml:"id"`
	Proto    text        `yaml:"proto"`
	At       pair        `yaml:"at,required" range:"-1000..1000"`
	Facing   facing      `yaml:"facing"`
	Frame    number      `yaml:"frame" range:"0..65535"`
	Open     flag        `yaml:"open"`
	Wander   number      `yaml:"wander" range:"0..20"`
	To       leadsTo     `yaml:"to"`
	Holding  text        `yaml:"holding"`
	Dead     flag        `yaml:"dead"`
	OnRoof   flag        `yaml:"on_roof"`
	Offset   pair        `yaml:"offset" range:"-10000..10000"`
	Locked   flag        `yaml:"locked"`
	Key      text        `yaml:"key"`
	Count    number      `yaml:"count" range:"1..1000000"`
	Contents []stackSpec `yaml:"contents"`
	Wares    []stackSpec `yaml:"wares"`
	If       text        `yaml:"if"`
	protoSpec
}

type stackSpec struct {
	Proto    text            `yaml:"proto,required,short"`
	Count    number          `yaml:"count" range:"0..2147483647"`
	Contents []stackSpec     `yaml:"contents"`
	Fallout  yamldoc.Ignored `yaml:"fallout"`
}

type lampSpec struct {
	At pair `yaml:"at,required" range:"-1000..1000"`
	lightSpec
}

type exitSpec struct {
	At   pair    `yaml:"at,required" range:"-1000..1000"`
	Size pair    `yaml:"size" range:"1..1000"`
	To   leadsTo `yaml:"to,required"`
}

type destinationSpec struct {
	Map    text                  `yaml:"map"`
	Level  text                  `yaml:"level"`
	At     pair                  `yaml:"at" range:"0..999"`
	Facing yamldoc.Field[facing] `yaml:"facing"`
}

type prefabSpec struct {
	Prefab text `yaml:"prefab,required"`
	At     pair `yaml:"at,required" range:"-1000..1000"`
	ID     text `yaml:"id"`
}

type scatterSpec struct {
	areaSpec
	Protos yamldoc.Field[[]text] `yaml:"protos,required"`
	Count  int                   `yaml:"count,required" range:"0..500000"`
	On     []text                `yaml:"on"`
	Seed   int                   `yaml:"seed"`
}
