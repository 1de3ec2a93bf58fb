package items

import (
	"math"
	"strings"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// mark says whether a point of a face is inked.
type mark func(x, z float64) bool

// printed lays marks of one colour on m, as seen from the front.
func printed(m material.Material, color uint32, marks ...mark) material.Material {
	return func(at material.Point) material.Surface {
		s := m(at)
		for _, inked := range marks {
			if inked(at.P.X, at.P.Z) {
				s.Color = material.RGB(color)
			}
		}
		return s
	}
}

func patch(left, bottom, right, top float64) mark {
	return func(x, z float64) bool { return x >= left && x <= right && z >= bottom && z <= top }
}

func stripe(bottom, top float64) mark { return patch(math.Inf(-1), bottom, math.Inf(1), top) }

func dot(atX, atZ, radius float64) mark {
	return func(x, z float64) bool { return vec.Hypot(x-atX, z-atZ) < radius }
}

func cross(atX, atZ, arm float64) mark {
	return func(x, z float64) bool {
		x, z = math.Abs(x-atX), math.Abs(z-atZ)
		return max(x, z) < arm && min(x, z) < arm*0.36
	}
}

// word is centred on a point, in letters of three by five dots.
func word(text string, atX, atZ, dotSize float64) mark {
	return func(x, z float64) bool {
		across, down := (x-atX)/dotSize+float64(4*len(text)-1)/2, (atZ-z)/dotSize+2.5
		if across < 0 || across >= float64(4*len(text)) || down < 0 || down >= 5 {
			return false
		}
		column := int(across)
		return letter(text[column/4])>>(3*(4-int(down)))&7&(4>>(column%4)) != 0
	}
}

// letter gives five rows of three dots, an octal digit to a row. Only the
// letters that the labels use are drawn.
func letter(char byte) int {
	shapes := [...]int{
		0o25755, 0o65656, 0o65556, 0o74647, 0o74644, 0o72227, 0o44447, 0o57555, 0o75555, 0o75557,
		0o75744, 0o34216, 0o72222, 0o55557, 0o55255, 0o75557, 0o71317, 0o74616, 0o75717,
	}
	if i := strings.IndexByte("ABDEFILMNOPSTUX0359", char); i >= 0 {
		return shapes[i]
	}
	return 0
}
