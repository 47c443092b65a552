#include "textflag.h"

// func peakVectors(x *float32, n int) (bits uint32)
TEXT ·peakVectors(SB), NOSPLIT, $0-20
	MOVQ     x+0(FP), SI
	MOVQ     n+8(FP), CX
	VPXOR    Y0, Y0, Y0
	VPCMPEQD Y7, Y7, Y7
	VPSRLD   $1, Y7, Y7 // all but the sign

next:
	VPAND   (SI), Y7, Y1
	VPMAXUD Y1, Y0, Y0
	ADDQ    $32, SI
	SUBQ    $8, CX
	JNZ     next

	VEXTRACTI128 $1, Y0, X1
	VPMAXUD      X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPMAXUD      X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPMAXUD      X1, X0, X0
	VMOVSS       X0, bits+16(FP)
	VZEROUPPER
	RET

// func alongVectors(dst, a, b *float32, k float32, n int)
TEXT ·alongVectors(SB), NOSPLIT, $0-40
	MOVQ         dst+0(FP), DI
	MOVQ         a+8(FP), SI
	MOVQ         b+16(FP), DX
	VBROADCASTSS k+24(FP), Y0
	MOVQ         n+32(FP), CX
	XORL         AX, AX
	PCALIGN      $32

next:
	VMULPS  (DX)(AX*4), Y0, Y1
	VADDPS  (SI)(AX*4), Y1, Y1
	VMOVUPS Y1, (DI)(AX*4)
	ADDQ    $8, AX
	CMPQ    AX, CX
	JLT     next
	VZEROUPPER
	RET

// func dotVectors(weights, x *float32, n int) (total float32)
TEXT ·dotVectors(SB), NOSPLIT, $0-28
	MOVQ   weights+0(FP), DI
	MOVQ   x+8(FP), SI
	MOVQ   n+16(FP), CX
	VXORPS Y0, Y0, Y0
	XORL   AX, AX

next:
	VMOVUPS (DI)(AX*4), Y1
	VMULPS  (SI)(AX*4), Y1, Y1
	VADDPS  Y1, Y0, Y0
	ADDQ    $8, AX
	CMPQ    AX, CX
	JLT     next

	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VMOVHLPS     X0, X0, X1
	VADDPS       X1, X0, X0
	VMOVSHDUP    X0, X1
	VADDSS       X1, X0, X0
	VMOVSS       X0, total+24(FP)
	VZEROUPPER
	RET

// func roundVectors(x *float32, scale, raise float64, unit, lower float32, n int)
TEXT ·roundVectors(SB), NOSPLIT, $0-40
	MOVQ         x+0(FP), DI
	VBROADCASTSD scale+8(FP), Y0
	VBROADCASTSD raise+16(FP), Y1
	VBROADCASTSS unit+24(FP), X2
	VBROADCASTSS lower+28(FP), X3
	MOVQ         n+32(FP), CX

next:
	VCVTPS2PD   (DI), Y4
	VMULPD      Y0, Y4, Y4
	VADDPD      Y1, Y4, Y4
	VCVTTPD2DQY Y4, X4
	VCVTDQ2PS   X4, X4
	VSUBPS      X3, X4, X4
	VMULPS      X2, X4, X4
	VMOVUPS     X4, (DI)
	ADDQ        $16, DI
	SUBQ        $4, CX
	JNZ         next
	VZEROUPPER
	RET

// WEAVE writes eight sums and eight differences in turns.
#define WEAVE(sums, differences, dst) \
	VUNPCKLPS  differences, sums, Y8 \
	VUNPCKHPS  differences, sums, Y9 \
	VPERM2F128 $0x20, Y9, Y8, Y10    \
	VPERM2F128 $0x31, Y9, Y8, Y11    \
	VMOVUPS    Y10, (dst)(AX*8)      \
	VMOVUPS    Y11, 32(dst)(AX*8)

// func butterflyVectors(dstRe, dstIm, srcRe, srcIm, cos, sin *float32, half int)
TEXT ·butterflyVectors(SB), NOSPLIT, $0-56
	MOVQ dstRe+0(FP), DI
	MOVQ dstIm+8(FP), DX
	MOVQ srcRe+16(FP), R8
	MOVQ srcIm+24(FP), R9
	MOVQ cos+32(FP), SI
	MOVQ sin+40(FP), BX
	MOVQ half+48(FP), CX
	LEAQ (R8)(CX*4), R10
	LEAQ (R9)(CX*4), R11
	XORL AX, AX

next:
	VMOVUPS (R8)(AX*4), Y0
	VMOVUPS (R9)(AX*4), Y1
	VSUBPS  (R10)(AX*4), Y0, Y2
	VSUBPS  (R11)(AX*4), Y1, Y3
	VADDPS  (R10)(AX*4), Y0, Y0
	VADDPS  (R11)(AX*4), Y1, Y1
	VMULPS  (SI)(AX*4), Y2, Y4
	VMULPS  (BX)(AX*4), Y3, Y5
	VMULPS  (BX)(AX*4), Y2, Y6
	VMULPS  (SI)(AX*4), Y3, Y7
	VSUBPS  Y5, Y4, Y2
	VADDPS  Y7, Y6, Y3
	WEAVE(Y0, Y2, DI)
	WEAVE(Y1, Y3, DX)
	ADDQ    $8, AX
	CMPQ    AX, CX
	JLT     next
	VZEROUPPER
	RET
