//go:build goexperiment.simd

// The loops of unroll/ink.tmpl, written out because the compiler's wasm is slow: it has no
// loops, and works out every vector's address apart.

#include "go_asm.h"
#include "textflag.h"

#define ROW    R0 // the weights of the pixel in hand
#define TILE   R1 // z or δ
#define W      R2
#define STRIDE R3
#define WHERE  R4
#define LEVEL  R5
#define END    R6 // of the levels
#define PIXEL  R7
#define GREYS  R8
#define INKED  R9

// V0 to V7 hold the tile.
#define X     V8
#define RATE  V9
#define SCALE V10
#define SEEN  V11
#define NEW   V12

// These do something for each pair of a tile's columns, given its register and its offset in a row.
#define COLUMNS4(DO)  DO(V0, 0); DO(V1, 16)
#define COLUMNS16(DO) COLUMNS4(DO); DO(V2, 32); DO(V3, 48); DO(V4, 64); DO(V5, 80); DO(V6, 96); DO(V7, 112)

#define ADDRESS(r) Get r; I32WrapI64
#define STORE_AT(n) V128Store $0, $n // the assembler drops the offset if it is the only operand
#define PLUS(r, n) Get r; I64Const $n; I64Add; Set r

#define LOAD(v, at)  ADDRESS(TILE); V128Load $at; Set v
#define STORE(v, at) ADDRESS(TILE); Get v; STORE_AT(at)

// v ← v + xw
#define SUM(v, at) Get v; Get X; ADDRESS(ROW); V128Load $at; F64x2Mul; F64x2Add; Set v

// w ← w + xv
#define ADD(v, at) ADDRESS(ROW); ADDRESS(ROW); V128Load $at; Get X; Get v; F64x2Mul; F64x2Add; STORE_AT(at)

// w ← w − η(xv), noted as overflowOf wants it
#define STEP(v, at) \
	ADDRESS(ROW); ADDRESS(ROW); V128Load $at; Get RATE; Get X; Get v; F64x2Mul; F64x2Mul; F64x2Sub; Tee NEW; STORE_AT(at); \
	Get SEEN; Get NEW; Get SCALE; F64x2Mul; V128Or; Set SEEN

// EACH_PIXEL starts a loop over the ink that sets PIXEL, X and ROW. NEXT_PIXEL ends it.
#define EACH_PIXEL(COLUMNS) \
	MOVD tile+0(FP), TILE; MOVD w+24(FP), W; MOVD $·Greys(SB), GREYS; \
	I64Load stride+48(FP); I64Const $3; I64Shl; Set STRIDE; \
	MOVD ink+56(FP), ROW; MOVD Ink_Where(ROW), WHERE; MOVD Ink_Levels(ROW), LEVEL; \
	Get LEVEL; I64Load (Ink_Levels+8)(ROW); I64Add; Set END; \
	COLUMNS(LOAD); \
	Get LEVEL; Get END; I64Ne; If; Loop; \
	I64Load16U (WHERE); Tee PIXEL; Get STRIDE; I64Mul; Get W; I64Add; Set ROW; \
	I64Load8U (LEVEL); I64Const $3; I64Shl; Get GREYS; I64Add; I32WrapI64; F64Load $0; F64x2Splat; Set X

#define NEXT_PIXEL PLUS(WHERE, 2); PLUS(LEVEL, 1); Get LEVEL; Get END; I64Ne; BrIf $0; End; End

#define SUM_INK(COLUMNS) \
	EACH_PIXEL(COLUMNS); \
	COLUMNS(SUM); \
	NEXT_PIXEL; \
	COLUMNS(STORE)

#define ADD_INK(COLUMNS) \
	MOVD inked+64(FP), INKED; \
	EACH_PIXEL(COLUMNS); \
	COLUMNS(ADD); \
	Get INKED; Get PIXEL; I64Add; I32WrapI64; I32Const $1; I32Store8 $0; \
	NEXT_PIXEL

// This leaves the Overflow in R10. 2⁻⁴⁹ is 2/Limit, and SEEN starts at 0, as every register does.
#define STEP_INK(COLUMNS) \
	F64Load rate+64(FP); F64x2Splat; Set RATE; \
	F64Const $0x1p-49; F64x2Splat; Set SCALE; \
	EACH_PIXEL(COLUMNS); \
	COLUMNS(STEP); \
	NEXT_PIXEL; \
	Get SEEN; I32Const $1; I64x2Shl; I64x2Bitmask; I32Const $0; I32Ne; I64ExtendI32U; Set R10

TEXT ·sumInk4(SB), NOSPLIT, $0-64
	SUM_INK(COLUMNS4)
	RET

TEXT ·sumInk16(SB), NOSPLIT, $0-64
	SUM_INK(COLUMNS16)
	RET

TEXT ·addInk4(SB), NOSPLIT, $0-88
	ADD_INK(COLUMNS4)
	RET

TEXT ·addInk16(SB), NOSPLIT, $0-88
	ADD_INK(COLUMNS16)
	RET

TEXT ·stepInk4(SB), NOSPLIT, $0-80
	STEP_INK(COLUMNS4)
	MOVD R10, ret+72(FP)
	RET

TEXT ·stepInk16(SB), NOSPLIT, $0-80
	STEP_INK(COLUMNS16)
	MOVD R10, ret+72(FP)
	RET
