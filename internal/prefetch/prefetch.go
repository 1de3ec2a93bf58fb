// Package prefetch asks the processor for memory that will soon be read, and does not wait for it.
//
// A frame reads more than the caches hold, so without this most of its time goes in
// waiting for one line after another. It is only a hint, and does nothing on other processors.
package prefetch

import "unsafe"

// Value asks for all of what p points to. p may be nil.
func Value[T any](p *T) { lines(unsafe.Pointer(p), unsafe.Sizeof(*p)) }

// From asks for some bytes, which may reach beyond what p points to.
func From[T any](p *T, bytes uintptr) { lines(unsafe.Pointer(p), bytes) }

// Slice asks for the elements of a slice.
func Slice[T any](s []T) {
	lines(unsafe.Pointer(unsafe.SliceData(s)), uintptr(len(s))*unsafe.Sizeof(s[0]))
}
