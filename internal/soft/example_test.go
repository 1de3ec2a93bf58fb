package soft_test

import (
	"fmt"
	"image"
	"image/color"
	"log"

	"github.com/fio-rpg/fio/internal/soft"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
)

func Example() {
	root := &widgets.Panel{Rect: image.Rect(0, 0, 1, 1), Shade: color.NRGBA{R: 200, G: 100, A: 0xFF}}
	list, err := new(painter.Painter).Paint(root, image.Pt(2, 1), 0)
	if err != nil {
		log.Fatal(err)
	}
	frame := image.NewRGBA(image.Rectangle{Max: list.Size})
	soft.New().Render(list, frame)
	fmt.Println(frame.At(0, 0), frame.At(1, 0))
	// Output: {200 100 0 255} {0 0 0 255}
}
