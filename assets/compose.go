package assets

import (
	"image"
	"time"
)

// Compose makes a sprite of frames that are already placed, and works out their
// Drift. A direction without frames shows nothing.
func Compose(runs [directions][]Frame, frameTime time.Duration, actionFrame int) *Sprite {
	sprite := &Sprite{FrameTime: max(frameTime, time.Millisecond), ActionFrame: actionFrame}
	for direction, run := range runs {
		if len(run) == 0 {
			run = []Frame{newFrame(&Image{})}
		}
		sprite.runs[direction] = make([]Frame, len(run))
		var drift image.Point
		for i, frame := range run {
			if i > 0 {
				drift = drift.Add(frame.Step)
			}
			frame.Drift = drift
			box := frame.Bounds()
			sprite.runs[direction][i], sprite.reach = frame, sprite.reach.Union(box).Union(box.Add(drift))
		}
	}
	return sprite
}
