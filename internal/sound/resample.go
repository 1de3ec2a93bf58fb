package sound

import "math"

// Stereo returns the samples of a valid clip as stereo at another rate. The
// clip's ends are taken to meet, so a seamless loop stays seamless.
func (c *Clip) Stereo(rate int) []int16 {
	frames := len(c.Samples) / c.Channels
	length := (int64(frames)*int64(rate) + int64(c.Rate/2)) / int64(c.Rate)
	out := make([]int16, 2*length)
	for i := range length {
		position := i * int64(frames)
		here, t := int(position/length), float64(position%length)/float64(length)
		before, next, after := here-1, here+1, here+2
		if before < 0 || after >= frames {
			before, next, after = (before+frames)%frames, next%frames, after%frames
		}
		for channel := range c.Channels {
			at := func(frame int) float64 { return float64(c.Samples[frame*c.Channels+channel]) }
			v := catmullRom(at(before), at(here), at(next), at(after), t)
			out[2*i+int64(channel)] = int16(min(max(v, math.MinInt16), math.MaxInt16))
		}
		if c.Channels == 1 {
			out[2*i+1] = out[2*i]
		}
	}
	return out
}

func catmullRom(a, b, c, d, t float64) float64 {
	return b + t/2*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))
}
