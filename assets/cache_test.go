package assets_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"weak"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/formats/pal"
)

const artFiles = 6

// artFolder holds color.pal, and 0.frm to 5.frm in rising sizes.
func artFolder(t testing.TB) fstest.MapFS {
	t.Helper()
	var data bytes.Buffer
	if err := pal.Encode(&data, shadowedPalette(t)); err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{"color.pal": {Data: data.Bytes()}}
	for i := range artFiles {
		var data bytes.Buffer
		if err := frm.Encode(&data, fileOf(redFrame(100, 1+10*i))); err != nil {
			t.Fatal(err)
		}
		files[fmt.Sprint(i, ".frm")] = &fstest.MapFile{Data: data.Bytes()}
	}
	return files
}

func pngFile(t *testing.T, img image.Image) *fstest.MapFile {
	t.Helper()
	var data bytes.Buffer
	if err := png.Encode(&data, img); err != nil {
		t.Fatal(err)
	}
	return &fstest.MapFile{Data: data.Bytes()}
}

func TestCacheKeepsTheMostRecentWithinItsBudget(t *testing.T) {
	files, palette := artFolder(t), &assets.Palette{}
	sizes := map[string]int{}
	for i := range artFiles {
		name, alone := fmt.Sprint(i, ".frm"), assets.NewCache(files, 1<<20)
		if _, err := alone.Sprite(name, palette); err != nil || alone.Bytes() < 100*(1+10*i) {
			t.Fatalf("%s weighs %d: %v", name, alone.Bytes(), err)
		}
		sizes[name] = alone.Bytes()
	}
	rapid.Check(t, func(t *rapid.T) {
		budget := 500 * rapid.IntRange(0, 40).Draw(t, "budget")
		cache, last := assets.NewCache(files, budget), map[string]*assets.Sprite{}
		var kept []string
		used := 0
		for range 30 {
			name := fmt.Sprint(rapid.IntRange(0, artFiles-1).Draw(t, "file"), ".frm")
			sprite, err := cache.Sprite(name, palette)
			i := slices.Index(kept, name)
			if err != nil || last[name] != nil && sprite != last[name] {
				t.Fatalf("%s, with %v kept: reused is %v, error %v", name, kept, sprite == last[name], err)
			}
			last[name] = sprite
			if i >= 0 {
				kept = append(slices.Delete(kept, i, i+1), name)
			} else if sizes[name] <= budget {
				kept, used = append(kept, name), used+sizes[name]
			}
			for used > budget {
				kept, used = kept[1:], used-sizes[kept[0]]
			}
			if cache.Bytes() != used {
				t.Fatalf("the cache holds %d bytes, want %d", cache.Bytes(), used)
			}
		}
	})
}

func TestCacheLetsGoOfWhatIsOverItsBudgetAndNotInUse(t *testing.T) {
	cache, palette := assets.NewCache(artFolder(t), 3000), &assets.Palette{}
	load := func(name string) *assets.Sprite {
		sprite, err := cache.Sprite(name, palette)
		if err != nil {
			t.Fatal(err)
		}
		return sprite
	}
	oldest, dyed := weak.Make(load("0.frm")), load("2.frm").Recolored(func(c color.NRGBA) color.NRGBA { return c })
	newest := weak.Make(load("1.frm"))
	runtime.GC()
	if oldest.Value() != nil || newest.Value() == nil {
		t.Errorf("the oldest is %p and the newest %p", oldest.Value(), newest.Value())
	}
	if &load("2.frm").Frames(0)[0].Image.Pix[0] != &dyed.Frames(0)[0].Image.Pix[0] {
		t.Error("pixels that were in use have been read again")
	}
}

func TestAPartedSpriteHasTheSamePartsInLessMemory(t *testing.T) {
	frame := redFrame(10, 10)
	for i := range 30 {
		frame.Pix[i] = shadowIndex
	}
	var data bytes.Buffer
	if err := frm.Encode(&data, fileOf(frame)); err != nil {
		t.Fatal(err)
	}
	files, palette := fstest.MapFS{"a.frm": {Data: data.Bytes()}}, assets.NewPalette(shadowedPalette(t))
	wholes, parts := assets.NewCache(files, 1<<20), assets.NewCache(files, 1<<20)
	whole, err := wholes.Sprite("a.frm", palette)
	parted, other := parts.Parted("a.frm", palette)
	if err != nil || other != nil {
		t.Fatal(err, other)
	}
	a, b := whole.Frames(0)[0], parted.Frames(0)[0]
	if !reflect.DeepEqual(a.Body, b.Body) || !reflect.DeepEqual(a.Shadow, b.Shadow) || a.Bounds() != b.Bounds() || whole.Reach() != parted.Reach() {
		t.Errorf("the whole frame is %v, and the parted one %v", a, b)
	}
	if saved := wholes.Bytes() - parts.Bytes(); saved != 100 {
		t.Errorf("%d bytes are saved", saved)
	}
}

