//go:build !amd64 || purego

package soft

func hasVectors() bool { return false }

func (kernels) blit(b *blit)                       { portableBlit(b) }
func (kernels) cells(r *cellRun)                   { portableCells(r) }
func (kernels) fill(dst []pixel, p pixel)          { portableFill(dst, p) }
func (kernels) move(dst, src []pixel)              { portableMove(dst, src) }
func (kernels) blend(dst, src []pixel)             { portableBlend(dst, src) }
func (kernels) expand(dst, src []pixel, scale int) { portableExpand(dst, src, scale) }
