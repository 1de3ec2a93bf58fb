package gpu_test

import (
	"fmt"
	"image"
	"image/color"
	"log"

	"github.com/fio-rpg/fio/internal/gpu"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
)

type printer struct{}

func (printer) ReplaceTexture(int) error                    { return nil }
func (printer) Upload(image.Rectangle, []color.NRGBA) error { return nil }

func (printer) Draw(_ []gpu.Vertex, indices []int32, _ gpu.Blend) error {
	_, err := fmt.Println(len(indices)/3, "triangles")
	return err
}

func Example() {
	root := &widgets.Panel{Rect: image.Rect(0, 0, 8, 8), Shade: widgets.White()}
	list, err := new(painter.Painter).Paint(root, image.Pt(16, 16), 0)
	if err == nil {
		err = gpu.New(printer{}, 2048).Render(list)
	}
	if err != nil {
		log.Fatal(err)
	}
	// Output: 2 triangles
}
