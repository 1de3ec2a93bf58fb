package router_test

import (
	"fmt"
	"image"

	"github.com/fio-rpg/fio/router"
	"github.com/fio-rpg/fio/widgets"
)

func Example() {
	root := &widgets.Panel{OnEvent: func(e widgets.Event) bool {
		fmt.Println("the root got a press at", e.At)
		return true
	}}
	root.Add(&widgets.Button{
		Node:    widgets.Node{Name: "start", Viewport: &widgets.Viewport{Scale: 2}},
		Rect:    image.Rect(10, 10, 50, 30),
		OnClick: func() { fmt.Println("clicked") },
	})

	r := router.New(root)
	r.Resize(image.Pt(640, 480))
	at, _ := r.Locate("Start")
	fmt.Println(r.Pick(at).Base().Name, "is at", at)

	r.Send(widgets.Event{Kind: widgets.PointerDown, Frame: at})
	r.Send(widgets.Event{Kind: widgets.PointerUp, Frame: at})
	r.Send(widgets.Event{Kind: widgets.PointerDown, Frame: image.Pt(300, 200)})
	// Output:
	// start is at (60,40)
	// clicked
	// the root got a press at (300,200)
}
