#include "go_asm.h"
#include "textflag.h"

// The bytes of a Row, and of a Mask.
#define ROW (Sprites_Soft-Sprites_Cover)
#define MASK (ROW/32)

// SPREAD puts a vector of the lane at AX in a register: its place in the first two lanes, and its nearness in the last four.
#define SPREAD(vec, low, all) \
	VMOVSS       vec+ROW(SI)(AX*4), low               \
	VINSERTPS    $0x10, vec+2*ROW(SI)(AX*4), low, low \
	VBROADCASTSS vec(SI)(AX*4), Y4                    \
	VBLENDPS     $0xf0, Y4, all, all

// func pressVectors(dst *ebiten.Vertex, s *Sprites, which *lanes.Mask, corners []Corner)
TEXT ·pressVectors(SB), NOSPLIT, $0-48
	MOVQ         dst+0(FP), DI
	MOVQ         s+8(FP), SI
	MOVQ         which+16(FP), R8
	LEAQ         MASK(R8), R9
	MOVQ         corners_base+24(FP), R10
	MOVQ         corners_len+32(FP), R11
	VBROADCASTSS Sprites_Shape(SI), Y7

word:
	MOVQ  (R8), DX
	TESTQ DX, DX
	JZ    done

lane:
	TZCNTQ       DX, AX
	SPREAD(Sprites_U, X1, Y1)
	SPREAD(Sprites_V, X2, Y2)
	SPREAD(Sprites_At, X0, Y0)
	VBROADCASTSS Sprites_Soft(SI)(AX*4), Y4
	VBLENDPS     $0x04, Y4, Y0, Y0
	VBROADCASTSS Sprites_Variant(SI)(AX*4), Y4
	VBLENDPS     $0x08, Y4, Y0, Y0
	VMOVSS       Sprites_Color(SI)(AX*4), X3
	VINSERTPS    $0x10, Sprites_Color+ROW(SI)(AX*4), X3, X3
	VINSERTPS    $0x20, Sprites_Color+2*ROW(SI)(AX*4), X3, X3
	VINSERTPS    $0x30, Sprites_Cover(SI)(AX*4), X3, X3
	MOVQ         R10, BX
	MOVQ         R11, CX

corner:
	// The vertices of a full frame are more than the caches keep, and a store would wait for each line.
	PREFETCHT0   2048(DI)
	VMULPS       Corner_u(BX), Y1, Y4
	VMULPS       Corner_v(BX), Y2, Y5
	VADDPS       Y4, Y0, Y4
	VADDPS       Y5, Y4, Y4
	VMULPS       Corner_scale(BX), Y4, Y4
	VBLENDPS     $0x20, Y7, Y4, Y4
	VMOVUPS      X4, (DI)
	VMOVUPS      X3, 16(DI)
	VEXTRACTF128 $1, Y4, 32(DI)
	ADDQ         $48, DI
	ADDQ         $Corner__size, BX
	DECQ         CX
	JNZ          corner

	LEAQ -1(DX), AX
	ANDQ AX, DX
	JNZ  lane

done:
	ADDQ $(64*4), SI
	ADDQ $8, R8
	CMPQ R8, R9
	JNE  word
	VZEROUPPER
	RET
