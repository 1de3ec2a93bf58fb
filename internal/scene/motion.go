package scene

import "github.com/fio-rpg/fio/assets"

// leadFrames is how many frames ease a gait in, and out before each hex.
const leadFrames = 2

// leadFrame returns the frame that eases a walker's gait in or out, or nil if the gait's own is due.
func (f *figure) leadFrame() *assets.Frame {
	if !f.Walking {
		return nil
	}
	gait := "walk"
	if f.Art == f.Proto.Run {
		gait = "run"
	}
	gait, art := f.Proto.Action(gait)
	if art != f.Art {
		return nil
	}
	frames := func(suffix string) []assets.Frame {
		if lead := f.Proto.Pose(gait + suffix); lead != nil {
			return lead.Frames(int(f.Facing))
		}
		return nil
	}
	if stop := frames("_stop"); f.Arriving && len(stop) >= leadFrames {
		// The frame that reaches the last hex is never shown: standing is.
		perHex := max(len(art.Frames(int(f.Facing)))*leadFrames/len(stop), 1)
		within := f.Frame%perHex - (perHex - 1 - leadFrames)
		if index := f.Frame/perHex*leadFrames + within; within >= 0 && within < leadFrames && index < len(stop) {
			return &stop[index]
		}
	}
	if start := frames("_start"); !f.Underway && f.Frame < len(start) {
		return &start[f.Frame]
	}
	return nil
}
