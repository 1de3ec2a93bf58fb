package assets

import (
	"bytes"
	"container/list"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"
	"weak"

	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/formats/pal"
)

// Cache loads sprites and keeps the most recently used ones. A sprite that
// leaves the cache stays valid for whoever holds it, and is not loaded again
// while anyone does. A Cache is safe for concurrent use.
type Cache struct {
	files   fs.FS
	budget  int
	mu      sync.Mutex
	used    int
	recent  list.List // of cached, the newest first
	sprites map[spriteKey]*list.Element
	// loaded has every sprite that is still in memory, whoever keeps it there.
	loaded   map[spriteKey]weak.Pointer[Sprite]
	palettes map[string]*Palette
	// shared, unless it is nil, loads the files that isShared accepts.
	shared   *Cache
	isShared func(name string) bool
}

type spriteKey struct {
	name    string
	palette *Palette
	parted  bool
}

type cached struct {
	key    spriteKey
	sprite *Sprite
}

// NewCache returns a cache that reads files and keeps at most budget bytes of sprites.
func NewCache(files fs.FS, budget int) *Cache {
	return &Cache{
		files: files, budget: budget,
		sprites: map[spriteKey]*list.Element{}, loaded: map[spriteKey]weak.Pointer[Sprite]{}, palettes: map[string]*Palette{},
	}
}

// Share leaves the files that accept picks to another cache, which may outlive this one.
// It must not be called while the cache is in use.
func (c *Cache) Share(other *Cache, accept func(name string) bool) {
	c.shared, c.isShared = other, accept
}

// Palette loads a PAL file.
func (c *Cache) Palette(name string) (*Palette, error) {
	if c.shared != nil && c.isShared(name) {
		return c.shared.Palette(name)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if palette, ok := c.palettes[cacheName(name)]; ok {
		return palette, nil
	}
	data, err := fs.ReadFile(c.files, name)
	if err != nil {
		return nil, err
	}
	file, err := pal.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	palette := NewPalette(file)
	c.palettes[cacheName(name)] = palette
	return palette, nil
}

// Sprite loads an FRM file, or any file of a split set, in the colours of
// palette. It also loads a PNG file, as a still that needs no palette.
func (c *Cache) Sprite(name string, palette *Palette) (*Sprite, error) {
	return c.sprite(name, spriteKey{cacheName(name), palette, false})
}

// Parted is [Cache.Sprite] for art whose body and shadow are always drawn apart.
// A frame's Picture is then its Body, which saves more than half of the memory.
func (c *Cache) Parted(name string, palette *Palette) (*Sprite, error) {
	return c.sprite(name, spriteKey{cacheName(name), palette, true})
}

func (c *Cache) sprite(name string, key spriteKey) (*Sprite, error) {
	if c.shared != nil && c.isShared(name) {
		return c.shared.sprite(name, key)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if element, ok := c.sprites[key]; ok {
		c.recent.MoveToFront(element)
		return element.Value.(cached).sprite, nil
	}
	sprite := c.loaded[key].Value()
	if sprite == nil {
		var err error
		if sprite, err = c.load(name, key); err != nil {
			return nil, err
		}
		c.loaded[key] = weak.Make(sprite)
	}
	if sprite.bytes <= c.budget {
		c.sprites[key] = c.recent.PushFront(cached{key, sprite})
		c.used += sprite.bytes
	}
	for c.used > c.budget {
		oldest := c.recent.Remove(c.recent.Back()).(cached)
		delete(c.sprites, oldest.key)
		c.used -= oldest.sprite.bytes
	}
	return sprite, nil
}

func (c *Cache) load(name string, key spriteKey) (*Sprite, error) {
	if strings.EqualFold(path.Ext(name), ".png") {
		data, err := fs.ReadFile(c.files, name)
		if err != nil {
			return nil, err
		}
		img, err := decodePNG(data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		return Still(img), nil
	}
	if key.palette == nil {
		return nil, fmt.Errorf("%s: an FRM needs a palette", name)
	}
	file, err := frm.Open(c.files, name)
	if err != nil {
		return nil, err
	}
	return newSprite(file, key.palette, key.parted), nil
}

func cacheName(name string) string {
	return strings.ToLower(strings.ReplaceAll(name, `\`, "/"))
}
