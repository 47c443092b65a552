#include "go_asm.h"
#include "textflag.h"
#include "vectors_amd64.h"

// WITH does an operation with the lanes of a row, of the struct at SI, for which no register is left.
#define WITH(op, row, a, result) \
	MOVQ row(SI), R8 \
	op   (R8)(AX*4), a, result

#define PUT(a, row) \
	MOVQ    row(SI), R8 \
	VMOVUPS a, (R8)(AX*4)

// func ageingVectors(dst *Mask, n int, a *Ageing)
TEXT ·ageingVectors(SB), NOSPLIT, $0-24
	MOVQ         a+16(FP), SI
	MOVQ         Ageing_Age(SI), R9
	MOVQ         Ageing_Life(SI), R10
	MOVQ         Ageing_Spent(SI), R11
	MOVQ         Ageing_Born(SI), R12
	MOVQ         Ageing_Luck(SI), R13
	VBROADCASTSS Ageing_Now(SI), Y7
	VBROADCASTSS Ageing_Shortest(SI), Y8
	VBROADCASTSS Ageing_Longest(SI), Y9
	VSUBPS       Y8, Y9, Y9
	VBROADCASTSS Ageing_Cut(SI), Y10
	VBROADCASTSS Ageing_Limit(SI), Y11
	VBROADCASTSS Ageing_Closes(SI), Y12
	VBROADCASTSS Ageing_Stay(SI), Y13
	VBROADCASTSS one<>(SB), Y14
	VXORPS       Y15, Y15, Y15
	EACH
	VMOVUPS      (R12)(AX*4), Y0
	VSUBPS       Y0, Y7, Y1
	VMAXPS       Y15, Y1, Y1           // the age
	VMULPS       (R13)(AX*4), Y9, Y2
	VADDPS       Y8, Y2, Y2
	VSUBPS       Y0, Y10, Y3
	VMINPS       Y3, Y2, Y2            // the life
	VDIVPS       Y2, Y1, Y3
	VMAXPS       Y15, Y3, Y3
	VMINPS       Y14, Y3, Y3
	VMOVUPS      Y1, (R9)(AX*4)
	VMOVUPS      Y2, (R10)(AX*4)
	VMOVUPS      Y3, (R11)(AX*4)
	VADDPS       Y13, Y2, Y3
	VCMPPS       $GREATER, Y1, Y3, Y3
	VCMPPS       $GREATER, Y0, Y12, Y4
	VSUBPS       Y0, Y11, Y5
	VCMPPS       $AT_LEAST, Y2, Y5, Y5
	VANDPS       Y4, Y3, Y0
	VANDPS       Y5, Y0, Y0
	STORE_MASK

// PLACE puts in Y0 where each is along a side of the box.
#define PLACE(luck, middle, side) \
	VMOVUPS (luck)(AX*4), Y0 \
	VSUBPS  Y13, Y0, Y0      \
	VMULPS  side, Y0, Y0     \
	VADDPS  (middle)(AX*4), Y0, Y0

// LEAVE sets one row of the velocity, from its parts along the axes in Y1 to Y3.
#define LEAVE(row) \
	WITH(VMULPS, Launch_X+row, Y1, Y0) \
	WITH(VMULPS, Launch_Y+row, Y2, Y4) \
	VADDPS Y4, Y0, Y0                  \
	WITH(VMULPS, Launch_Z+row, Y3, Y4) \
	VADDPS Y4, Y0, Y0                  \
	PUT(Y0, Launch_Velocity+row)

