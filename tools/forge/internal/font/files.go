package font

import (
	"bytes"
	"image/png"
)

// PNG returns the sheet of glyphs, white on transparent.
func PNG() ([]byte, error) {
	picture, _, err := sheet()
	if err != nil {
		return nil, err
	}
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		return nil, err
	}
	return data.Bytes(), nil
}

// Index returns the sheet's characters, with a line per row of cells.
func Index() ([]byte, error) {
	_, index, err := sheet()
	return []byte(index), err
}
