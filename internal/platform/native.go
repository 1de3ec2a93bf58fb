//go:build cgo

package platform

/*
#cgo windows LDFLAGS: -lSDL2
#cgo !windows pkg-config: sdl2
#ifdef _WIN32
#include <SDL2/SDL.h>
#define GLCALL __stdcall
#else
#include <SDL.h>
#define GLCALL
#endif

#if !SDL_VERSION_ATLEAST(2, 0, 18)
#error "fio needs SDL 2.0.18 or later"
#endif

static const char *glRendererName(void) {
	enum { GL_RENDERER_NAME = 0x1F01 };
	typedef const char *(GLCALL *getString)(unsigned);
	getString get = SDL_GL_GetCurrentContext() ? (getString)SDL_GL_GetProcAddress("glGetString") : NULL;
	return get ? get(GL_RENDERER_NAME) : NULL;
}
*/
import "C"

// The calls that go-sdl2 does not offer.

// openGLDevice returns what the current OpenGL context runs on, or "" if there is none.
func openGLDevice() string { return C.GoString(C.glRendererName()) }

// awaitEvent waits for an event, leaves it in the queue, and allocates nothing.
func awaitEvent(milliseconds int32) { C.SDL_WaitEventTimeout(nil, C.int(milliseconds)) }
