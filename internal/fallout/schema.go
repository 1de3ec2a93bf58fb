package fallout

import "github.com/fio-rpg/fio/internal/yamldoc"

// These structs are fio's map format as export sees it, key for key.

type (
	text   = yamldoc.Field[string]
	flag   = yamldoc.Field[bool]
	number = yamldoc.Field[int]
	pair   = yamldoc.Field[[2]int]
	table  = yamldoc.Table[text]
	// refused is a key of fio's maps that a MAP cannot hold.
	refused = yamldoc.Field[yamldoc.Ignored]
)

type mapSpec struct {
	Name       string                     `yaml:"name"`
	MissingArt string                     `yaml:"missing_art"`
	Size       pair                       `yaml:"size,required"`
	DrawOrder  text                       `yaml:"draw_order"`
	Start      yamldoc.Field[startSpec]   `yaml:"start"`
	Objects    yamldoc.Table[protoSpec]   `yaml:"objects"`
	Grounds    yamldoc.Table[tileSpec]    `yaml:"grounds"`
	Roofs      yamldoc.Table[tileSpec]    `yaml:"roofs"`
	Levels     yamldoc.Field[[]levelSpec] `yaml:"levels,required"`
	Fallout    endingSpec                 `yaml:"fallout"`
	Player     refused                    `yaml:"player"`
	Palette    refused                    `yaml:"palette"`
	Walls      refused                    `yaml:"walls"`
	Prefabs    refused                    `yaml:"prefabs"`
	Dialogues  refused                    `yaml:"dialogues"`
	Traits     refused                    `yaml:"traits"`
	Perks      refused                    `yaml:"perks"`
	Characters refused                    `yaml:"characters"`
	Sounds     refused                    `yaml:"sounds"`
}

type placeSpec struct {
	Level  text `yaml:"level"`
	Facing text `yaml:"facing"`
}

type startSpec struct {
	At pair `yaml:"at,required,short" range:"0..199"`
	placeSpec

	Hour     refused `yaml:"hour"`
	Contents refused `yaml:"contents"`
	Holding  refused `yaml:"holding"`
	Wearing  refused `yaml:"wearing"`
}

type destinationSpec struct {
	Map text `yaml:"map"`
	At  pair `yaml:"at" range:"0..199"`
	placeSpec
}

type tileSpec struct {
	Art     text `yaml:"art,short"`
	Edge    text `yaml:"edge"`
	Fallout struct {
		Tile number `yaml:"tile" range:"0..4095"`
	} `yaml:"fallout"`
	Layer  refused `yaml:"layer"`
	Blocks refused `yaml:"blocks"`
	Step   refused `yaml:"step"`
}

// lookSpec is the keys that a prototype and an object share.
type lookSpec struct {
	Hidden      flag                    `yaml:"hidden"`
	Flat        flag                    `yaml:"flat"`
	Blocks      flag                    `yaml:"blocks"`
	BlocksLight flag                    `yaml:"blocks_light"`
	BlocksShots flag                    `yaml:"blocks_shots"`
	Multihex    flag                    `yaml:"multihex"`
	Translucent text                    `yaml:"translucent"`
	Light       yamldoc.Field[lampSpec] `yaml:"light"`
	Fallout     table                   `yaml:"fallout"`
	Walk        refused                 `yaml:"walk"`
	Run         refused                 `yaml:"run"`
	Footprint   refused                 `yaml:"footprint"`
	Loop        refused                 `yaml:"loop"`
	Poses       refused                 `yaml:"poses"`
	Icon        refused                 `yaml:"icon"`
	Portrait    refused                 `yaml:"portrait"`
	Grip        refused                 `yaml:"grip"`
	Sheet       refused                 `yaml:"sheet"`
	Anchor      refused                 `yaml:"anchor"`
	Height      refused                 `yaml:"height"`
	Colors      refused                 `yaml:"colors"`
	Recolor     refused                 `yaml:"recolor"`
	Lock        refused                 `yaml:"lock"`
	Trap        refused                 `yaml:"trap"`
	Dialogue    refused                 `yaml:"dialogue"`
	Combat      refused                 `yaml:"combat"`
	Character   refused                 `yaml:"character"`
	OnUse       refused                 `yaml:"on_use"`
	OnLook      refused                 `yaml:"on_look"`
	OnSkill     refused                 `yaml:"on_skill"`
	OnItem      refused                 `yaml:"on_item"`
	OnRead      refused                 `yaml:"on_read"`
	OnConsume   refused                 `yaml:"on_consume"`
	OnDamage    refused                 `yaml:"on_damage"`
	OnDeath     refused                 `yaml:"on_death"`
	Sounds      refused                 `yaml:"sounds"`
}

type lampSpec struct {
	Radius    int     `yaml:"radius,required,short" range:"0..8"`
	Intensity number  `yaml:"intensity" range:"0..100"`
	Color     refused `yaml:"color"`
	Flicker   refused `yaml:"flicker"`
}

