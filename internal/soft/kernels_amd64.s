//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// A vector of 8 pixels is worked on as two vectors of 16-bit channels: the even
// bytes, and the odd ones, among which is alpha. Y15 masks the even bytes.

DATA lane<>+0(SB)/8, $0x0000000100000000
DATA lane<>+8(SB)/8, $0x0000000300000002
DATA lane<>+16(SB)/8, $0x0000000500000004
DATA lane<>+24(SB)/8, $0x0000000700000006
GLOBL lane<>(SB), RODATA|NOPTR, $32

// alphas is the shuffle that copies alpha from the odd channels to both halves of a pixel.
DATA alphas<>+0(SB)/8, $0x0706070603020302
DATA alphas<>+8(SB)/8, $0x0f0e0f0e0b0a0b0a
DATA alphas<>+16(SB)/8, $0x0706070603020302
DATA alphas<>+24(SB)/8, $0x0f0e0f0e0b0a0b0a
GLOBL alphas<>(SB), RODATA|NOPTR, $32

DATA evens<>(SB)/4, $0x00ff00ff
GLOBL evens<>(SB), RODATA|NOPTR, $4

DATA opaque<>(SB)/4, $0xff000000
GLOBL opaque<>(SB), RODATA|NOPTR, $4

DATA minus128<>(SB)/4, $0xff80ff80
GLOBL minus128<>(SB), RODATA|NOPTR, $4

DATA eight<>(SB)/4, $8
GLOBL eight<>(SB), RODATA|NOPTR, $4

#define SPLIT(from, even, odd) \
	VPSRLW $8, from, odd \
	VPAND  Y15, from, even

// JOIN leaves the pixels in even.
#define JOIN(even, odd) \
	VPSLLW $8, odd, odd \
	VPOR   odd, even, even

// FACTORS turns tints into what they multiply by, which is one more. Y14 holds -1.
#define FACTORS(from, even, odd) \
	SPLIT(from, even, odd) \
	VPSUBW Y14, even, even \
	VPSUBW Y14, odd, odd

// TIMES tints Y1 and Y2.
#define TIMES(even, odd) \
	VPMULLW even, Y1, Y1 \
	VPMULLW odd, Y2, Y2 \
	VPSRLW  $8, Y1, Y1 \
	VPSRLW  $8, Y2, Y2

// OVER blends Y1 and Y2 over the pixels at DI. With a weight w up to 256, the result is
// under + round((under - over) * -128w / 32768). Y13 holds -128 and Y12 opaque black.
#define OVER \
	VPSHUFB   alphas<>(SB), Y2, Y0 \
	VPSRLW    $7, Y0, Y3 \
	VPADDW    Y3, Y0, Y0 \
	VPMULLW   Y13, Y0, Y0 \
	VMOVDQU   (DI), Y3 \
	SPLIT(Y3, Y3, Y4) \
	VPSUBW    Y1, Y3, Y1 \
	VPSUBW    Y2, Y4, Y2 \
	VPMULHRSW Y0, Y1, Y1 \
	VPMULHRSW Y0, Y2, Y2 \
	VPADDW    Y3, Y1, Y1 \
	VPADDW    Y4, Y2, Y2 \
	JOIN(Y1, Y2) \
	VPOR      Y12, Y1, Y1 \
	VMOVDQU   Y1, (DI)

#define CONSTANTS \
	VPBROADCASTD evens<>(SB), Y15 \
	VPCMPEQW     Y14, Y14, Y14 \
	VPBROADCASTD minus128<>(SB), Y13 \
	VPBROADCASTD opaque<>(SB), Y12

// SOURCE loads the lanes that are drawn, with the others clear.
#define SOURCE \
	VPAND (SI), Y7, Y0 \
	SPLIT(Y0, Y1, Y2)

// CUT tints Y1 and Y2, and stores them where Y0 is opaque.
#define CUT(even, odd) \
	VPMULLW   even, Y1, Y1 \
	VPMULLW   odd, Y2, Y2 \
	VPSRLW    $8, Y1, Y1 \
	VPANDN    Y2, Y15, Y2 \
	VPOR      Y2, Y1, Y1 \
	VMOVDQU   (DI), Y3 \
	VBLENDVPS Y0, Y1, Y3, Y1 \
	VMOVDQU   Y1, (DI)