// func launchVectors(dst *float32, n int, l *Launch)
TEXT ·launchVectors(SB), NOSPLIT, $0-24
	MOVQ         l+16(FP), SI
	MOVQ         Launch_Place(SI), R9
	MOVQ         Launch_Place+ROW_Y(SI), R10
	MOVQ         Launch_Place+ROW_Z(SI), R11
	MOVQ         Launch_Middle(SI), R12
	MOVQ         Launch_Middle+ROW_Y(SI), R13
	MOVQ         Launch_Middle+ROW_Z(SI), R14
	MOVQ         Launch_Pace(SI), BX
	MOVQ         Launch_Spread(SI), DX
	VBROADCASTSS Launch_Box(SI), Y6
	VBROADCASTSS Launch_Box+4(SI), Y7
	VBROADCASTSS Launch_Box+8(SI), Y8
	VBROADCASTSS Launch_Slowest(SI), Y9
	VBROADCASTSS Launch_Fastest(SI), Y10
	VSUBPS       Y9, Y10, Y10
	VBROADCASTSS Launch_Ahead(SI), Y11
	VBROADCASTSS Launch_Aside(SI), Y12
	VSUBPS       Y11, Y12, Y12
	VBROADCASTSS half<>(SB), Y13
	VBROADCASTSS one<>(SB), Y14
	VXORPS       Y15, Y15, Y15
	EACH
	VMULPS       (DX)(AX*4), Y12, Y1
	VADDPS       Y11, Y1, Y1         // the share along X
	VMULPS       Y1, Y1, Y3
	VSUBPS       Y3, Y14, Y3
	VMAXPS       Y15, Y3, Y3
	VSQRTPS      Y3, Y3              // and across it
	PLACE(R9, R12, Y6)
	PUT(Y0, Launch_From)
	PLACE(R10, R13, Y7)
	PUT(Y0, Launch_From+ROW_Y)
	PLACE(R11, R14, Y8)
	WITH(VMAXPS, Launch_Lowest, Y0, Y0)
	PUT(Y0, Launch_From+ROW_Z)
	WITH(VMINPS, Launch_Floor, Y0, Y5)
	VMULPS       (BX)(AX*4), Y10, Y0
	VADDPS       Y9, Y0, Y0          // the speed
	VMULPS       Y0, Y1, Y1
	VMULPS       Y0, Y3, Y3
	WITH(VMULPS, Launch_Cos, Y3, Y2)
	WITH(VMULPS, Launch_Sin, Y3, Y3)
	LEAVE(0)
	LEAVE(ROW_Y)
	LEAVE(ROW_Z)
	VMOVUPS      Y5, (DI)(AX*4)
	NEXT

// EARLY puts in Y0 the series at an offset from BX, for the ages in Y1, times those ages.
#define EARLY(terms) \
	VBROADCASTSS terms+12(BX), Y0 \
	VMULPS       Y1, Y0, Y0       \
	VBROADCASTSS terms+8(BX), Y15 \
	TERM(Y15)                     \
	VBROADCASTSS terms+4(BX), Y15 \
	TERM(Y15)                     \
	VBROADCASTSS terms(BX), Y15   \
	TERM(Y15)

// func flightVectors(dst *float32, n int, f *Flight, s *slowing, powers *series)
TEXT ·flightVectors(SB), NOSPLIT, $0-40
	MOVQ         f+16(FP), SI
	MOVQ         s+24(FP), BX
	MOVQ         powers+32(FP), DX
	READ_SERIES
	MOVQ         Flight_Age(SI), DX
	MOVQ         Flight_From(SI), R9
	MOVQ         Flight_From+ROW_Y(SI), R10
	MOVQ         Flight_From+ROW_Z(SI), R11
	MOVQ         Flight_Velocity(SI), R12
	MOVQ         Flight_Velocity+ROW_Y(SI), R13
	MOVQ         Flight_Velocity+ROW_Z(SI), R14
	VBROADCASTSS slowing_rate(BX), Y5
	VBROADCASTSS slowing_inverse(BX), Y14
	EACH
	VMULPS       (DX)(AX*4), Y5, Y1
	EXP2
	VSUBPS       Y0, Y13, Y2              // the last term is 1
	VMULPS       Y14, Y2, Y2              // how far each has coasted
	VMOVUPS      (DX)(AX*4), Y1
	VSUBPS       Y2, Y1, Y3
	VMULPS       Y14, Y3, Y3              // and fallen
	CMPL         slowing_until(BX), $0
	JEQ          move
	VBROADCASTSS slowing_until(BX), Y4
	VCMPPS       $GREATER, Y1, Y4, Y4
	EARLY(slowing_coasted)
	VBLENDVPS    Y4, Y0, Y2, Y2
	EARLY(slowing_fallen)
	VMULPS       Y1, Y0, Y0
	VBLENDVPS    Y4, Y0, Y3, Y3

