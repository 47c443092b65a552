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
	PREFETCHT0 192(SI)(R8*4)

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

// RAMP adds the frames in Y4 to those of dst at AX, under the gains of the frames that Y2 counts.
#define RAMP(dst, from, slope) \
	VMULPS  Y2, slope, Y5       \
	VADDPS  from, Y5, Y5        \
	VMULPS  Y4, Y5, Y5          \
	VADDPS  (dst)(AX*4), Y5, Y5 \
	VMOVUPS Y5, (dst)(AX*4)

// func addVectors(dst, src *float32, from, slope float32, frames int)
TEXT ·addVectors(SB), NOSPLIT, $0-32
	MOVQ         dst+0(FP), DI
	MOVQ         src+8(FP), SI
	VBROADCASTSS from+16(FP), Y0
	VBROADCASTSS slope+20(FP), Y1
	MOVQ         frames+24(FP), CX
	VMOVUPS      counting<>(SB), Y2
	VBROADCASTSS counting<>+32(SB), Y3
	XORL         AX, AX

next:
	VMOVUPS (SI)(AX*4), Y4
	RAMP(DI, Y0, Y1)
	VADDPS  Y3, Y2, Y2
	ADDQ    $8, AX
	CMPQ    AX, CX
	JLT     next
	VZEROUPPER
	RET

// func spreadVectors(left, right, src *float32, from, slopes *[2]float32, frames int)
TEXT ·spreadVectors(SB), NOSPLIT, $0-48
	MOVQ         left+0(FP), DI
	MOVQ         right+8(FP), DX
	MOVQ         src+16(FP), SI
	MOVQ         from+24(FP), AX
	MOVQ         slopes+32(FP), BX
	MOVQ         frames+40(FP), CX
	VBROADCASTSS (AX), Y0
	VBROADCASTSS (BX), Y1
	VBROADCASTSS 4(AX), Y6
	VBROADCASTSS 4(BX), Y7
	VMOVUPS      counting<>(SB), Y2
	VBROADCASTSS counting<>+32(SB), Y3
	XORL         AX, AX

next:
	VMOVUPS (SI)(AX*4), Y4
	RAMP(DI, Y0, Y1)
	RAMP(DX, Y6, Y7)
	VADDPS  Y3, Y2, Y2
	ADDQ    $8, AX
	CMPQ    AX, CX
	JLT     next
	VZEROUPPER
	RET

// WEIGH adds eight frames under the weight in Y4 to their sums.
#define WEIGH(offset, sums) \
	VMULPS offset(R8), Y4, Y5 \
	VADDPS Y5, sums, sums

// STORE writes eight sums, and keeps their largest magnitudes in Y6.
#define STORE(offset, sums) \
	VMOVUPS sums, offset(DI) \
	VANDPS  Y7, sums, sums   \
	VMAXPS  sums, Y6, Y6

// func convolveVectors(dst, src, weights *float32, taps, frames int) (top float32)
TEXT ·convolveVectors(SB), NOSPLIT, $0-44
	MOVQ     dst+0(FP), DI
	MOVQ     src+8(FP), SI
	MOVQ     weights+16(FP), DX
	MOVQ     taps+24(FP), BX
	MOVQ     frames+32(FP), CX
	VXORPS   Y6, Y6, Y6
	VPCMPEQD Y7, Y7, Y7
	VPSRLD   $1, Y7, Y7 // all but the sign

next:
	VXORPS Y0, Y0, Y0
	VXORPS Y1, Y1, Y1
	VXORPS Y2, Y2, Y2
	VXORPS Y3, Y3, Y3
	MOVQ   SI, R8
	XORL   AX, AX

tap:
	VBROADCASTSS (DX)(AX*4), Y4
	WEIGH(0, Y0)
	WEIGH(32, Y1)
	WEIGH(64, Y2)
	WEIGH(96, Y3)
	ADDQ         $4, R8
	INCQ         AX
	CMPQ         AX, BX
	JLT          tap

	STORE(0, Y0)
	STORE(32, Y1)
	STORE(64, Y2)
	STORE(96, Y3)
	ADDQ $128, SI
	ADDQ $128, DI
	SUBQ $32, CX
	JGT  next

	VEXTRACTF128 $1, Y6, X0
	VMAXPS       X0, X6, X6
	VMOVHLPS     X6, X6, X0
	VMAXPS       X0, X6, X6
	VMOVSHDUP    X6, X0
	VMAXSS       X0, X6, X6
	VMOVSS       X6, top+40(FP)
	VZEROUPPER
	RET

// func butterflyVectors(a, b, c, d *float32, frames int)
TEXT ·butterflyVectors(SB), NOSPLIT, $0-40
	MOVQ a+0(FP), R8
	MOVQ b+8(FP), R9
	MOVQ c+16(FP), R10
	MOVQ d+24(FP), R11
	MOVQ frames+32(FP), CX
	XORQ AX, AX

next:
	VMOVUPS (R8)(AX*4), Y0
	VMOVUPS (R10)(AX*4), Y2
	VSUBPS  (R9)(AX*4), Y0, Y1
	VADDPS  (R9)(AX*4), Y0, Y0
	VSUBPS  (R11)(AX*4), Y2, Y3
	VADDPS  (R11)(AX*4), Y2, Y2
	VADDPS  Y2, Y0, Y4
	VADDPS  Y3, Y1, Y5
	VSUBPS  Y2, Y0, Y6
	VSUBPS  Y3, Y1, Y7
	VMOVUPS Y4, (R8)(AX*4)
	VMOVUPS Y5, (R9)(AX*4)
	VMOVUPS Y6, (R10)(AX*4)
	VMOVUPS Y7, (R11)(AX*4)

	ADDQ $8, AX
	CMPQ AX, CX
	JLT  next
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
