package msg

import (
	"errors"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/transform"
)

// CodePage returns the encoding of the files in text/LANGUAGE, which nothing in
// them declares. It is Windows-1252 unless the language is known to use another.
func CodePage(language string) encoding.Encoding {
	switch strings.ToLower(language) {
	case "czech", "hungarian", "polish":
		return charmap.Windows1250
	case "russian", "ukrainian":
		return charmap.Windows1251
	case "vietnamese":
		return charmap.Windows1258
	case "cht":
		return traditionalchinese.Big5
	}
	return charmap.Windows1252
}

// leadBytes marks the bytes that begin a longer character.
func leadBytes(decoder *encoding.Decoder) (leads [256]bool) {
	var out [8]byte
	for b := 0x80; b < len(leads); b++ {
		_, _, err := decoder.Transform(out[:], []byte{byte(b)}, false)
		leads[b] = errors.Is(err, transform.ErrShortSrc)
		decoder.Reset()
	}
	return leads
}
