package painter_test

import (
	"fmt"
	"image"
	"log"

	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

func Example() {
	bar := &widgets.Panel{Rect: image.Rect(0, 380, 640, 480), Shade: widgets.White()}
	if err := bar.SetBand(zorder.HUD); err != nil {
		log.Fatal(err)
	}
	rock := &widgets.Tile{Stamp: widgets.Fill(image.Rect(10, 10, 20, 20), widgets.White())}
	rock.Z = 1000 // No Z lifts a component out of its band.
	var root widgets.Group
	root.Add(bar, rock)

	var p painter.Painter
	list, err := p.Paint(&root, image.Pt(640, 480), 0)
	if err != nil {
		log.Fatal(err)
	}
	for _, command := range list.Commands {
		fmt.Println(command.Key.Band(), command.Bounds())
	}
	// Output:
	// world (10,10)-(20,20)
	// hud (0,380)-(640,480)
}
