package yamldoc

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"gopkg.in/yaml.v3"
)

// MaxBytes is the size of the largest file that is read.
const MaxBytes = 8 << 20

// ReadText returns a text file as a clean one would read, or false after a problem.
func ReadText(file string, source io.Reader, problems *Problems) ([]byte, bool) {
	start := Place{file, 1, 1}
	raw, err := io.ReadAll(io.LimitReader(source, MaxBytes+1))
	if err != nil {
		problems.Addf(start, "%v", err)
		return nil, false
	}
	if len(raw) > MaxBytes {
		problems.Addf(start, "the file is larger than the limit of %d MB", MaxBytes>>20)
		return nil, false
	}
	text := clean(raw)
	if bad, cause := firstInvalid(text); bad >= 0 {
		problems.Addf(placeOf(file, text, bad), "%s", cause)
		return nil, false
	}
	return text, true
}

// parse returns the top node of a file's one document, or nil after a problem,
// and the text that the node's places refer to.
func parse(file string, source io.Reader, problems *Problems) (*yaml.Node, []byte) {
	text, ok := ReadText(file, source, problems)
	if !ok {
		return nil, nil
	}
	if top := parseQuickly(text); top != nil {
		return top, text
	}
	documents, err := parseText(text)
	switch {
	case err != nil:
		at, cause := explain(file, text, err)
		problems.Addf(at, "not valid YAML: %s", cause)
	case len(documents) == 0:
		problems.Addf(Place{file, 1, 1}, "the file is empty")
	case len(documents) > 1:
		problems.Addf(Place{file, documents[1].Line, documents[1].Column}, "a second document starts here; a file holds one")
	default:
		return documents[0], text
	}
	return nil, nil
}

// clean undoes what editors do to text: byte order marks, UTF-16, other line
// ends, and blanks at the ends of lines.
func clean(raw []byte) []byte {
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), raw)
	if err != nil {
		return raw
	}
	if bytes.ContainsRune(text, '\r') {
		text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	cleaned := make([]byte, 0, len(text)+1)
	for line := range bytes.Lines(text) {
		cleaned = append(append(cleaned, bytes.TrimRight(line, " \t\n")...), '\n')
	}
	return cleaned
}

func firstInvalid(text []byte) (offset int, cause string) {
	for offset < len(text) {
		char, size := utf8.DecodeRune(text[offset:])
		switch {
		case char == 0 || char == utf8.RuneError && size == 1:
			return offset, "this is not UTF-8 text; save the file as UTF-8"
		case char < ' ' && char != '\n' && char != '\t' || char >= 0x7F && char < 0xA0:
			return offset, fmt.Sprintf("the control character %U cannot be in YAML", char)
		}
		offset += size
	}
	return -1, ""
}

// parseText returns the top nodes of the first two documents that are not empty.
func parseText(text []byte) ([]*yaml.Node, error) {
	var documents []*yaml.Node
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); len(documents) < 2; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		if len(document.Content) == 1 && !isNull(document.Content[0]) {
			documents = append(documents, document.Content[0])
		}
	}
	return documents, nil
}

// explain finds the place of a syntax error. The parser gives a rough line at
// best, so the place is the end of the shortest text that fails in the same way.
func explain(file string, text []byte, err error) (at Place, cause string) {
	const longestSearched = 256 << 10
	parts := regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`).FindStringSubmatch(err.Error())
	// Text copied from a web page has these, and the parser stumbles some way after one.
	if found := regexp.MustCompile(`(?m)(?:^[ -]*|^[ -]*\w+:)(\x{A0})`).FindSubmatchIndex(text); found != nil {
		return placeOf(file, text, found[2]), "this is a no-break space; type a plain one"
	}
	if found := regexp.MustCompile(`(?m)^[^#\n]*\{[^#\n]*: (#[[:xdigit:]]{6})`).FindSubmatchIndex(text); found != nil {
		return placeOf(file, text, found[2]), `put a colour in quotes, since "#" starts a comment`
	}
	switch {
	case strings.HasPrefix(parts[2], "did not find expected ','"):
		parts[2] += "; a bracket, a comma or the space after a colon may be missing"
	case strings.HasPrefix(parts[2], "did not find expected '-'"), parts[2] == "did not find expected key":
		parts[2] += "; check the indentation"
	case parts[2] == "found unexpected end of stream":
		parts[2] = "this quote is never closed"
	}
	if len(text) > longestSearched {
		line, _ := strconv.Atoi(parts[1])
		return Place{file, max(line, 1), 1}, parts[2]
	}
	last := sort.Search(len(text)-1, func(i int) bool {
		_, early := parseText(text[:i+1])
		return early != nil && early.Error() == err.Error()
	})
	if text[last] == '\t' {
		return placeOf(file, text, last), "indent with spaces, not tabs"
	}
	if bytes.HasPrefix(text[last:], []byte("```")) {
		return placeOf(file, text, last), "remove the ``` lines of Markdown"
	}
	start := bytes.LastIndexByte(text[:last], '\n') + 1
	// A slip at the end of a line may only show on the next.
	for _, from := range []int{start, bytes.LastIndexByte(text[:max(start-1, 0)], '\n') + 1} {
		line, _, _ := bytes.Cut(text[from:], []byte("\n"))
		if offset, cause, found := advise(string(line), last-from, parts[2]); found {
			return placeOf(file, text, from+offset), cause
		}
	}
	if strings.HasPrefix(parts[2], "mapping values") {
		parts[2] += "; check the indentation, and that the line before has its colon"
	}
	return placeOf(file, text, last), parts[2]
}

func placeOf(file string, text []byte, offset int) Place {
	before := text[:offset]
	return Place{file, 1 + bytes.Count(before, []byte("\n")), 1 + utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:])}
}

func isNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.ShortTag() == "!!null" }
