#include "textflag.h"
#include "vectors_amd64.h"

// func fillVectors(dst *float32, n int, k float32)
TEXT ·fillVectors(SB), NOSPLIT, $0-20
	VBROADCASTSS k+16(FP), Y0
	EACH
	STORE

// func lineVectors(dst *float32, n int, a *float32, k, c float32)
TEXT ·lineVectors(SB), NOSPLIT, $0-32
	MOVQ         a+16(FP), SI
	VBROADCASTSS k+24(FP), Y1
	VBROADCASTSS c+28(FP), Y2
	EACH
	VMULPS       (SI)(AX*4), Y1, Y0
	VADDPS       Y2, Y0, Y0
	STORE

// func clampVectors(dst *float32, n int, a *float32, k, c float32)
TEXT ·clampVectors(SB), NOSPLIT, $0-32
	MOVQ         a+16(FP), SI
	VBROADCASTSS k+24(FP), Y1
	VBROADCASTSS c+28(FP), Y2
	EACH
	VMOVUPS      (SI)(AX*4), Y0
	VMAXPS       Y1, Y0, Y0
	VMINPS       Y2, Y0, Y0
	STORE

// func addVectors(dst *float32, n int, a, b *float32)
TEXT ·addVectors(SB), NOSPLIT, $0-32
	MOVQ    a+16(FP), SI
	MOVQ    b+24(FP), DX
	EACH
	VMOVUPS (SI)(AX*4), Y0
	VADDPS  (DX)(AX*4), Y0, Y0
	STORE

// func mulVectors(dst *float32, n int, a, b *float32)
TEXT ·mulVectors(SB), NOSPLIT, $0-32
	MOVQ    a+16(FP), SI
	MOVQ    b+24(FP), DX
	EACH
	VMOVUPS (SI)(AX*4), Y0
	VMULPS  (DX)(AX*4), Y0, Y0
	STORE

// func divVectors(dst *float32, n int, a, b *float32)
TEXT ·divVectors(SB), NOSPLIT, $0-32
	MOVQ    a+16(FP), SI
	MOVQ    b+24(FP), DX
	EACH
	VMOVUPS (SI)(AX*4), Y0
	VDIVPS  (DX)(AX*4), Y0, Y0
	STORE

// func minVectors(dst *float32, n int, a, b *float32)
TEXT ·minVectors(SB), NOSPLIT, $0-32
	MOVQ    a+16(FP), SI
	MOVQ    b+24(FP), DX
	EACH
	VMOVUPS (SI)(AX*4), Y0
	VMINPS  (DX)(AX*4), Y0, Y0
	STORE

// func maxVectors(dst *float32, n int, a, b *float32)
TEXT ·maxVectors(SB), NOSPLIT, $0-32
	MOVQ    a+16(FP), SI
	MOVQ    b+24(FP), DX
	EACH
	VMOVUPS (SI)(AX*4), Y0
	VMAXPS  (DX)(AX*4), Y0, Y0
	STORE

// func addProductVectors(dst *float32, n int, a, b, c *float32)
TEXT ·addProductVectors(SB), NOSPLIT, $0-40
	MOVQ    a+16(FP), SI
	MOVQ    b+24(FP), DX
	MOVQ    c+32(FP), BX
	EACH
	VMOVUPS (DX)(AX*4), Y0
	VMULPS  (BX)(AX*4), Y0, Y0
	VADDPS  (SI)(AX*4), Y0, Y0
	STORE

// func dotVectors(dst *float32, n int, a, b *Vec)
TEXT ·dotVectors(SB), NOSPLIT, $0-32
	MOVQ    a+16(FP), SI
	MOVQ    b+24(FP), DX
	MOVQ    (SI), R8
	MOVQ    ROW_Y(SI), R9
	MOVQ    ROW_Z(SI), R10
	MOVQ    (DX), R11
	MOVQ    ROW_Y(DX), R12
	MOVQ    ROW_Z(DX), R13
	EACH
	VMOVUPS (R8)(AX*4), Y0
	VMOVUPS (R9)(AX*4), Y1
	VMOVUPS (R10)(AX*4), Y2
	VMULPS  (R11)(AX*4), Y0, Y0
	VMULPS  (R12)(AX*4), Y1, Y1
	VMULPS  (R13)(AX*4), Y2, Y2
	VADDPS  Y1, Y0, Y0
	VADDPS  Y2, Y0, Y0
	STORE