move:
	VMULPS       (R13)(AX*4), Y2, Y0
	VADDPS       (R10)(AX*4), Y0, Y0
	PUT(Y0, Flight_Pos+ROW_Y)
	VMULPS       (R14)(AX*4), Y2, Y0
	VADDPS       (R11)(AX*4), Y0, Y0
	VBROADCASTSS Flight_Gravity(SI), Y1
	VMULPS       Y1, Y3, Y3
	VSUBPS       Y3, Y0, Y0
	WITH(VMAXPS, Flight_Least, Y0, Y0)
	PUT(Y0, Flight_Pos+ROW_Z)
	VMULPS       (R12)(AX*4), Y2, Y0
	VADDPS       (R9)(AX*4), Y0, Y0
	STORE

// READ_RAMP puts the stops of the ramp at an offset from DX in one register, and the rise from each in another.
#define READ_RAMP(ramp, stops, rises) \
	MOVQ    ramp+Ramp_stops(DX), R8 \
	VMOVUPS (R8), stops             \
	VMOVUPS 4(R8), rises            \
	VSUBPS  stops, rises, rises

// FIND splits the places along a ramp in Y1 into stretches, in Y2, and the shares of those, in Y1.
#define FIND \
	VCVTTPS2DQ Y1, Y2 \
	VCVTDQ2PS  Y2, Y0 \
	VSUBPS     Y0, Y1, Y1

// RAMP puts in Y0 the values at those places.
#define RAMP(stops, rises) \
	VPERMPS rises, Y2, Y0 \
	VPERMPS stops, Y2, Y3 \
	VMULPS  Y1, Y0, Y0    \
	VADDPS  Y3, Y0, Y0

// func paintingVectors(dst *float32, n int, p *Painting, with *Palette)
TEXT ·paintingVectors(SB), NOSPLIT, $160-32
	MOVQ         p+16(FP), SI
	MOVQ         with+24(FP), DX
	MOVQ         Painting_Color(SI), R9
	MOVQ         Painting_Color+ROW_Y(SI), R10
	MOVQ         Painting_Color+ROW_Z(SI), R11
	MOVQ         Painting_Alpha(SI), R12
	MOVQ         Painting_Spent(SI), R13
	MOVQ         Painting_Luck(SI), BX
	READ_RAMP(Palette_Color, Y6, Y7)
	READ_RAMP(Palette_Color+Ramp__size, Y8, Y9)
	READ_RAMP(Palette_Color+2*Ramp__size, Y10, Y11)
	READ_RAMP(Palette_Color+3*Ramp__size, Y12, Y13)
	READ_RAMP(Palette_Size, Y14, Y15)
	VBROADCASTSS one<>(SB), Y5

	// The constants for which no register is left go on the stack.
	VBROADCASTSS Palette_Color+Ramp_stretches(DX), Y0
	VMOVUPS      Y0, (SP)
	VBROADCASTSS Palette_Size+Ramp_stretches(DX), Y0
	VMOVUPS      Y0, 32(SP)
	VBROADCASTSS Palette_Ease(DX), Y0
	VMOVUPS      Y0, 64(SP)
	VBROADCASTSS Palette_Vary(DX), Y0
	VADDPS       Y0, Y0, Y1
	VMOVUPS      Y1, 96(SP)
	VSUBPS       Y0, Y5, Y1
	VMOVUPS      Y1, 128(SP)
	EACH
	VMOVUPS      (R13)(AX*4), Y4
	VMULPS       (SP), Y4, Y1
	FIND
	RAMP(Y6, Y7)
	VMOVUPS      Y0, (R9)(AX*4)
	RAMP(Y8, Y9)
	VMOVUPS      Y0, (R10)(AX*4)
	RAMP(Y10, Y11)
	VMOVUPS      Y0, (R11)(AX*4)
	RAMP(Y12, Y13)
	VMOVUPS      Y0, (R12)(AX*4)
	VMULPS       64(SP), Y4, Y0
	VSUBPS       Y4, Y5, Y1
	VMULPS       Y1, Y0, Y0
	VADDPS       Y0, Y4, Y4
	VMULPS       32(SP), Y4, Y1
	FIND
	RAMP(Y14, Y15)
	VMOVUPS      (BX)(AX*4), Y1
	VMULPS       96(SP), Y1, Y1
	VADDPS       128(SP), Y1, Y1
	VMULPS       Y1, Y0, Y0
	STORE

DATA one<>+0(SB)/4, $1.0
GLOBL one<>(SB), RODATA|NOPTR, $4

DATA half<>+0(SB)/4, $0.5
GLOBL half<>(SB), RODATA|NOPTR, $4