type protoSpec struct {
	Name        text `yaml:"name"`
	Description text `yaml:"description"`
	Kind        text `yaml:"kind"`
	Art         text `yaml:"art"`
	Runs        text `yaml:"runs"`
	lookSpec

	Like   refused `yaml:"like"`
	Weight refused `yaml:"weight"`
	Value  refused `yaml:"value"`
	Weapon refused `yaml:"weapon"`
	Ammo   refused `yaml:"ammo"`
	Armor  refused `yaml:"armor"`
	Drug   refused `yaml:"drug"`
	Tool   refused `yaml:"tool"`
	Money  refused `yaml:"money"`
}

type levelSpec struct {
	yamldoc.Place
	Name    string       `yaml:"name"`
	Floor   text         `yaml:"floor"`
	Floors  []floorSpec  `yaml:"floors"`
	Roofs   []roofSpec   `yaml:"roofs"`
	Objects []objectSpec `yaml:"objects"`
	Fallout struct {
		Absent   flag `yaml:"absent"`
		AsListed bool `yaml:"as_listed"`
	} `yaml:"fallout"`
	Description refused `yaml:"description"`
	Light       refused `yaml:"light"`
	Ambience    refused `yaml:"ambience"`
	Rooms       refused `yaml:"rooms"`
	Walls       refused `yaml:"walls"`
	Prefabs     refused `yaml:"place"`
	Scatter     refused `yaml:"scatter"`
	Exits       refused `yaml:"exits"`
	Lights      refused `yaml:"lights"`
	Triggers    refused `yaml:"triggers"`
	OnEnter     refused `yaml:"on_enter"`
	Experience  refused `yaml:"experience"`
}

type coverSpec struct {
	yamldoc.Place
	At     pair                         `yaml:"at" range:"0..199"`
	Size   pair                         `yaml:"size" range:"1..200"`
	Legend table                        `yaml:"legend"`
	Grid   yamldoc.Field[yamldoc.Block] `yaml:"grid"`
	Scale  number                       `yaml:"scale" range:"1..50"`
}

type floorSpec struct {
	coverSpec
	Ground text `yaml:"ground"`
}

type roofSpec struct {
	coverSpec
	Roof text `yaml:"roof"`
}

type objectSpec struct {
	yamldoc.Place
	ID       text                           `yaml:"id"`
	Proto    text                           `yaml:"proto"`
	At       pair                           `yaml:"at,required" range:"0..199"`
	Facing   text                           `yaml:"facing"`
	Frame    number                         `yaml:"frame" range:"0..65535"`
	Offset   pair                           `yaml:"offset" range:"-10000..10000"`
	Open     flag                           `yaml:"open"`
	Locked   flag                           `yaml:"locked"`
	Dead     flag                           `yaml:"dead"`
	To       yamldoc.Field[destinationSpec] `yaml:"to"`
	Contents []stackSpec                    `yaml:"contents"`
	lookSpec
	Name        refused `yaml:"name"`
	Description refused `yaml:"description"`
	Kind        refused `yaml:"kind"`
	Art         refused `yaml:"art"`
	Runs        refused `yaml:"runs"`
	Wander      refused `yaml:"wander"`
	Holding     refused `yaml:"holding"`
	OnRoof      refused `yaml:"on_roof"`
	Wounds      refused `yaml:"wounds"`
	Key         refused `yaml:"key"`
	Count       refused `yaml:"count"`
	Wares       refused `yaml:"wares"`
	If          refused `yaml:"if"`
}

type stackSpec struct {
	Proto    text        `yaml:"proto,required,short"`
	Count    number      `yaml:"count" range:"0..2147483647"`
	Contents []stackSpec `yaml:"contents"`
	Fallout  table       `yaml:"fallout"`
}

// endingSpec is the `fallout` section.
type endingSpec struct {
	Version     number               `yaml:"version" range:"19..20"`
	Name        text                 `yaml:"name"`
	NameBytes   text                 `yaml:"name_bytes"`
	Script      text                 `yaml:"script"`
	Globals     []text               `yaml:"globals"`
	Locals      []text               `yaml:"locals"`
	Header      table                `yaml:"header"`
	Reserved    text                 `yaml:"reserved"`
	ThisMap     text                 `yaml:"this_map"`
	Scripts     []slotSpec           `yaml:"scripts"`
	ScriptLines table                `yaml:"script_lines"`
	MapNumbers  table                `yaml:"map_numbers"`
	Padding     []paddingSpec        `yaml:"padding"`
	SquareFlags []squareFlagsSpec    `yaml:"square_flags"`
	Seals       table                `yaml:"seals"`
	Leftovers   yamldoc.Table[table] `yaml:"leftovers"`
}

type slotSpec struct {
	SID    text   `yaml:"sid,required"`
	Script text   `yaml:"script"`
	List   number `yaml:"list" range:"0..4"`
	At     pair   `yaml:"at" range:"0..199"`
	Level  text   `yaml:"level"`
	Words  table  `yaml:"words"`
}

type paddingSpec struct {
	List     number `yaml:"list,required" range:"0..4"`
	Pointers []text `yaml:"pointers"`
	Slots    text   `yaml:"slots"`
}

type squareFlagsSpec struct {
	Level number `yaml:"level,required" range:"0..2"`
	Words text   `yaml:"words,required"`
}
