package acm

import (
	"errors"
	"fmt"
	"io"
)

const (
	powerBits = 4
	stepBits  = 16
	modeBits  = 5
	// spareBits allows for an encoder that never wrote its last word.
	spareBits = 64
)

type decoder struct {
	bits         bitReader
	levels, rows int
	column       []int32
	block        []int32
	// history holds each pass's last inputs of the block before.
	history []int32
}

func (d *decoder) readBlock(last bool) error {
	columns := 1 << d.levels
	if d.block == nil {
		d.block, d.history = make([]int32, d.rows*columns), make([]int32, 2*columns)
	}
	d.bits.take(powerBits)
	step := d.bits.take(stepBits)
	for c := range columns {
		mode := int(d.bits.take(modeBits))
		for d.column = d.column[:0]; len(d.column) < d.rows; {
			if err := d.readValues(mode); err != nil {
				return err
			}
		}
		for row, value := range d.column[:d.rows] {
			d.block[row*columns+c] = int32(int16(value * step))
		}
	}
	// No more may be missing than a silent block takes.
	switch silent := powerBits + stepBits + modeBits*columns + spareBits; {
	case d.bits.err != nil && !errors.Is(d.bits.err, io.EOF):
		return d.bits.err
	case d.bits.invented > silent || !last && d.bits.invented > spareBits:
		return io.ErrUnexpectedEOF
	}
	return nil
}

// readValues adds one code's values to the column.
func (d *decoder) readValues(mode int) error {
	switch {
	case mode == 0:
		d.column = append(d.column, 0)
	case 3 <= mode && mode <= 16:
		d.column = append(d.column, d.bits.take(mode)-1<<(mode-1))
	case mode == 19:
		return d.readDigits(5, 3, 3)
	case mode == 22:
		return d.readDigits(7, 5, 3)
	case mode == 29:
		return d.readDigits(7, 11, 2)
	case mode == 17 || mode == 20 || mode == 23 || mode == 26:
		// Each is the mode after it, behind a code for two zeros.
		if d.bits.take(1) == 0 {
			d.column = append(d.column, 0, 0)
		} else {
			d.column = append(d.column, d.sparseValue(mode+1))
		}
	case mode == 18 || mode == 21 || mode == 24 || mode == 27:
		d.column = append(d.column, d.sparseValue(mode))
	default:
		return fmt.Errorf("a column has the unknown mode %d", mode)
	}
	return nil
}

func (d *decoder) sparseValue(mode int) int32 {
	switch {
	case d.bits.take(1) == 0:
		return 0
	case mode == 21:
		return [...]int32{-2, -1, 1, 2}[d.bits.take(2)]
	case mode == 27:
		return [...]int32{-4, -3, -2, -1, 1, 2, 3, 4}[d.bits.take(3)]
	case mode == 24 && d.bits.take(1) == 1:
		return [...]int32{-3, -2, 2, 3}[d.bits.take(2)]
	}
	return 2*d.bits.take(1) - 1
}

// readDigits reads a number whose digits in some base are values centred on 0.
func (d *decoder) readDigits(width int, base int32, count int) error {
	number := d.bits.take(width)
	for range count {
		d.column = append(d.column, number%base-base/2)
		number /= base
	}
	if number != 0 {
		return errors.New("a packed value is out of range")
	}
	return nil
}

// filter turns the block's bands into samples, in place.
func (d *decoder) filter() {
	block, history := d.block, d.history
	half := 1 << d.levels / 2
	for width := half; width > 0; width /= 2 {
		for lane := range width {
			older, newer := history[2*lane], history[2*lane+1]
			for n := lane; n < len(block); n += 2 * width {
				even, odd := block[n], block[n+width]
				block[n], block[n+width] = 2*newer+older+even, 2*even-newer-odd
				older, newer = even, odd
			}
			history[2*lane], history[2*lane+1] = older, newer
		}
		history = history[2*width:]
		for n := 0; width == half && n < len(block); n += half {
			block[n]++
		}
	}
}