// FIELD loads the field's factors into Y3 and Y4.
#define FIELD \
	VMOVDQU (DI)(R13*1), Y3 \
	FACTORS(Y3, Y3, Y4)

// BOTH loads the factors of the column's tint times the field's into Y3 and Y4.
#define BOTH \
	FIELD \
	VPADDW  Y14, Y5, Y1 \
	VPADDW  Y14, Y6, Y2 \
	TIMES(Y3, Y4) \
	VPSUBW  Y14, Y1, Y3 \
	VPSUBW  Y14, Y2, Y4

#define STORE \
	JOIN(Y1, Y2) \
	VMOVDQU Y1, (DI)

#define NEXT_ROW(again) \
	PREFETCHT1 (R14) \
	ADDQ DX, R14 \
	ADDQ $32, SI \
	ADDQ R8, DI \
	DECQ CX \
	JNZ  again \
	JMP  nextColumn

// func blitAVX2(b *blit)
TEXT ·blitAVX2(SB), NOSPLIT, $0-8
	MOVQ b+0(FP), AX
	CONSTANTS
	MOVQ blit_stride(AX), R8
	SHLQ $2, R8                      // R8: bytes from one row to the next
	MOVQ blit_columns(AX), R9        // R9: the column
	MOVQ (blit_columns+8)(AX), R10   // R10: columns left
	MOVQ blit_dst(AX), R11
	MOVQ blit_field(AX), R13
	SUBQ R11, R13                    // R13: from dst to field
	MOVQ blit_at(AX), DX
	LEAQ (R11)(DX*4), R11            // R11: the column's row 0 in dst
	MOVQ blit_ramp(AX), R12          // R12: the column's tints
	MOVQ blit_mode(AX), BX
	MOVQ (blit_stream+stream_at)(AX), R14 // R14: what to ask for next

	VMOVDQU      lane<>(SB), Y11     // Y11: each lane's x
	VPBROADCASTD blit_left(AX), Y10
	VPBROADCASTD blit_right(AX), Y9
	VPBROADCASTD eight<>(SB), Y8
	VPBROADCASTD blit_even(AX), Y5
	FACTORS(Y5, Y5, Y6)              // Y5, Y6: the column's factors

column:
	MOVLQSX column_top(R9), DI
	MOVLQSX column_bottom(R9), CX
	CMPQ    DI, blit_top(AX)
	CMOVQLT blit_top(AX), DI
	CMPQ    CX, blit_bottom(AX)
	CMOVQGT blit_bottom(AX), CX
	SUBQ    DI, CX                   // CX: rows left
	JLE     nextColumn
	MOVLQSX column_offset(R9), SI
	ADDQ    DI, SI
	SHLQ    $5, SI
	ADDQ    blit_rows(AX), SI
	IMULQ   R8, DI
	ADDQ    R11, DI

	MOVQ $32, DX                     // DX: how fast the stream runs
	CMPQ R14, (blit_stream+stream_end)(AX)
	JCC  nextSpan

streaming:
	VPCMPGTD Y11, Y10, Y0
	VPCMPGTD Y11, Y9, Y7
	VPANDN   Y7, Y0, Y7              // Y7: the lanes that are drawn

	CMPQ BX, $const_copyIn
	JEQ  copyIn
	CMPQ BX, $const_cutOutByField
	JEQ  cutOutByField
	CMPQ (blit_ramp+8)(AX), $0
	JEQ  tinted
	VMOVDQU (R12), Y5
	FACTORS(Y5, Y5, Y6)

tinted:
	CMPQ BX, $const_blendIn
	JEQ  blendIn
	JGT  rarer

cutOut:
	SOURCE
	CUT(Y5, Y6)
	NEXT_ROW(cutOut)

copyIn:
	VPAND     (SI), Y7, Y0
	VMOVDQU   (DI), Y3
	VBLENDVPS Y0, Y0, Y3, Y1
	VMOVDQU   Y1, (DI)
	NEXT_ROW(copyIn)

cutOutByField:
	SOURCE
	FIELD
	CUT(Y3, Y4)
	NEXT_ROW(cutOutByField)

blendIn:
	SOURCE
	TIMES(Y5, Y6)
	OVER
	NEXT_ROW(blendIn)

rarer:
	CMPQ BX, $const_storeAll
	JEQ  storeAll
	JGT  storeAllByField

blendInByField:
	BOTH
	SOURCE
	TIMES(Y3, Y4)
	OVER
	NEXT_ROW(blendInByField)

