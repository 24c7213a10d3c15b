#include "textflag.h"

#define LOAD(low, high) VMOVUPS (DX), low; VMOVUPS 32(DX), high; ADDQ BX, DX
#define STORE(low, high) VMOVUPS low, (DI); VMOVUPS high, 32(DI); ADDQ BX, DI
#define STEP(value, low, high) VBROADCASTSS value, Y10; VFMADD231PS Y8, Y10, low; VFMADD231PS Y9, Y10, high

// func tileAVX(c, a, b *float32, down, across, depth, columns int)
TEXT ·tileAVX(SB), NOSPLIT, $0-56
	MOVQ c+0(FP), DI
	MOVQ a+8(FP), SI
	MOVQ b+16(FP), AX
	MOVQ down+24(FP), R8
	MOVQ across+32(FP), R9
	MOVQ depth+40(FP), CX
	MOVQ columns+48(FP), BX
	SHLQ $2, R8
	SHLQ $2, R9
	SHLQ $2, BX
	LEAQ (R8)(R8*2), R10
	MOVQ DI, DX
	LOAD(Y0, Y1)
	LOAD(Y2, Y3)
	LOAD(Y4, Y5)
	LOAD(Y6, Y7)

next:
	VMOVUPS (AX), Y8
	VMOVUPS 32(AX), Y9
	STEP((SI), Y0, Y1)
	STEP((SI)(R8*1), Y2, Y3)
	STEP((SI)(R8*2), Y4, Y5)
	STEP((SI)(R10*1), Y6, Y7)
	ADDQ R9, SI
	ADDQ BX, AX
	DECQ CX
	JNZ  next

	STORE(Y0, Y1)
	STORE(Y2, Y3)
	STORE(Y4, Y5)
	STORE(Y6, Y7)
	VZEROUPPER
	RET
