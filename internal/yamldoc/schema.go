package yamldoc

import (
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Schema is a JSON Schema of draft 7, which editors know best. It describes the
// plain spelling of a file, and so is stricter than [Read] about letter case and null.
type Schema struct {
	Dialect     string             `json:"$schema,omitempty"`
	Title       string             `json:"title,omitempty"`
	Description string             `json:"description,omitempty"`
	Ref         string             `json:"$ref,omitempty"`
	AnyOf       []*Schema          `json:"anyOf,omitempty"`
	Type        []string           `json:"type,omitempty"`
	Enum        []json.RawMessage  `json:"enum,omitempty"`
	Pattern     string             `json:"pattern,omitempty"`
	Examples    []string           `json:"examples,omitempty"`
	Minimum     *float64           `json:"minimum,omitempty"`
	Maximum     *float64           `json:"maximum,omitempty"`
	Items       *Schema            `json:"items,omitempty"`
	MinItems    int                `json:"minItems,omitempty"`
	MaxItems    int                `json:"maxItems,omitempty"`
	Required    []string           `json:"required,omitempty"`
	Properties  map[string]*Schema `json:"properties,omitempty"`
	Names       *Schema            `json:"propertyNames,omitempty"`
	Others      *Others            `json:"additionalProperties,omitempty"`
	Definitions map[string]*Schema `json:"definitions,omitempty"`

	// Keys is the order of Properties, and Short the one whose value may stand for them all.
	Keys  []string `json:"-"`
	Short string   `json:"-"`
	// Embeds holds the structs whose keys are among Keys.
	Embeds []*Schema `json:"-"`
	// Vocabulary names the words that a "words" tag chose.
	Vocabulary string `json:"-"`
}

// Others is what a mapping takes under keys that it does not list: nothing, if Schema is nil.
type Others struct{ Schema *Schema }

// MarshalJSON implements json.Marshaler.
func (o Others) MarshalJSON() ([]byte, error) {
	if o.Schema == nil {
		return []byte("false"), nil
	}
	return json.Marshal(o.Schema)
}

// DefinitionPrefix starts a Ref, which ends with a key of Definitions.
const DefinitionPrefix = "#/definitions/"

// Enumeration is an encoding.TextUnmarshaler that takes one of a list of words.
type Enumeration interface{ Words() []string }

// Patterned is an encoding.TextUnmarshaler that takes what a regular expression matches.
type Patterned interface {
	Pattern() (expression, example string)
}

// Vocabulary is the words that a key, or the keys of a table, may be.
type Vocabulary struct {
	Words []string
	// Open makes them suggestions, beside which any text will do.
	Open bool
}

// Format is what a schema needs to know besides a struct's tags.
type Format struct {
	Title, Description string
	// Newest is the highest `format` that is read.
	Newest int
	// Titles renames structs, which otherwise go by their Go names less "Spec" or "Entry".
	Titles       map[reflect.Type]string
	Vocabularies map[string]Vocabulary
}

// SchemaOf describes what [Read] takes for a struct. It reads two more tags:
//
//	doc:"One sentence."   what the key means, with code in 'single quotes'
//	words:"skills"        the vocabulary of the value, or of a table's keys
func SchemaOf[T any](format Format) *Schema {
	d := describer{Format: format, shapes: &decoder{shapes: map[reflect.Type]*shape{}}, definitions: map[string]*Schema{}}
	top := d.mapping(reflect.TypeFor[T]())
	top.Dialect, top.Title, top.Description = "http://json-schema.org/draft-07/schema#", format.Title, format.Description
	top.Properties["format"] = number("integer", rule{bounded: true, low: 1, high: float64(format.Newest)})
	top.Properties["format"].Description = "The version of the format that the file is written in."
	top.Keys, top.Required = slices.Insert(top.Keys, 0, "format"), slices.Insert(top.Required, 0, "format")
	top.Definitions = d.definitions
	return top
}

type describer struct {
	Format
	shapes      *decoder
	definitions map[string]*Schema
}

// selfDescriber is the counterpart of selfDecoder.
type selfDescriber interface {
	describe(d describer, rule rule, words string) *Schema
}

func (*Field[T]) describe(d describer, rule rule, words string) *Schema {
	return d.value(reflect.TypeFor[T](), rule, words)
}

func (*Table[T]) describe(d describer, rule rule, words string) *Schema {
	s := &Schema{Type: []string{"object"}, Others: &Others{d.value(reflect.TypeFor[T](), rule, "")}}
	if words != "" {
		s.Names = d.vocabulary(words)
	}
	return s
}

func (*Block) describe(describer, rule, string) *Schema { return &Schema{Type: []string{"string"}} }

func (*Ignored) describe(describer, rule, string) *Schema { return &Schema{} }

func (d describer) value(t reflect.Type, rule rule, words string) *Schema {
	target := reflect.New(t).Interface()
	if self, ok := target.(selfDescriber); ok {
		return self.describe(d, rule, words)
	}
	if words != "" && t.Kind() != reflect.Slice {
		return d.vocabulary(words)
	}
	switch target := target.(type) {
	case Enumeration:
		return oneOf(target.Words())
	case Patterned:
		expression, example := target.Pattern()
		return &Schema{Type: text().Type, Pattern: expression, Examples: []string{example}}
	case encoding.TextUnmarshaler:
		return text()
	}
	switch t.Kind() {
	case reflect.Struct:
		return d.refer(t)
	case reflect.Slice:
		return &Schema{Type: []string{"array"}, Items: d.value(t.Elem(), rule, words)}
	case reflect.Array:
		return &Schema{Type: []string{"array"}, Items: d.value(t.Elem(), rule, ""), MinItems: t.Len(), MaxItems: t.Len()}
	case reflect.Bool:
		return &Schema{Type: []string{"boolean"}}
	case reflect.Int:
		return number("integer", rule)
	case reflect.Float64:
		return number("number", rule)
	default:
		return text()
	}
}

// text takes numbers too, since `level: 0` is read as it is typed.
func text() *Schema { return &Schema{Type: []string{"string", "number"}} }

func number(sort string, rule rule) *Schema {
	s := &Schema{Type: []string{sort}}
	if rule.bounded {
		s.Minimum, s.Maximum = &rule.low, &rule.high
	}
	return s
}

func oneOf(words []string) *Schema {
	s := &Schema{}
	for _, word := range words {
		if _, err := strconv.Atoi(word); err != nil {
			word = strconv.Quote(word)
		}
		s.Enum = append(s.Enum, json.RawMessage(word))
	}
	return s
}

func (d describer) vocabulary(name string) *Schema {
	vocabulary := d.Vocabularies[name]
	s := oneOf(vocabulary.Words)
	if vocabulary.Open {
		s = &Schema{Type: text().Type, Examples: vocabulary.Words}
	}
	s.Vocabulary = name
	return s
}

func (d describer) title(t reflect.Type) string {
	if title, renamed := d.Titles[t]; renamed {
		return title
	}
	return strings.TrimSuffix(strings.TrimSuffix(t.Name(), "Spec"), "Entry")
}

func (d describer) refer(t reflect.Type) *Schema {
	name := strings.ReplaceAll(d.title(t), " ", "-")
	if d.definitions[name] == nil {
		// It is entered first, since a struct may hold itself.
		defined := &Schema{}
		d.definitions[name] = defined
		if whole := d.mapping(t); whole.Short == "" {
			*defined = *whole
		} else {
			*defined = Schema{AnyOf: []*Schema{whole, whole.Properties[whole.Short]}}
		}
	}
	return &Schema{Ref: DefinitionPrefix + name}
}

func (d describer) mapping(t reflect.Type) *Schema {
	shape := d.shapes.shapeOf(t)
	s := &Schema{Title: d.title(t), Type: []string{"object"}, Keys: slices.Clone(shape.keys), Properties: map[string]*Schema{}, Others: &Others{}}
	for i, field := range shape.fields {
		key, member := shape.keys[i], t.FieldByIndex(field.index)
		s.Properties[key] = d.value(member.Type, field.rule, member.Tag.Get("words"))
		s.Properties[key].Description = member.Tag.Get("doc")
		if field.required {
			s.Required = append(s.Required, key)
		}
		if shape.short != nil && shape.short.key == field.key {
			s.Short = key
		}
	}
	for member := range t.Fields() {
		if member.Anonymous && member.Type.Kind() == reflect.Struct {
			s.Embeds = append(s.Embeds, d.mapping(member.Type))
		} else if isInline(member) {
			s.Embeds = append(s.Embeds, d.mapping(member.Type.Elem()))
		}
	}
	return s
}
