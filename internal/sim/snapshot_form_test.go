package sim_test

import (
	"encoding"
	"encoding/json"
	"reflect"
	"regexp"
	"testing"
	"time"

	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/iso"
)

// Renaming a field or reordering constants must not change what a save means.
func TestASnapshotHasKeysOfItsOwnAndNoNumberedConstants(t *testing.T) {
	key, seen := regexp.MustCompile(`^[a-z_]+(,|$)`), map[reflect.Type]bool{reflect.TypeFor[time.Duration](): true, reflect.TypeFor[iso.Direction](): true}
	var check func(path string, of reflect.Type)
	check = func(path string, of reflect.Type) {
		if seen[of] || of.Implements(reflect.TypeFor[json.Marshaler]()) || of.Implements(reflect.TypeFor[encoding.TextMarshaler]()) {
			return
		}
		switch seen[of] = true; of.Kind() {
		case reflect.Map:
			check(path, of.Key())
			check(path, of.Elem())
		case reflect.Pointer, reflect.Slice, reflect.Array:
			check(path, of.Elem())
		case reflect.Struct:
			for field := range of.Fields() {
				if !field.Anonymous && !key.MatchString(field.Tag.Get("json")) {
					t.Errorf("%s.%s needs a lower-case JSON key", path, field.Name)
				}
				check(path+"."+field.Name, field.Type)
			}
		case reflect.String:
		default:
			if of.PkgPath() != "" {
				t.Errorf("%s is saved as a number; give %v a MarshalText and an UnmarshalText", path, of)
			}
		}
	}
	check("Snapshot", reflect.TypeFor[sim.Snapshot]())
}
