package bench

import (
	"context"
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/fio-rpg/fio/internal/platform"
	"github.com/fio-rpg/fio/router"
)

// The sides of the two maps, in hexes.
const smallTown, bigTown = 200, 1000

func frameCases() []Case {
	const frame = "tree walk, sort and soft render"
	return []Case{
		{"frame_vs_copy", frame, "one copy of the frame", 4, onFilm(frameVsCopy)},
		{"frame_vs_sdl", frame, "SDL's software renderer", 0.125, onFilm(frameVsSDL)},
		{"frame_big_map", "a frame of a 1000x1000 map", "of a 200x200 map", 1.1, onFilm(frameBigMap)},
		{"pick_vs_frame", "one pick at the worst point", "the frame", 0.02, onFilm(pickVsFrame)},
	}
}

func onFilm(run func(context.Context, time.Duration, *film) (Result, error)) func(context.Context, time.Duration) (Result, error) {
	return func(ctx context.Context, budget time.Duration) (Result, error) {
		f, err := newFilm(smallTown)
		if err != nil {
			return Result{}, err
		}
		return run(ctx, budget, f)
	}
}

func frameVsCopy(ctx context.Context, budget time.Duration, f *film) (Result, error) {
	other := slices.Clone(f.picture.Pix)
	result, err := compare(ctx, budget, f.frame, timed(func() error {
		copy(other, f.picture.Pix)
		return nil
	}))
	result.Note = f.fewest.String()
	return result, err
}

func frameVsSDL(ctx context.Context, budget time.Duration, f *film) (Result, error) {
	yardstick, err := platform.NewYardstick(f.picture.Rect.Max)
	if err != nil {
		return Result{}, fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	defer yardstick.Close()
	return compare(ctx, budget, f.frame, func() (time.Duration, error) {
		f.advance()
		list, err := f.paint()
		if err != nil {
			return 0, err
		}
		return yardstick.Draw(list)
	})
}

func frameBigMap(ctx context.Context, budget time.Duration, small *film) (Result, error) {
	big, err := newFilm(bigTown)
	if err != nil {
		return Result{}, err
	}
	result, err := compare(ctx, budget, big.frame, small.frame)
	result.Note = fmt.Sprintf("%d objects against %d", len(big.world.Stage().Objects), len(small.world.Stage().Objects))
	return result, err
}

func pickVsFrame(ctx context.Context, budget time.Duration, f *film) (Result, error) {
	picker := router.New(f.scene)
	picker.Resize(f.picture.Rect.Max)
	pickAt := func(p image.Point) time.Duration {
		start := time.Now()
		picker.Pick(p)
		return time.Since(start)
	}
	// The worst point is a place in the world, and is picked from where the camera was when it was found.
	const pitch = 12
	var worst image.Point
	var longest time.Duration
	for y := 0; y < frameHeight; y += pitch {
		for x := 0; x < frameWidth; x += pitch {
			// The least of three leaves out interruptions.
			if p := image.Pt(x, y); pickAt(p) > longest {
				if took := min(pickAt(p), pickAt(p), pickAt(p)); took > longest {
					worst, longest = p, took
				}
			}
		}
	}
	camera := f.scene.Camera.Origin
	result, err := compare(ctx, budget, func() (time.Duration, error) {
		f.scene.Camera.Origin = camera
		return pickAt(worst), nil
	}, f.frame)
	result.Note = fmt.Sprintf("the slowest of %d points", frameWidth/pitch*frameHeight/pitch)
	return result, err
}
