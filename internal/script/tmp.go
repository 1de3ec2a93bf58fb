package script

import (
	"github.com/fio-rpg/fio/internal/yamldoc"
	"io"
)

func readText(file string, r io.Reader, p *yamldoc.Problems) ([]byte, bool) {
	b, _ := io.ReadAll(r)
	return b, true
}