func TestCacheSharesByNameAndPalette(t *testing.T) {
	cache := assets.NewCache(artFolder(t), 1<<20)
	palette, err := cache.Palette("color.pal")
	if again, _ := cache.Palette("COLOR.PAL"); err != nil || again != palette {
		t.Fatalf("the palette is not shared: %v", err)
	}
	var sprites [4]*assets.Sprite
	var loaders sync.WaitGroup
	for i := range sprites {
		loaders.Go(func() { sprites[i], _ = cache.Sprite("1.frm", palette) })
	}
	loaders.Wait()
	if shouted, _ := cache.Sprite("1.FRM", palette); shouted == nil || sprites != [...]*assets.Sprite{shouted, shouted, shouted, shouted} {
		t.Errorf("the sprites are %v and %p", sprites, shouted)
	}
	if other, _ := cache.Sprite("1.frm", &assets.Palette{}); other == nil || other == sprites[0] {
		t.Error("another palette must give another sprite")
	}
}

func TestPNGIsAStillWithStraightAlpha(t *testing.T) {
	glass := color.NRGBA{R: 200, G: 100, B: 3, A: 9}
	straight, deep := image.NewNRGBA(image.Rect(0, 0, 3, 2)), image.NewNRGBA64(image.Rect(0, 0, 3, 2))
	straight.SetNRGBA(2, 1, glass)
	deep.SetNRGBA64(2, 1, color.NRGBA64{R: 200 * 0x101, G: 100 * 0x101, B: 3 * 0x101, A: 9 * 0x101})
	indexed := image.NewPaletted(straight.Rect, color.Palette{color.NRGBA{}, glass})
	indexed.SetColorIndex(2, 1, 1)
	for _, img := range []image.Image{straight, deep, indexed} {
		sprite, err := assets.NewCache(fstest.MapFS{"a.PNG": pngFile(t, img)}, 0).Sprite("a.PNG", nil)
		if err != nil {
			t.Fatal(err)
		}
		frame := sprite.Frames(4)[0]
		if frame.Bounds() != image.Rect(-1, -1, 2, 1) || frame.Image.At(2, 1) != glass || frame.Image.At(0, 0).A != 0 {
			t.Errorf("%T: %v holds %v", img, frame.Bounds(), frame.Image.Pix)
		}
	}
}

func TestPNGWithoutAlphaIsOpaque(t *testing.T) {
	grey := color.NRGBA{R: 7, G: 7, B: 7, A: 0xFF}
	for _, img := range []draw.Image{image.NewRGBA(image.Rect(0, 0, 1, 1)), image.NewGray(image.Rect(0, 0, 1, 1))} {
		img.Set(0, 0, grey)
		sprite, err := assets.NewCache(fstest.MapFS{"a.png": pngFile(t, img)}, 0).Sprite("a.png", nil)
		if err != nil {
			t.Fatal(err)
		}
		if got := sprite.Frames(0)[0].Image.At(0, 0); got != grey {
			t.Errorf("%T gives %v", img, got)
		}
	}
}

func TestCacheErrorsNameTheFile(t *testing.T) {
	files, junk := artFolder(t), &fstest.MapFile{Data: []byte("junk")}
	files["junk.png"], files["junk.frm"], files["junk.pal"] = junk, junk, junk
	files["wide.png"] = pngFile(t, image.NewGray(image.Rect(0, 0, 8193, 1)))
	files["cut.png"] = &fstest.MapFile{Data: pngFile(t, image.NewGray(image.Rect(0, 0, 9, 9))).Data[:45]}
	cache := assets.NewCache(files, 1<<20)
	check := func(name string, err error) {
		if err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: the error is %v", name, err)
		}
	}
	for _, name := range []string{"junk.png", "junk.frm", "wide.png", "cut.png", "absent.png", "absent.frm"} {
		_, err := cache.Sprite(name, &assets.Palette{})
		check(name, err)
	}
	for _, name := range []string{"junk.pal", "absent.pal"} {
		_, err := cache.Palette(name)
		check(name, err)
	}
	_, err := cache.Sprite("0.frm", nil)
	check("0.frm", err)
}

func BenchmarkCacheHit(b *testing.B) {
	cache, palette := assets.NewCache(artFolder(b), 1<<20), &assets.Palette{}
	b.ReportAllocs()
	for b.Loop() {
		if _, err := cache.Sprite("3.frm", palette); err != nil {
			b.Fatal(err)
		}
	}
}
