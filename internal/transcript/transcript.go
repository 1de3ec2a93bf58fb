// Package transcript writes what a player is shown as plain text, and sums up
// how much there was to read and to do.
package transcript

import (
	"fmt"
	"io"
	"strings"
	"time"
	"unicode"
)

// Writer is one transcript. A nil Writer takes everything and keeps nothing.
type Writer struct {
	out io.Writer
	// pending is what has not been written, for want of an output.
	pending []byte
	err     error
	place   string
	// read holds the texts whose words are counted.
	read                 map[string]bool
	words, blows, inputs int
	action               time.Duration
}

// New returns a transcript that holds its text back until [Writer.Begin].
func New() *Writer { return &Writer{read: map[string]bool{}} }

// Begin writes what there is so far to out, and from then on each line as it comes.
func (w *Writer) Begin(out io.Writer) {
	w.out = out
	w.write("")
}

func (w *Writer) write(text string) {
	if w.pending = append(w.pending, text...); w.out == nil {
		return
	}
	if w.err == nil {
		_, w.err = w.out.Write(w.pending)
	}
	w.pending = w.pending[:0]
}

// Place writes a heading, unless it is the same as the last.
func (w *Writer) Place(name string) {
	if w == nil || name == w.place {
		return
	}
	if w.place != "" {
		w.write("\n")
	}
	w.place = name
	w.write("== " + name + " ==\n")
}

// Text writes something to be read. Its words count the first time, and the label's never.
func (w *Writer) Text(label, text string) {
	if w == nil || text == "" {
		return
	}
	if !w.read[text] {
		w.read[text] = true
		w.words += countWords(text)
	}
	w.write(label + strings.ReplaceAll(strings.TrimSpace(text), "\n", "\n    ") + "\n")
}

// Blow writes a message of a fight, whose words count apart and every time.
func (w *Writer) Blow(text string) {
	if w != nil {
		w.blows += countWords(text)
		w.write("[fight] " + text + "\n")
	}
}

// Input counts a click or a key press.
func (w *Writer) Input() {
	if w != nil {
		w.inputs++
	}
}

// Act counts time in which the player watches something happen.
func (w *Writer) Act(span time.Duration) {
	if w != nil {
		w.action += span
	}
}

// End writes the totals, and returns the first error that writing has met.
func (w *Writer) End() error {
	w.Place("Totals")
	w.write(fmt.Sprintf("Words in distinct texts: %d\nWords in fight messages: %d\nClicks and key presses: %d\nSeconds of action: %.0f\n",
		w.words, w.blows, w.inputs, w.action.Seconds()))
	return w.err
}

func countWords(text string) (count int) {
	for word := range strings.FieldsSeq(text) {
		if strings.ContainsFunc(word, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
			count++
		}
	}
	return count
}
