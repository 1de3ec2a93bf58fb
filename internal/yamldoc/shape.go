package yamldoc

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// rule is what a key allows, and how messages name it.
type rule struct {
	key       string
	bounded   bool
	prose     bool
	low, high float64
}

func (r rule) named(key string) rule {
	r.key = key
	return r
}

func (r rule) allows(n float64) bool { return !r.bounded || r.low <= n && n <= r.high }

func (r rule) bounds() string {
	if !r.bounded {
		return ""
	}
	return fmt.Sprintf(" from %v to %v", r.low, r.high)
}

// shape is what the tags of a struct say.
type shape struct {
	keys   []string
	fields []shapeField
	short  *shapeField
	place  []int
	slips  map[*yaml.Node]int
}

type shapeField struct {
	rule
	index    []int
	required bool
}

func (d *decoder) shapeOf(t reflect.Type) *shape {
	if known := d.shapes[t]; known != nil {
		return known
	}
	s := &shape{slips: map[*yaml.Node]int{}}
	for _, member := range reflect.VisibleFields(t) {
		if member.Anonymous && member.Type == reflect.TypeFor[Place]() {
			s.place = member.Index
		}
		key, options, _ := strings.Cut(member.Tag.Get("yaml"), ",")
		if isInline(member) {
			inner := d.shapeOf(member.Type.Elem())
			for _, field := range inner.fields {
				field.index = slices.Concat(member.Index, field.index)
				s.fields = append(s.fields, field)
			}
			s.keys = append(s.keys, inner.keys...)
		}
		if key == "" {
			continue
		}
		field := shapeField{rule: rule{key: strconv.Quote(key), prose: isProse(key)}, index: member.Index, required: strings.Contains(options, "required")}
		if low, high, bounded := strings.Cut(member.Tag.Get("range"), ".."); bounded {
			field.bounded, field.low, field.high = true, tagNumber(low), tagNumber(high)
		}
		if strings.Contains(options, "short") {
			s.short = &field
		}
		s.keys, s.fields = append(s.keys, key), append(s.fields, field)
	}
	// One value cannot stand for a struct that needs another as well.
	if s.short != nil && slices.ContainsFunc(s.fields, func(f shapeField) bool { return f.required && f.key != s.short.key }) {
		s.short = nil
	}
	d.shapes[t] = s
	return s
}

func isInline(member reflect.StructField) bool { return member.Tag.Get("yaml") == ",inline" }

// in returns the field of a struct, and makes the inline struct that holds it if need be.
func (f *shapeField) in(value reflect.Value) reflect.Value {
	for _, i := range f.index {
		if value.Kind() == reflect.Pointer {
			if value.IsNil() {
				value.Set(reflect.New(value.Type().Elem()))
			}
			value = value.Elem()
		}
		value = value.Field(i)
	}
	return value
}

func tagNumber(text string) float64 {
	n, err := strconv.ParseFloat(text, 64)
	if err != nil {
		panic(fmt.Sprintf("yamldoc: a range tag must read LOW..HIGH: %v", err))
	}
	return n
}
