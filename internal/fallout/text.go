package fallout

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/fio-rpg/fio/formats/fomap"
)

// flow is a mapping on one line.
type flow []string

// add leaves out an empty value.
func (f *flow) add(key, value string) {
	if value != "" && value != "{}" && value != "[]" {
		*f = append(*f, key+": "+value)
	}
}

// addChanged adds the words that differ from the usual ones.
func (f *flow) addChanged(usual, actual []word) {
	for i, word := range actual {
		switch {
		case *word.value == *usual[i].value:
		case word.name == flagsKey || word.name == "flipped":
			f.add(word.name, fmt.Sprintf("0x%X", uint32(*word.value)))
		default:
			f.add(word.name, wordText(*word.value))
		}
	}
}

func (f flow) String() string { return "{" + strings.Join(f, ", ") + "}" }

func listText(items []string) string { return "[" + strings.Join(items, ", ") + "]" }

// wordText writes what looks like a count in decimal, and what looks like bits or memory in hexadecimal.
func wordText(n int32) string {
	if -1<<20 < n && n < 1<<20 {
		return strconv.Itoa(int(n))
	}
	return fmt.Sprintf("0x%08X", uint32(n))
}

func wordsText(words []int32) string {
	var items []string
	for _, word := range words {
		items = append(items, wordText(word))
	}
	return listText(items)
}

// memoryText writes words in hexadecimal, with a run as WORD*COUNT.
func memoryText(words []int32) string {
	var runs []string
	for len(words) > 0 {
		length := slices.IndexFunc(words, func(word int32) bool { return word != words[0] })
		if length < 0 {
			length = len(words)
		}
		run := fmt.Sprintf("%x", uint32(words[0]))
		if length > 1 {
			run += "*" + strconv.Itoa(length)
		}
		runs, words = append(runs, run), words[length:]
	}
	return `"` + strings.Join(runs, " ") + `"`
}

func hexText(hex int32) string { return fmt.Sprintf("[%d, %d]", hex%fomap.Side, hex/fomap.Side) }

func facings() []string { return []string{"ne", "e", "se", "sw", "w", "nw"} }

// quoted returns text that any YAML reader takes as that text.
func quoted(text string) string {
	plain := !slices.Contains([]string{"null", "true", "false", "yes", "no", "on", "off", "y", "n"}, strings.ToLower(text))
	for i, char := range text {
		plain = plain && (unicode.IsLetter(char) || i > 0 && (unicode.IsDigit(char) || strings.ContainsRune(" _-./'", char)))
	}
	if plain && !strings.HasSuffix(text, " ") {
		return text
	}
	return strconv.Quote(text)
}

// slug makes a key of a name.
func slug(name string) string {
	const longest = 32
	parts := strings.FieldsFunc(strings.ToLower(strings.ReplaceAll(name, "'", "")), func(char rune) bool {
		return !unicode.IsLetter(char) && !unicode.IsDigit(char)
	})
	chars := []rune(strings.Join(parts, "_"))
	return strings.TrimRight(string(chars[:min(len(chars), longest)]), "_")
}

// page is YAML being written.
type page struct{ bytes.Buffer }

func (p *page) line(indent int, text string) {
	p.WriteString(strings.Repeat(" ", indent) + text + "\n")
}

func (p *page) lines(indent int, lines []string) {
	for _, line := range lines {
		p.line(indent, line)
	}
}

// section writes a key and the lines under it, if there are any.
func (p *page) section(indent int, key string, lines []string) {
	if len(lines) > 0 {
		p.line(indent, key+":")
		p.lines(indent+2, lines)
	}
}
