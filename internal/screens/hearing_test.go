package screens

import (
	"slices"
	"testing"

	"github.com/fio-rpg/fio/internal/sound"
)

type recorder struct {
	played []*sound.Clip
	loops  []sound.Loop
}

func (r *recorder) Play(clip *sound.Clip, _ sound.Gain) { r.played = append(r.played, clip) }
func (r *recorder) SetLoops(loops []sound.Loop)         { r.loops = slices.Clone(loops) }

func (r *recorder) gain(clip *sound.Clip) sound.Gain {
	if i := slices.IndexFunc(r.loops, func(l sound.Loop) bool { return l.Clip == clip }); i >= 0 {
		return r.loops[i].Gain
	}
	return sound.Gain{}
}

func (p player) clip(name string) *sound.Clip {
	clip, err := p.game.Sound("kit/sounds/" + name + ".wav")
	if err != nil {
		p.t.Fatal(err)
	}
	return clip
}

func TestButtonsStepsAndDoorsAreHeard(t *testing.T) {
	p, heard := playing(t, hd()), &recorder{}
	p.Speaker = heard
	p.click("run")
	p.click("door")
	p.arrive()
	p.wait(60)
	if want := []*sound.Clip{p.clip("click"), p.clip("step_dirt"), p.clip("door_open")}; !slices.Equal(slices.Compact(heard.played), want) {
		t.Errorf("heard %p, want %p", heard.played, want)
	}
}

func TestAFireIsHeardFromItsSideAndFadesAway(t *testing.T) {
	p, heard := playing(t, hd()), &recorder{}
	p.Speaker = heard
	p.wait(listenTicks)
	fire := p.clip("fire_loop")
	near := heard.gain(fire)
	p.clickAt(p.hex(84, 104))
	p.arrive()
	if p.wait(listenTicks); near.Left <= near.Right || heard.gain(fire) != (sound.Gain{}) || heard.gain(p.clip("wind")) != sound.Full() {
		t.Errorf("near by, the fire had the gain %v; far off, the loops are %v", near, heard.loops)
	}
}
