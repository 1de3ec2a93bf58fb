package zorder_test

import (
	"fmt"

	"github.com/fio-rpg/fio/zorder"
)

func ExampleNewKey() {
	key, _ := zorder.NewKey(zorder.HUD, 3, -1)
	fmt.Println(key, key.Band(), key.Slot(), key.Offset())

	_, err := zorder.NewKey(zorder.HUD, 3, 512)
	fmt.Println(err)
	// Output:
	// 1099511631359 hud 3 -1
	// offset 512 is out of range: it must be from -512 to 511
}
