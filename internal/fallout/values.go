package fallout

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/fio-rpg/fio/formats/fomap"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// refuse reports each key of a spec, which is a pointer to a struct, that a MAP cannot hold.
func refuse[T any](problems *yamldoc.Problems, spec *T, of string) {
	value := reflect.ValueOf(spec).Elem()
	var search func(reflect.Value)
	search = func(value reflect.Value) {
		for field, member := range value.Fields() {
			if field.Type == reflect.TypeFor[refused]() {
				if key := member.Addr().Interface().(*refused); !key.Absent() {
					problems.Addf(key.Place, "a MAP cannot hold %s %q", of, field.Tag.Get("yaml"))
				}
			} else if field.Anonymous {
				search(member)
			}
		}
	}
	search(value)
}

func (ex *exporter) word(value text) int32 {
	n, ok := parseWord(value.Value)
	if value.Set && !ok {
		ex.problems.Addf(value.Place, "%s is not a whole number of 32 bits", yamldoc.Quote(value.Value))
	}
	return n
}

func (ex *exporter) words(values []text) []int32 {
	var words []int32
	for _, value := range values {
		words = append(words, ex.word(value))
	}
	return words
}

// memory reads up to most words as memoryText wrote them.
func (ex *exporter) memory(value text, most int) []int32 {
	var words []int32
	for run := range strings.FieldsSeq(value.Value) {
		digits, times, _ := strings.Cut(run, "*")
		word, ok := parseWord("0x" + digits)
		count, err := strconv.Atoi(cmp.Or(times, "1"))
		if !ok || err != nil || count < 1 || count > most-len(words) {
			ex.problems.Addf(value.Place, "cannot use %s; this takes up to %d hexadecimal words, with a run as WORD*COUNT", yamldoc.Quote(run), most)
			break
		}
		words = append(words, slices.Repeat([]int32{word}, count)...)
	}
	return words
}

// set gives words the values of a table, in which the keys of others are not its business.
func (ex *exporter) set(words []word, values table, others ...string) {
	for _, entry := range values {
		key := yamldoc.Fold(entry.Key)
		if i := slices.IndexFunc(words, func(w word) bool { return w.name == key }); i >= 0 {
			*words[i].value = ex.word(entry.Value)
		} else if !slices.Contains(others, key) {
			known := slices.Clone(others)
			for _, word := range words {
				known = append(known, word.name)
			}
			ex.problems.Addf(entry.Place, "unknown key %s%s", yamldoc.Quote(entry.Key), yamldoc.Hint(key, known))
		}
	}
}

func find(values table, key string) text {
	for _, entry := range values {
		if yamldoc.Fold(entry.Key) == key {
			return entry.Value
		}
	}
	return text{}
}

// index returns a table by its folded keys.
func index[T any](problems *yamldoc.Problems, entries yamldoc.Table[T]) map[string]T {
	values := map[string]T{}
	for _, entry := range entries {
		key := yamldoc.Fold(entry.Key)
		if _, repeated := values[key]; repeated {
			problems.Addf(entry.Place, "the key %s is repeated", yamldoc.Quote(entry.Key))
		}
		values[key] = entry.Value
	}
	return values
}

func hexOf(at pair) int32 { return int32(at.Value[1]*fomap.Side + at.Value[0]) }

func (ex *exporter) facing(value text) int32 {
	i := slices.Index(append(facings(), "0", "1", "2", "3", "4", "5"), yamldoc.Fold(value.Or("0")))
	if i < 0 {
		ex.problems.Addf(value.Place, "%s is not a direction; use 0 to 5, or ne, e, se, sw, w or nw", yamldoc.Quote(value.Value))
	}
	return int32(max(i, 0) % len(facings()))
}

// levelNumber takes a number, or on this map a name as well.
func (ex *exporter) levelNumber(value text, fallback int32, here bool) int32 {
	if !value.Set {
		return fallback
	}
	levels := ex.spec.Levels.Value
	n, numeric := parseWord(value.Value)
	if !numeric {
		n = int32(slices.IndexFunc(levels, func(l levelSpec) bool { return here && yamldoc.Fold(l.Name) == yamldoc.Fold(value.Value) }))
	}
	if n < 0 || n >= fomap.Elevations || here && int(n) >= len(levels) {
		ex.problems.Addf(value.Place, "there is no level %s", yamldoc.Quote(value.Value))
		return 0
	}
	return n
}

// label is a key whose value the install decides.
type label struct {
	key   string
	value text
}

// checkSeal refuses the labels of an imported definition that have been edited.
func (ex *exporter) checkSeal(table, key string, at yamldoc.Place, labels ...label) {
	seals := strings.Fields(ex.seals[table+"/"+yamldoc.Fold(key)].Value)
	for i, l := range labels[:min(len(labels), len(seals))] {
		if seal(l.value.Value) != seals[i] && !l.value.Failed() {
			ex.problems.Addf(cmp.Or(l.value.Place, at), "a MAP cannot hold a changed %q of %s; the install gives it", l.key, yamldoc.Quote(key))
		}
	}
}
