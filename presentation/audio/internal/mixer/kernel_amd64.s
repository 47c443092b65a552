#include "textflag.h"

// TAPS puts the eight products of the frame at AX in a register, and steps on.
// The top ten bits of the fraction choose a row of 32 bytes.
#define TAPS(products) \
	SHRXQ   R10, AX, R8                    \
	RORXL   $17, AX, R9                    \
	ANDL    $0x7fe0, R9                    \
	VMOVUPS (SI)(R8*4), products           \
	VMULPS  (DX)(R9*1), products, products \
	ADDQ    BX, AX

// HALVE adds the two halves of a into its low half, and those of b into its high half.
#define HALVE(a, b) \
	VPERM2F128 $0x21, b, a, Y8 \
	VBLENDPS   $0xf0, b, a, a  \
	VADDPS     Y8, a, a

// func interpolateVectors(dst, src *float32, table *pitchTable, at, step cursor, frames int)
TEXT ·interpolateVectors(SB), NOSPLIT, $0-48
	MOVQ dst+0(FP), DI
	MOVQ src+8(FP), SI
	MOVQ table+16(FP), DX
	MOVQ at+24(FP), AX
	MOVQ step+32(FP), BX
	MOVQ frames+40(FP), CX
	MOVL $32, R10

next:
	TAPS(Y0)
	TAPS(Y1)
	TAPS(Y2)
	TAPS(Y3)
	TAPS(Y4)
	TAPS(Y5)
	TAPS(Y6)
	TAPS(Y7)

	// Hundreds of voices are more streams than the processor follows by itself, so ask for the next block's sound.
	PREFETCHT1 896(SI)(R8*4)

	// Eight registers of products become one of sums.
	HALVE(Y0, Y4)
	HALVE(Y1, Y5)
	HALVE(Y2, Y6)
	HALVE(Y3, Y7)
	VSHUFPS $0x44, Y1, Y0, Y4
	VSHUFPS $0xee, Y1, Y0, Y5
	VSHUFPS $0x44, Y3, Y2, Y6
	VSHUFPS $0xee, Y3, Y2, Y7
	VADDPS  Y5, Y4, Y0
	VADDPS  Y7, Y6, Y1
	VSHUFPS $0x88, Y1, Y0, Y2
	VSHUFPS $0xdd, Y1, Y0, Y3
	VADDPS  Y3, Y2, Y0
	VMOVUPS Y0, (DI)

	ADDQ $32, DI
	SUBQ $8, CX
	JNZ  next
	VZEROUPPER
	RET

// func addVectors(dst, src *float32, from, slope float32, frames int)
TEXT ·addVectors(SB), NOSPLIT, $0-32
	MOVQ         dst+0(FP), DI
	MOVQ         src+8(FP), SI
	VBROADCASTSS from+16(FP), Y0
	VBROADCASTSS slope+20(FP), Y1
	MOVQ         frames+24(FP), CX
	VMOVUPS      counting<>(SB), Y2
	VBROADCASTSS counting<>+32(SB), Y3

next:
	VMULPS  Y2, Y1, Y4
	VADDPS  Y0, Y4, Y4
	VMULPS  (SI), Y4, Y4
	VADDPS  (DI), Y4, Y4
	VMOVUPS Y4, (DI)
	VADDPS  Y3, Y2, Y2
	ADDQ    $32, SI
	ADDQ    $32, DI
	SUBQ    $8, CX
	JNZ     next
	VZEROUPPER
	RET

DATA counting<>+0(SB)/4, $0.0
DATA counting<>+4(SB)/4, $1.0
DATA counting<>+8(SB)/4, $2.0
DATA counting<>+12(SB)/4, $3.0
DATA counting<>+16(SB)/4, $4.0
DATA counting<>+20(SB)/4, $5.0
DATA counting<>+24(SB)/4, $6.0
DATA counting<>+28(SB)/4, $7.0
DATA counting<>+32(SB)/4, $8.0
GLOBL counting<>(SB), RODATA|NOPTR, $36
