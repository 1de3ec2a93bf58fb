package widgets_test

import (
	"fmt"
	"image"
	"strings"

	"github.com/fio-rpg/fio/widgets"
)

func ExamplePreorder() {
	var root, bar widgets.Panel
	root.Name, bar.Name = "root", "bar"
	bar.Add(&widgets.Button{Node: widgets.Node{Name: "options"}}, &widgets.Counter{Node: widgets.Node{Name: "health"}})
	root.Add(&widgets.Cursor{Node: widgets.Node{Name: "cursor", Z: 1}}, &bar)

	var walk widgets.Preorder
	walk.Start(&root, image.Rect(0, 0, 640, 480))
	for component := range widgets.All(&walk) {
		fmt.Println(strings.Repeat("  ", walk.Depth()) + component.Base().Name)
	}
	// Output:
	// root
	//   bar
	//     options
	//     health
	//   cursor
}

func ExamplePlace() {
	size, screen := image.Pt(100, 40), image.Rect(0, 0, 640, 480)
	fmt.Println(widgets.Place(size, image.Rect(300, 200, 320, 260), screen))
	fmt.Println(widgets.Place(size, image.Rect(620, 10, 640, 70), screen))
	// Output:
	// (260,160)-(360,200)
	// (540,70)-(640,110)
}