storeAll:
	SOURCE
	TIMES(Y5, Y6)
	STORE
	NEXT_ROW(storeAll)

storeAllByField:
	BOTH
	SOURCE
	TIMES(Y3, Y4)
	STORE
	NEXT_ROW(storeAllByField)

nextColumn:
	VPADDD Y8, Y11, Y11
	ADDQ   $column__size, R9
	ADDQ   $32, R11
	ADDQ   $32, R12
	DECQ   R10
	JNZ    column
	MOVQ   R14, (blit_stream+stream_at)(AX)
	VZEROUPPER
	RET

nextSpan:
	MOVQ (blit_stream+stream_next)(AX), DX
	CMPQ DX, (blit_stream+stream_spans+8)(AX)
	JGE  dry
	INCQ (blit_stream+stream_next)(AX)
	SHLQ $4, DX
	ADDQ (blit_stream+stream_spans)(AX), DX
	MOVQ span_end(DX), R14
	MOVQ R14, (blit_stream+stream_end)(AX)
	MOVQ span_start(DX), R14
	MOVQ $32, DX
	JMP  streaming

dry:
	MOVQ AX, R14
	XORQ DX, DX
	MOVQ DX, (blit_stream+stream_end)(AX)
	JMP  streaming

// In a cell with the corners a, b (top right), c and d (bottom left), the sum that is divided by whole is
//
//	a*whole + whole/2 + (b-a)*across + (d-a)*down + (a+c-b-d)*min(across, down)
//
// which fits in 16 bits, though its terms wrap round.

// CORNER loads the even or the odd channels of a sample.
#define CORNER(sample, into, KEEP) \
	VPBROADCASTD sample, into \
	KEEP(into)

#define EVEN(y) VPAND Y15, y, y
#define ODD(y) VPSRLW $8, y, y

// TERMS works out, for across in Y14, the first four terms, their step down, and the twist.
#define TERMS(sum, step, twist, KEEP) \
	CORNER((SI), sum, KEEP) \
	CORNER(4(SI), Y0, KEEP) \
	CORNER(4(BX), twist, KEEP) \
	CORNER((BX), step, KEEP) \
	VPSUBW       step, twist, twist \
	VPSUBW       sum, step, step \
	VPSUBW       sum, Y0, Y0 \
	VPSUBW       Y0, twist, twist \
	VPBROADCASTW cellRun_whole(AX), Y1 \
	VPMULLW      Y1, sum, sum \
	VPSRLW       $1, Y1, Y1 \
	VPADDW       Y1, sum, sum \
	VPMULLW      Y14, Y0, Y0 \
	VPADDW       Y0, sum, sum \
	VPMULLW      Y9, step, Y0 \
	VPADDW       Y0, sum, sum \
	VPMULLW      Y13, step, step

// QUOTIENTS leaves a row's tints in Y1 and Y2.
#define QUOTIENTS \
	VPMINUW  Y14, Y9, Y0 \
	VPMULLW  Y0, Y5, Y1 \
	VPMULLW  Y0, Y8, Y2 \
	VPADDW   Y3, Y1, Y1 \
	VPADDW   Y6, Y2, Y2 \
	VPMULHUW Y12, Y1, Y1 \
	VPMULHUW Y12, Y2, Y2 \
	VPSRLW   X11, Y1, Y1 \
	VPSRLW   X11, Y2, Y2

#define STEP_DOWN(again) \
	VPADDW Y4, Y3, Y3 \
	VPADDW Y7, Y6, Y6 \
	VPADDW Y13, Y9, Y9 \
	ADDQ   R8, DI \
	DECQ   CX \
	JNZ    again

// func cellsAVX2(r *cellRun)
TEXT ·cellsAVX2(SB), NOSPLIT, $0-8
	MOVQ r+0(FP), AX
	MOVQ cellRun_stride(AX), R8
	SHLQ $2, R8
	MOVQ cellRun_dst(AX), R9           // R9: the cell's first pixel
	MOVQ cellRun_above(AX), SI
	MOVQ cellRun_below(AX), BX
	MOVQ (cellRun_above+8)(AX), R10
	DECQ R10                           // R10: cells left
	MOVQ cellRun_width(AX), R11

	VPBROADCASTD evens<>(SB), Y15
	VPBROADCASTW cellRun_downStep(AX), Y13
	VPBROADCASTW cellRun_reciprocal(AX), Y12
	VMOVQ        cellRun_shift(AX), X11

	VMOVDQU      lane<>(SB), Y10
	VPSLLD       $16, Y10, Y0
	VPOR         Y0, Y10, Y10
	VPBROADCASTW cellRun_acrossStep(AX), Y0
	VPMULLW      Y0, Y10, Y10
	VPBROADCASTW cellRun_across(AX), Y0
	VPADDW       Y0, Y10, Y10          // Y10: across in a cell's first vector

