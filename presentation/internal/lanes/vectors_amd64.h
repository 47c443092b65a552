#define AT_LEAST 13
#define GREATER 14
#define DOWN 9

// Where the second and third rows are in a Vec.
#define ROW_Y 24
#define ROW_Z 48

// EACH begins the loop over the lanes, with AX as the first of eight.
#define EACH \
	MOVQ    dst+0(FP), DI \
	MOVQ    n+8(FP), CX   \
	XORL    AX, AX        \
	PCALIGN $32           \
next:

// NEXT ends that loop, and the function.
#define NEXT \
	ADDQ $8, AX \
	CMPQ AX, CX \
	JLT  next   \
	VZEROUPPER  \
	RET

// STORE is NEXT, with the results in Y0.
#define STORE \
	VMOVUPS Y0, (DI)(AX*4) \
	NEXT

// STORE_MASK is NEXT, with the lanes of a Mask in Y0.
#define STORE_MASK \
	VMOVMSKPS Y0, BX   \
	MOVB      BX, (DI) \
	INCQ      DI       \
	NEXT

// TERM is a step of Horner's rule, for a polynomial of Y1 in Y0.
#define TERM(k) \
	VADDPS k, Y0, Y0 \
	VMULPS Y1, Y0, Y0

// READ_SERIES puts the terms of the series at DX in Y8 to Y13, its rounder in Y6 and its limit in Y7.
#define READ_SERIES \
	VBROADCASTSS 0(DX), Y8 \
	VBROADCASTSS 4(DX), Y9 \
	VBROADCASTSS 8(DX), Y10 \
	VBROADCASTSS 12(DX), Y11 \
	VBROADCASTSS 16(DX), Y12 \
	VBROADCASTSS 20(DX), Y13 \
	VBROADCASTSS 24(DX), Y6 \
	VBROADCASTSS 28(DX), Y7

#define SERIES \
	VMULPS Y8, Y1, Y0 \
	TERM(Y9)          \
	TERM(Y10)         \
	TERM(Y11)         \
	TERM(Y12)         \
	VADDPS Y13, Y0, Y0

// EXP2 puts in Y0 two to the power of Y1, after READ_SERIES. It writes over Y1 to Y3.
#define EXP2 \
	VMAXPS Y7, Y1, Y1  \
	VADDPS Y6, Y1, Y2  \
	VSUBPS Y6, Y2, Y3  \
	VSUBPS Y3, Y1, Y1  \
	SERIES             \
	VPSLLD $23, Y2, Y2 \
	VPADDD Y2, Y0, Y0
