#include "go_asm.h"
#include "textflag.h"

#define ROW (4*const_Block)

// FETCH puts four frames of a line in the low half of a register, and those of the line four on in its high half.
#define FETCH(rows, line, low, whole) \
	VMOVUPS     (line*ROW)(rows), low \
	VINSERTF128 $1, ((line+4)*ROW)(rows), whole, whole

#define PUT(rows, line, low, whole) \
	VMOVUPS      low, (line*ROW)(rows) \
	VEXTRACTF128 $1, whole, ((line+4)*ROW)(rows)

// TURN changes four registers of lines into four of frames, or back.
#define TURN(a, b, c, d) \
	VUNPCKLPS b, a, Y8       \
	VUNPCKHPS b, a, Y9       \
	VUNPCKLPS d, c, b        \
	VUNPCKHPS d, c, d        \
	VUNPCKLPD b, Y8, a       \
	VUNPCKHPD b, Y8, b       \
	VUNPCKLPD d, Y9, c       \
	VUNPCKHPD d, Y9, d

// DAMP takes a frame of eight lines through the filters, whose memories are Y10 and Y11.
#define DAMP(in, out) \
	VMULPS damping_keep(DX), Y10, Y10 \
	VADDPS in, Y10, Y10               \
	VADDPS Y13, Y10, Y10              \
	VSUBPS Y11, Y10, in               \
	VMULPS Y12, in, in                \
	VADDPS in, Y11, Y11               \
	VADDPS Y10, out, out              \
	VMULPS damping_bass(DX), Y11, in  \
	VADDPS in, out, out               \
	VMULPS Y14, out, out

// func dampVectors(mixes, returns, damped, bass *float32, filters *damping, frames int)
TEXT ·dampVectors(SB), NOSPLIT, $0-48
	MOVQ         mixes+0(FP), DI
	MOVQ         returns+8(FP), SI
	MOVQ         damped+16(FP), AX
	MOVQ         bass+24(FP), BX
	MOVQ         filters+32(FP), DX
	MOVQ         frames+40(FP), CX
	VMOVUPS      (AX), Y10
	VMOVUPS      (BX), Y11
	VBROADCASTSS damping_pass(DX), Y12
	VBROADCASTSS damping_bias(DX), Y13
	VBROADCASTSS damping_unity(DX), Y14

next:
	FETCH(SI, 0, X0, Y0)
	FETCH(SI, 1, X1, Y1)
	FETCH(SI, 2, X2, Y2)
	FETCH(SI, 3, X3, Y3)
	FETCH(DI, 0, X4, Y4)
	FETCH(DI, 1, X5, Y5)
	FETCH(DI, 2, X6, Y6)
	FETCH(DI, 3, X7, Y7)
	TURN(Y0, Y1, Y2, Y3)
	TURN(Y4, Y5, Y6, Y7)
	DAMP(Y0, Y4)
	DAMP(Y1, Y5)
	DAMP(Y2, Y6)
	DAMP(Y3, Y7)
	TURN(Y4, Y5, Y6, Y7)
	PUT(DI, 0, X4, Y4)
	PUT(DI, 1, X5, Y5)
	PUT(DI, 2, X6, Y6)
	PUT(DI, 3, X7, Y7)
	ADDQ $16, SI
	ADDQ $16, DI
	SUBQ $4, CX
	JNZ  next

	VMOVUPS Y10, (AX)
	VMOVUPS Y11, (BX)
	VZEROUPPER
	RET
