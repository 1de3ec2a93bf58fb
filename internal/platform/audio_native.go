//go:build cgo

package platform

/*
#include <stdlib.h>
#ifdef _WIN32
#include <SDL2/SDL.h>
#else
#include <SDL.h>
#endif

typedef void (*alsaReporter)(const char *, int, const char *, int, const char *, ...);

static void reportNothing(const char *file, int line, const char *function, int err, const char *format, ...) {}

static void hushALSA(void) {
#ifdef __linux__
	// The library stays loaded, or it would forget the handler.
	void *alsa = SDL_LoadObject("libasound.so.2");
	int (*set)(alsaReporter) = alsa ? (int (*)(alsaReporter))SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL;
	if (set) set(reportNothing);
#endif
}
*/
import "C"

import (
	"unsafe"

	"github.com/veandco/go-sdl2/mix"
)

// hushALSA stops ALSA printing a dozen lines when there is no sound card.
func hushALSA() { C.hushALSA() }

// chunk is a clip in the device's format. It lies in C's memory, because the
// mixer's thread reads it long after the call that started it.
type chunk struct {
	mixer  *mix.Chunk
	memory unsafe.Pointer
	size   int
}

func newChunk(samples []int16) (*chunk, error) {
	size := 2 * len(samples)
	memory := C.malloc(C.size_t(size))
	copy(unsafe.Slice((*int16)(memory), len(samples)), samples)
	mixer, err := mix.QuickLoadRAW((*uint8)(memory), uint32(size))
	if err != nil {
		C.free(memory)
		return nil, err
	}
	return &chunk{mixer, memory, size}, nil
}

func (c *chunk) free() {
	c.mixer.Free()
	C.free(c.memory)
}
