package ecs

import (
	"fmt"
	"reflect"
)

// walker is the state of one walk: a struct of terms and the rows it is on.
type walker[Terms any] struct {
	terms    Terms
	bindings []binding
	at       cursor
	filters  filters
}

// newWalker is the only user of reflection on a query's terms.
func newWalker[Terms any](w *World) *walker[Terms] {
	k := new(walker[Terms])
	terms := reflect.ValueOf(&k.terms).Elem()
	if terms.Kind() != reflect.Struct {
		panic(fmt.Sprintf("ecs: a query needs a struct of terms, such as struct{ A ecs.Val[A] }, not %v", terms.Type()))
	}
	for i := range terms.NumField() {
		field := terms.Type().Field(i)
		// NewAt reaches unexported and blank fields too.
		t, isTerm := reflect.NewAt(field.Type, terms.Field(i).Addr().UnsafePointer()).Interface().(term)
		// A struct that embeds a term has its methods, but might hide others.
		if !isTerm || field.Type.PkgPath() != reflect.TypeFor[World]().PkgPath() {
			panic(fmt.Sprintf("ecs: field %s of %v is a %v; make it an ecs.Val, Ptr, Option, OptionPtr or Not",
				field.Name, terms.Type(), field.Type))
		}
		k.bindings = append(k.bindings, t.bind(w))
	}
	return k
}

// enter resolves the columns of an archetype whose signature suits the terms.
// It reports false if no row can match.
func (k *walker[Terms]) enter(a *archetype) bool {
	if len(a.entities) == 0 {
		return false
	}
	k.at, k.filters = cursor{}, k.filters[:0]
	for i := range k.bindings {
		b := &k.bindings[i]
		acceptsFirst := b.aim(a.id, &k.at)
		if b.accessory {
			if p := b.component.presence(a.id); p != nil && p.count > 0 && p.count < len(p.rows) {
				k.filters = append(k.filters, filter{p.rows, b.need})
				continue
			}
		}
		// All the rows are alike, so the first speaks for them.
		if !acceptsFirst {
			return false
		}
	}
	return true
}

// filter is a term on an accessory that only some rows of an archetype have.
type filter struct {
	present []bool
	need    need
}

type filters []filter

// nextRun finds the first run of rows in [from, rows) that pass, and that are
// alike in every accessory. It returns an empty run if there is none.
func (fs filters) nextRun(from, rows int) (start, end int) {
	if len(fs) == 0 {
		return from, rows
	}
	for start = from; start < rows && !fs.pass(start); {
		start++
	}
	for end = start; end < rows && fs.alike(start, end); {
		end++
	}
	return start, end
}

func (fs filters) pass(row int) bool {
	for _, f := range fs {
		if !f.need.allows(f.present[row]) {
			return false
		}
	}
	return true
}

func (fs filters) alike(row, other int) bool {
	for _, f := range fs {
		if f.present[row] != f.present[other] {
			return false
		}
	}
	return true
}