// func planeVectors(dst *float32, n int, a *Vec, k *[4]float32)
TEXT ·planeVectors(SB), NOSPLIT, $0-32
	MOVQ         a+16(FP), SI
	MOVQ         k+24(FP), DX
	MOVQ         (SI), R8
	MOVQ         ROW_Y(SI), R9
	MOVQ         ROW_Z(SI), R10
	VBROADCASTSS (DX), Y4
	VBROADCASTSS 4(DX), Y5
	VBROADCASTSS 8(DX), Y6
	VBROADCASTSS 12(DX), Y7
	EACH
	VMULPS       (R8)(AX*4), Y4, Y0
	VMULPS       (R9)(AX*4), Y5, Y1
	VMULPS       (R10)(AX*4), Y6, Y2
	VADDPS       Y1, Y0, Y0
	VADDPS       Y2, Y0, Y0
	VADDPS       Y7, Y0, Y0
	STORE

// func pickVectors(dst *float32, n int, a, b, c *float32, k float32)
TEXT ·pickVectors(SB), NOSPLIT, $0-44
	MOVQ         a+16(FP), SI
	MOVQ         b+24(FP), DX
	MOVQ         c+32(FP), BX
	VBROADCASTSS k+40(FP), Y1
	EACH
	VCMPPS       $GREATER, (BX)(AX*4), Y1, Y2
	VMOVUPS      (DX)(AX*4), Y0
	VBLENDVPS    Y2, (SI)(AX*4), Y0, Y0
	STORE

// func sqrtVectors(dst *float32, n int, a *float32)
TEXT ·sqrtVectors(SB), NOSPLIT, $0-24
	MOVQ    a+16(FP), SI
	VXORPS  Y1, Y1, Y1
	EACH
	VMOVUPS (SI)(AX*4), Y0
	VMAXPS  Y1, Y0, Y0
	VSQRTPS Y0, Y0
	STORE

// func absVectors(dst *float32, n int, a *float32)
TEXT ·absVectors(SB), NOSPLIT, $0-24
	MOVQ     a+16(FP), SI
	VPCMPEQD Y1, Y1, Y1
	VPSRLD   $1, Y1, Y1 // all but the sign
	EACH
	VANDPS   (SI)(AX*4), Y1, Y0
	STORE

// func floorVectors(dst *float32, n int, a *float32)
TEXT ·floorVectors(SB), NOSPLIT, $0-24
	MOVQ     a+16(FP), SI
	EACH
	VROUNDPS $DOWN, (SI)(AX*4), Y0
	STORE

// func cubicVectors(dst *float32, n int, a *float32, k *[4]float32)
TEXT ·cubicVectors(SB), NOSPLIT, $0-32
	MOVQ         a+16(FP), SI
	MOVQ         k+24(FP), DX
	VBROADCASTSS 12(DX), Y8
	VBROADCASTSS 8(DX), Y9
	VBROADCASTSS 4(DX), Y10
	VBROADCASTSS 0(DX), Y11
	EACH
	VMOVUPS      (SI)(AX*4), Y1
	VMULPS       Y8, Y1, Y0
	TERM(Y9)
	TERM(Y10)
	VADDPS       Y11, Y0, Y0
	STORE

// func expVectors(dst *float32, n int, a *float32, s *series, k float32)
TEXT ·expVectors(SB), NOSPLIT, $0-36
	MOVQ         a+16(FP), SI
	MOVQ         s+24(FP), DX
	VBROADCASTSS k+32(FP), Y5
	READ_SERIES
	EACH
	VMULPS       (SI)(AX*4), Y5, Y1
	EXP2
	STORE

// func waveVectors(dst *float32, n int, a *float32, s *series, k float32)
TEXT ·waveVectors(SB), NOSPLIT, $0-36
	MOVQ         a+16(FP), SI
	MOVQ         s+24(FP), DX
	VBROADCASTSS k+32(FP), Y5
	READ_SERIES
	VXORPS       Y4, Y4, Y4
	VSUBPS       Y7, Y4, Y4
	EACH
	VADDPS       (SI)(AX*4), Y5, Y2
	VADDPS       Y6, Y2, Y3
	VSUBPS       Y6, Y3, Y3
	VSUBPS       Y3, Y2, Y2
	VMAXPS       Y4, Y2, Y3
	VMINPS       Y7, Y3, Y3
	VADDPS       Y3, Y3, Y3
	VSUBPS       Y2, Y3, Y2
	VMULPS       Y2, Y2, Y1
	SERIES
	VMULPS       Y2, Y0, Y0
	STORE

// func belowVectors(dst *Mask, n int, a, b *float32)
TEXT ·belowVectors(SB), NOSPLIT, $0-32
	MOVQ      a+16(FP), SI
	MOVQ      b+24(FP), DX
	EACH
	VMOVUPS   (DX)(AX*4), Y0
	VCMPPS    $GREATER, (SI)(AX*4), Y0, Y0
	STORE_MASK

// func underVectors(dst *Mask, n int, a *float32, k float32)
TEXT ·underVectors(SB), NOSPLIT, $0-28
	MOVQ         a+16(FP), SI
	VBROADCASTSS k+24(FP), Y1
	EACH
	VCMPPS       $GREATER, (SI)(AX*4), Y1, Y0
	STORE_MASK
