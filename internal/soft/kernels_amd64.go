//go:build !purego

package soft

import (
	"unsafe"

	"golang.org/x/sys/cpu"
)

func hasVectors() bool { return cpu.X86.HasAVX2 }

//go:noescape
func blitAVX2(b *blit)

//go:noescape
func cellsAVX2(r *cellRun)

//go:noescape
func fillAVX2(dst []pixel, p pixel)

//go:noescape
func moveAVX2(dst, src []pixel)

//go:noescape
func blendAVX2(dst, src []pixel)

//go:noescape
func expandAVX2(dst, src []pixel, scale int)

func (k kernels) blit(b *blit) {
	if !k.vector {
		portableBlit(b)
		return
	}
	// The assembly checks no bounds, so the corners of what it may touch are checked here.
	first, last := b.at+b.top*b.stride, b.at+(b.bottom-1)*b.stride+len(b.columns)*lanes-1
	_, _ = b.dst[first], b.dst[last]
	if b.mode&byField != 0 {
		_ = b.field[last]
	}
	if len(b.ramp) > 0 {
		_ = b.ramp[len(b.columns)*lanes-1]
	}
	blitAVX2(b)
}

func (k kernels) cells(r *cellRun) {
	if !k.vector {
		portableCells(r)
		return
	}
	_, _ = r.dst[(r.rows-1)*r.stride+(len(r.above)-1)*r.width+lanes-1], r.below[len(r.above)-1]
	cellsAVX2(r)
}

// vectors returns how much of a row is left to vector code, which does only whole vectors.
func (k kernels) vectors(row []pixel) int {
	if !k.vector {
		return 0
	}
	return len(row) &^ (lanes - 1)
}

func (k kernels) fill(dst []pixel, p pixel) {
	n := k.vectors(dst)
	if n > 0 {
		fillAVX2(dst[:n], p)
	}
	portableFill(dst[n:], p)
}

func (k kernels) move(dst, src []pixel) {
	// Stores that go past the cache must be aligned.
	head := min(int(-uintptr(unsafe.Pointer(&dst[0]))%(4*lanes)/4), len(dst))
	end := head + k.vectors(dst[head:])
	portableMove(dst[:head], src[:head])
	if end > head {
		moveAVX2(dst[head:end], src[head:end])
	}
	portableMove(dst[end:], src[end:])
}

func (k kernels) blend(dst, src []pixel) {
	n := k.vectors(dst)
	if n > 0 {
		blendAVX2(dst[:n], src[:n])
	}
	portableBlend(dst[n:], src[n:])
}

func (k kernels) expand(dst, src []pixel, scale int) {
	if k.vector && scale <= lanes && len(src) > 0 {
		expandAVX2(dst[:len(src)*scale+lanes], src, scale)
	} else {
		portableExpand(dst, src, scale)
	}
}