cell:
	VMOVDQA Y10, Y14
	XORQ    DX, DX                     // DX: x in the cell

vector:
	VPBROADCASTW cellRun_down(AX), Y9
	TERMS(Y3, Y4, Y5, EVEN)
	TERMS(Y6, Y7, Y8, ODD)
	LEAQ (R9)(DX*4), DI
	MOVQ cellRun_rows(AX), CX
	CMPB cellRun_multiply(AX), $0
	JEQ  write

	// A factor is one more than its tint.
	VPBROADCASTW cellRun_whole(AX), Y0
	VPADDW       Y0, Y3, Y3
	VPADDW       Y0, Y6, Y6

multiply:
	QUOTIENTS
	VPAND   (DI), Y15, Y0
	VPMULLW Y0, Y1, Y1
	VPANDN  (DI), Y15, Y0
	VPSRLW  $8, Y1, Y1
	VPMULHUW Y0, Y2, Y2
	JOIN(Y1, Y2)
	VMOVDQU Y1, (DI)
	STEP_DOWN(multiply)
	JMP     nextVector

write:
	QUOTIENTS
	JOIN(Y1, Y2)
	VMOVDQU Y1, (DI)
	STEP_DOWN(write)

nextVector:
	VPBROADCASTW cellRun_acrossStep(AX), Y0
	VPSLLW       $3, Y0, Y0
	VPADDW       Y0, Y14, Y14
	ADDQ         $8, DX
	CMPQ         DX, R11
	JLT          vector

	ADDQ $4, SI
	ADDQ $4, BX
	LEAQ (R9)(R11*4), R9
	DECQ R10
	JNZ  cell
	VZEROUPPER
	RET

// func fillAVX2(dst []pixel, p pixel)
TEXT ·fillAVX2(SB), NOSPLIT, $0-28
	MOVQ         dst_base+0(FP), DI
	MOVQ         dst_len+8(FP), CX
	MOVL         p+24(FP), AX
	VMOVD        AX, X0
	VPBROADCASTD X0, Y0

again:
	VMOVDQU Y0, (DI)
	ADDQ    $32, DI
	SUBQ    $8, CX
	JNZ     again
	VZEROUPPER
	RET

// func moveAVX2(dst, src []pixel)
TEXT ·moveAVX2(SB), NOSPLIT, $0-48
	MOVQ         dst_base+0(FP), DI
	MOVQ         dst_len+8(FP), CX
	MOVQ         src_base+24(FP), SI
	VPBROADCASTD opaque<>(SB), Y1

again:
	VMOVDQU  (SI), Y0
	VMOVNTDQ Y0, (DI)
	VMOVDQU  Y1, (SI)
	ADDQ     $32, SI
	ADDQ     $32, DI
	SUBQ     $8, CX
	JNZ      again
	SFENCE
	VZEROUPPER
	RET

// func blendAVX2(dst, src []pixel)
TEXT ·blendAVX2(SB), NOSPLIT, $0-48
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ src_base+24(FP), SI
	CONSTANTS

again:
	VMOVDQU (SI), Y0
	SPLIT(Y0, Y1, Y2)
	OVER
	ADDQ $32, SI
	ADDQ $32, DI
	SUBQ $8, CX
	JNZ  again
	VZEROUPPER
	RET

// func expandAVX2(dst, src []pixel, scale int)
TEXT ·expandAVX2(SB), NOSPLIT, $0-56
	MOVQ dst_base+0(FP), DI
	MOVQ src_base+24(FP), SI
	MOVQ src_len+32(FP), CX
	MOVQ scale+48(FP), DX

again:
	VPBROADCASTD (SI), Y0
	VMOVDQU      Y0, (DI)
	ADDQ         $4, SI
	LEAQ         (DI)(DX*4), DI
	DECQ         CX
	JNZ          again
	VZEROUPPER
	RET
