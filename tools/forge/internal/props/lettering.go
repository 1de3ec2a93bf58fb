package props

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
)

// spells reports whether (u, v) is on a line of capitals centred on (0, 0). A
// letter is three cells wide and five high, and a cell is size across.
func spells(u, v, size float64, text string) bool {
	column := int(math.Floor(u/size + float64(4*len(text)-1)/2))
	row := int(math.Floor(v/size + 2.5))
	if row < 0 || row > 4 || column < 0 || column >= 4*len(text) || column%4 == 3 {
		return false
	}
	// Each octal digit is a row, from the top.
	capitals := [...]uint16{
		0o25755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644, 0o34553, 0o55755, 0o72227, 0o11152, 0o55655, 0o44447, 0o57755,
		0o65555, 0o75557, 0o75744, 0o25563, 0o65655, 0o74717, 0o72222, 0o55557, 0o55552, 0o55775, 0o55255, 0o55222, 0o71247,
	}
	letter := int(text[column/4]) - 'A'
	return letter >= 0 && letter < len(capitals) && capitals[letter]>>(3*row+2-column%4)&1 == 1
}

// lettered paints text, centred on y and z, on what faces +x.
func lettered(m material.Material, ink uint32, text string, y, z, size float64) material.Material {
	return marked(m, ink, 0.1, func(at material.Point) bool { return at.N.X > 0.3 && spells(at.P.Y-y, at.P.Z-z, size, text) })
}
