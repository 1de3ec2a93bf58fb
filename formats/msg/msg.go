// Package msg reads Fallout's numbered strings: records of the form
// {number}{audio}{text}, with anything but braces between them. A file can be
// written back as it was read, but not edited.
package msg

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strconv"

	"golang.org/x/text/encoding"
)

const (
	maxFileSize  = 16 << 20
	maxFieldSize = 1023
)

// Message is one record, in UTF-8 and without the line breaks that it spanned.
type Message struct {
	Number int
	// Audio names a speech file without its extension, or is empty.
	Audio string
	Text  string
}

// File is a decoded file. It is read-only.
type File struct {
	raw      []byte
	messages []Message
	byNumber map[int]int
}

// Messages returns the records in their stored order, repeated numbers included.
func (f *File) Messages() []Message { return slices.Clone(f.messages) }

// Lookup returns the last record with a number.
func (f *File) Lookup(number int) (message Message, ok bool) {
	i, ok := f.byNumber[number]
	if !ok {
		return Message{}, false
	}
	return f.messages[i], true
}

// Encode writes the bytes that the file was decoded from.
func Encode(w io.Writer, f *File) error {
	_, err := w.Write(f.raw)
	return err
}

// Decode reads a file of at most 16 MiB in a code page; see [CodePage]. With nil
// the bytes of the fields are kept as they are.
//
// At a fault in the text it returns an error and also a File of the records
// before the fault, which the game would have loaded.
func Decode(r io.Reader, codePage encoding.Encoding) (*File, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxFileSize+1))
	if err != nil {
		return nil, fmt.Errorf("msg: offset %d: %w", len(data), err)
	}
	if len(data) > maxFileSize {
		return nil, fmt.Errorf("msg: offset %d: the file is over the limit of %d MiB", maxFileSize, maxFileSize>>20)
	}
	if codePage == nil {
		codePage = encoding.Nop
	}
	p := parser{data: data, decoder: codePage.NewDecoder()}
	p.leads = leadBytes(p.decoder)
	file := &File{raw: data, byNumber: map[int]int{}}
	if bytes.HasPrefix(data, []byte("\xFF\xFE")) || bytes.HasPrefix(data, []byte("\xFE\xFF")) {
		return file, p.fault(0, "the file is UTF-16; save it in its language's code page")
	}
	for p.seekBrace() {
		message, err := p.record()
		if err != nil {
			return file, err
		}
		file.byNumber[message.Number] = len(file.messages)
		file.messages = append(file.messages, message)
	}
	return file, nil
}

type parser struct {
	data    []byte
	at      int
	decoder *encoding.Decoder
	leads   [256]bool
}

func (p *parser) fault(offset int, problem string) error {
	return fmt.Errorf("msg: offset %d (line %d): %s", offset, 1+bytes.Count(p.data[:offset], []byte("\n")), problem)
}

// seekBrace stops at the next brace that is not the second byte of a character.
func (p *parser) seekBrace() bool {
	const lowestSecondByte = 0x40
	for ; p.at < len(p.data); p.at++ {
		b := p.data[p.at]
		if b == '{' || b == '}' {
			return true
		}
		if p.leads[b] && p.at+1 < len(p.data) && p.data[p.at+1] >= lowestSecondByte {
			p.at++
		}
	}
	return false
}

func (p *parser) record() (message Message, err error) {
	start := p.at
	digits, err := p.field()
	if err != nil {
		return Message{}, err
	}
	if digits != "+" && digits != "-" {
		number, err := strconv.ParseInt(digits, 10, 32)
		if err != nil {
			return Message{}, p.fault(start, fmt.Sprintf("%.40q is not a record's number", digits))
		}
		message.Number = int(number)
	}
	if message.Audio, err = p.field(); err != nil {
		return Message{}, err
	}
	message.Text, err = p.field()
	return message, err
}

func (p *parser) field() (string, error) {
	if !p.seekBrace() {
		return "", p.fault(p.at, "the file ends before a record's third field")
	}
	start := p.at
	if p.data[start] == '}' {
		return "", p.fault(start, "} closes no field")
	}
	for p.data[p.at] != '}' {
		p.at++
		if !p.seekBrace() {
			return "", p.fault(start, "the field is never closed")
		}
	}
	raw := bytes.ReplaceAll(bytes.ReplaceAll(p.data[start+1:p.at], []byte("\r\n"), nil), []byte("\n"), nil)
	p.at++
	if len(raw) > maxFieldSize {
		return "", p.fault(start, fmt.Sprintf("a field of %d bytes is over the limit of %d", len(raw), maxFieldSize))
	}
	text, err := p.decoder.Bytes(raw)
	if err != nil {
		return "", p.fault(start, err.Error())
	}
	return string(text), nil
}
