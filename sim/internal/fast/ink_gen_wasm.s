// Code generated from unroll/ink.tmpl. DO NOT EDIT.

//go:build goexperiment.simd

#include "go_asm.h"
#include "textflag.h"

TEXT ·sumInk4(SB), NOSPLIT, $0-64
	I64Load sums+0(FP); Set R0
	I64Load weights+24(FP); Set R1
	I64Load stride+48(FP); Set R2
	I64Load ink+56(FP); Set R3
	Get R0; Set R4
	Get R4; I32WrapI64; V128Load $(0); Get R4; I32WrapI64; V128Load $(16); Set V1; Set V0
	Get R3; I32WrapI64; I64Load $(Ink_Where+0); Get R3; I32WrapI64; I64Load $(Ink_Levels+0); Get R3; I32WrapI64; I64Load $(Ink_Where+8); Set R7; Set R6; Set R5
	I64Const $0; Set R8
	Get R8; Get R7; I64LtS; If; Loop
			Get R5; Get R8; I64Const $2; I64Mul; I64Add; I32WrapI64; I64Load16U $(0); Set R9
			I64Const $·Greys(SB); Get R6; Get R8; I64Const $1; I64Mul; I64Add; I32WrapI64; I64Load8U $(0); I64Const $8; I64Mul; I64Add; I32WrapI64; F64Load $(0); F64x2Splat; Get R1; Get R9; Get R2; I64Mul; I64Const $8; I64Mul; I64Add; Set R10; Set V2
			Get V0; Get V2; Get R10; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V1; Get V2; Get R10; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Set V1; Set V0
			Get R8; I64Const $1; I64Add; Set R8
			Get R8; Get R7; I64LtS; BrIf $0
	End; End
	Get R4; I32WrapI64; Get V0; Get R4; I32WrapI64; Get V1; V128Store $0, $(16); V128Store $0, $(0)
	RET

TEXT ·addInk4(SB), NOSPLIT, $0-88
	I64Load deltas+0(FP); Set R0
	I64Load weights+24(FP); Set R1
	I64Load stride+48(FP); Set R2
	I64Load ink+56(FP); Set R3
	I64Load inked+64(FP); Set R4
	Get R0; Set R5
	Get R5; I32WrapI64; V128Load $(0); Get R5; I32WrapI64; V128Load $(16); Set V1; Set V0
	Get R3; I32WrapI64; I64Load $(Ink_Where+0); Get R3; I32WrapI64; I64Load $(Ink_Levels+0); Get R3; I32WrapI64; I64Load $(Ink_Where+8); Set R8; Set R7; Set R6
	I64Const $0; Set R9
	Get R9; Get R8; I64LtS; If; Loop
			Get R6; Get R9; I64Const $2; I64Mul; I64Add; I32WrapI64; I64Load16U $(0); Set R10
			I64Const $·Greys(SB); Get R7; Get R9; I64Const $1; I64Mul; I64Add; I32WrapI64; I64Load8U $(0); I64Const $8; I64Mul; I64Add; I32WrapI64; F64Load $(0); F64x2Splat; Get R1; Get R10; Get R2; I64Mul; I64Const $8; I64Mul; I64Add; Set R11; Set V2
			Get R11; I32WrapI64; Get R11; I32WrapI64; V128Load $(0); Get V2; Get V0; F64x2Mul; F64x2Add; V128Store $0, $(0)
			Get R11; I32WrapI64; Get R11; I32WrapI64; V128Load $(16); Get V2; Get V1; F64x2Mul; F64x2Add; V128Store $0, $(16)
			Get R4; Get R10; I64Const $1; I64Mul; I64Add; I32WrapI64; I64Const $1; I64Store8 $(0)
			Get R9; I64Const $1; I64Add; Set R9
			Get R9; Get R8; I64LtS; BrIf $0
	End; End
	RET

TEXT ·stepInk4(SB), NOSPLIT, $0-80
	I64Load deltas+0(FP); Set R0
	I64Load weights+24(FP); Set R1
	I64Load stride+48(FP); Set R2
	I64Load ink+56(FP); Set R3
	F64Load rate+64(FP); Set F16
	Get R0; Set R4
	Get R4; I32WrapI64; V128Load $(0); Get R4; I32WrapI64; V128Load $(16); Set V1; Set V0
	Get F16; F64x2Splat; I64Const $·c(SB); I32WrapI64; V128Load $(constants_limitToTwo+0); Set V3; Set V2
	V128Const $0, $0; Set V4
	V128Const $0, $0; Set V5
	Get R3; I32WrapI64; I64Load $(Ink_Where+0); Get R3; I32WrapI64; I64Load $(Ink_Levels+0); Get R3; I32WrapI64; I64Load $(Ink_Where+8); Set R7; Set R6; Set R5
	I64Const $0; Set R8
	Get R8; Get R7; I64LtS; If; Loop
			Get R5; Get R8; I64Const $2; I64Mul; I64Add; I32WrapI64; I64Load16U $(0); Set R9
			I64Const $·Greys(SB); Get R6; Get R8; I64Const $1; I64Mul; I64Add; I32WrapI64; I64Load8U $(0); I64Const $8; I64Mul; I64Add; I32WrapI64; F64Load $(0); F64x2Splat; Get R1; Get R9; Get R2; I64Mul; I64Const $8; I64Mul; I64Add; Set R10; Set V6
			Get R10; I32WrapI64; V128Load $(0); Get V2; Get V6; Get V0; F64x2Mul; F64x2Mul; F64x2Sub; Set V5
			Get R10; I32WrapI64; Get V5; Get V4; Get V5; Get V3; F64x2Mul; V128Or; Set V4; V128Store $0, $(0)
			Get R10; I32WrapI64; V128Load $(16); Get V2; Get V6; Get V1; F64x2Mul; F64x2Mul; F64x2Sub; Set V5
			Get R10; I32WrapI64; Get V5; Get V4; Get V5; Get V3; F64x2Mul; V128Or; Set V4; V128Store $0, $(16)
			Get R8; I64Const $1; I64Add; Set R8
			Get R8; Get R7; I64LtS; BrIf $0
	End; End
	Get SP; Get V4; I64x2ExtractLane $0, $0; Get V4; I64x2ExtractLane $0, $1; I64Or; I64Const $62; I64ShrU; I64Const $1; I64And; I64Store ret+72(FP)
	RET

TEXT ·sumInk16(SB), NOSPLIT, $0-64
	I64Load sums+0(FP); Set R0
	I64Load weights+24(FP); Set R1
	I64Load stride+48(FP); Set R2
	I64Load ink+56(FP); Set R3
	Get R0; Set R4
	Get R4; I32WrapI64; V128Load $(0); Get R4; I32WrapI64; V128Load $(16); Get R4; I32WrapI64; V128Load $(32); Get R4; I32WrapI64; V128Load $(48); Get R4; I32WrapI64; V128Load $(64); Get R4; I32WrapI64; V128Load $(80); Get R4; I32WrapI64; V128Load $(96); Get R4; I32WrapI64; V128Load $(112); Set V7; Set V6; Set V5; Set V4; Set V3; Set V2; Set V1; Set V0
	Get R3; I32WrapI64; I64Load $(Ink_Where+0); Get R3; I32WrapI64; I64Load $(Ink_Levels+0); Get R3; I32WrapI64; I64Load $(Ink_Where+8); Set R7; Set R6; Set R5
	I64Const $0; Set R8
	Get R8; Get R7; I64LtS; If; Loop
			Get R5; Get R8; I64Const $2; I64Mul; I64Add; I32WrapI64; I64Load16U $(0); Set R9
			I64Const $·Greys(SB); Get R6; Get R8; I64Const $1; I64Mul; I64Add; I32WrapI64; I64Load8U $(0); I64Const $8; I64Mul; I64Add; I32WrapI64; F64Load $(0); F64x2Splat; Get R1; Get R9; Get R2; I64Mul; I64Const $8; I64Mul; I64Add; Set R10; Set V8
			Get V0; Get V8; Get R10; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V1; Get V8; Get R10; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V2; Get V8; Get R10; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Get V3; Get V8; Get R10; I32WrapI64; V128Load $(48); F64x2Mul; F64x2Add; Get V4; Get V8; Get R10; I32WrapI64; V128Load $(64); F64x2Mul; F64x2Add; Get V5; Get V8; Get R10; I32WrapI64; V128Load $(80); F64x2Mul; F64x2Add; Get V6; Get V8; Get R10; I32WrapI64; V128Load $(96); F64x2Mul; F64x2Add; Get V7; Get V8; Get R10; I32WrapI64; V128Load $(112); F64x2Mul; F64x2Add; Set V7; Set V6; Set V5; Set V4; Set V3; Set V2; Set V1; Set V0
			Get R8; I64Const $1; I64Add; Set R8
			Get R8; Get R7; I64LtS; BrIf $0
	End; End
	Get R4; I32WrapI64; Get V0; Get R4; I32WrapI64; Get V1; Get R4; I32WrapI64; Get V2; Get R4; I32WrapI64; Get V3; Get R4; I32WrapI64; Get V4; Get R4; I32WrapI64; Get V5; Get R4; I32WrapI64; Get V6; Get R4; I32WrapI64; Get V7; V128Store $0, $(112); V128Store $0, $(96); V128Store $0, $(80); V128Store $0, $(64); V128Store $0, $(48); V128Store $0, $(32); V128Store $0, $(16); V128Store $0, $(0)
	RET

TEXT ·addInk16(SB), NOSPLIT, $0-88
	I64Load deltas+0(FP); Set R0
	I64Load weights+24(FP); Set R1
	I64Load stride+48(FP); Set R2
	I64Load ink+56(FP); Set R3
	I64Load inked+64(FP); Set R4
	Get R0; Set R5
	Get R5; I32WrapI64; V128Load $(0); Get R5; I32WrapI64; V128Load $(16); Get R5; I32WrapI64; V128Load $(32); Get R5; I32WrapI64; V128Load $(48); Get R5; I32WrapI64; V128Load $(64); Get R5; I32WrapI64; V128Load $(80); Get R5; I32WrapI64; V128Load $(96); Get R5; I32WrapI64; V128Load $(112); Set V7; Set V6; Set V5; Set V4; Set V3; Set V2; Set V1; Set V0
	Get R3; I32WrapI64; I64Load $(Ink_Where+0); Get R3; I32WrapI64; I64Load $(Ink_Levels+0); Get R3; I32WrapI64; I64Load $(Ink_Where+8); Set R8; Set R7; Set R6
	I64Const $0; Set R9
	Get R9; Get R8; I64LtS; If; Loop
			Get R6; Get R9; I64Const $2; I64Mul; I64Add; I32WrapI64; I64Load16U $(0); Set R10
			I64Const $·Greys(SB); Get R7; Get R9; I64Const $1; I64Mul; I64Add; I32WrapI64; I64Load8U $(0); I64Const $8; I64Mul; I64Add; I32WrapI64; F64Load $(0); F64x2Splat; Get R1; Get R10; Get R2; I64Mul; I64Const $8; I64Mul; I64Add; Set R11; Set V8
			Get R11; I32WrapI64; Get R11; I32WrapI64; V128Load $(0); Get V8; Get V0; F64x2Mul; F64x2Add; V128Store $0, $(0)
			Get R11; I32WrapI64; Get R11; I32WrapI64; V128Load $(16); Get V8; Get V1; F64x2Mul; F64x2Add; V128Store $0, $(16)
			Get R11; I32WrapI64; Get R11; I32WrapI64; V128Load $(32); Get V8; Get V2; F64x2Mul; F64x2Add; V128Store $0, $(32)
			Get R11; I32WrapI64; Get R11; I32WrapI64; V128Load $(48); Get V8; Get V3; F64x2Mul; F64x2Add; V128Store $0, $(48)
			Get R11; I32WrapI64; Get R11; I32WrapI64; V128Load $(64); Get V8; Get V4; F64x2Mul; F64x2Add; V128Store $0, $(64)
			Get R11; I32WrapI64; Get R11; I32WrapI64; V128Load $(80); Get V8; Get V5; F64x2Mul; F64x2Add; V128Store $0, $(80)
			Get R11; I32WrapI64; Get R11; I32WrapI64; V128Load $(96); Get V8; Get V6; F64x2Mul; F64x2Add; V128Store $0, $(96)
			Get R11; I32WrapI64; Get R11; I32WrapI64; V128Load $(112); Get V8; Get V7; F64x2Mul; F64x2Add; V128Store $0, $(112)
			Get R4; Get R10; I64Const $1; I64Mul; I64Add; I32WrapI64; I64Const $1; I64Store8 $(0)
			Get R9; I64Const $1; I64Add; Set R9
			Get R9; Get R8; I64LtS; BrIf $0
	End; End
	RET

TEXT ·stepInk16(SB), NOSPLIT, $0-80
	I64Load deltas+0(FP); Set R0
	I64Load weights+24(FP); Set R1
	I64Load stride+48(FP); Set R2
	I64Load ink+56(FP); Set R3
	F64Load rate+64(FP); Set F16
	Get R0; Set R4
	Get R4; I32WrapI64; V128Load $(0); Get R4; I32WrapI64; V128Load $(16); Get R4; I32WrapI64; V128Load $(32); Get R4; I32WrapI64; V128Load $(48); Get R4; I32WrapI64; V128Load $(64); Get R4; I32WrapI64; V128Load $(80); Get R4; I32WrapI64; V128Load $(96); Get R4; I32WrapI64; V128Load $(112); Set V7; Set V6; Set V5; Set V4; Set V3; Set V2; Set V1; Set V0
	Get F16; F64x2Splat; I64Const $·c(SB); I32WrapI64; V128Load $(constants_limitToTwo+0); Set V9; Set V8
	V128Const $0, $0; Set V10
	V128Const $0, $0; Set V11
	Get R3; I32WrapI64; I64Load $(Ink_Where+0); Get R3; I32WrapI64; I64Load $(Ink_Levels+0); Get R3; I32WrapI64; I64Load $(Ink_Where+8); Set R7; Set R6; Set R5
	I64Const $0; Set R8
	Get R8; Get R7; I64LtS; If; Loop
			Get R5; Get R8; I64Const $2; I64Mul; I64Add; I32WrapI64; I64Load16U $(0); Set R9
			I64Const $·Greys(SB); Get R6; Get R8; I64Const $1; I64Mul; I64Add; I32WrapI64; I64Load8U $(0); I64Const $8; I64Mul; I64Add; I32WrapI64; F64Load $(0); F64x2Splat; Get R1; Get R9; Get R2; I64Mul; I64Const $8; I64Mul; I64Add; Set R10; Set V12
			Get R10; I32WrapI64; V128Load $(0); Get V8; Get V12; Get V0; F64x2Mul; F64x2Mul; F64x2Sub; Set V11
			Get R10; I32WrapI64; Get V11; Get V10; Get V11; Get V9; F64x2Mul; V128Or; Set V10; V128Store $0, $(0)
			Get R10; I32WrapI64; V128Load $(16); Get V8; Get V12; Get V1; F64x2Mul; F64x2Mul; F64x2Sub; Set V11
			Get R10; I32WrapI64; Get V11; Get V10; Get V11; Get V9; F64x2Mul; V128Or; Set V10; V128Store $0, $(16)
			Get R10; I32WrapI64; V128Load $(32); Get V8; Get V12; Get V2; F64x2Mul; F64x2Mul; F64x2Sub; Set V11
			Get R10; I32WrapI64; Get V11; Get V10; Get V11; Get V9; F64x2Mul; V128Or; Set V10; V128Store $0, $(32)
			Get R10; I32WrapI64; V128Load $(48); Get V8; Get V12; Get V3; F64x2Mul; F64x2Mul; F64x2Sub; Set V11
			Get R10; I32WrapI64; Get V11; Get V10; Get V11; Get V9; F64x2Mul; V128Or; Set V10; V128Store $0, $(48)
			Get R10; I32WrapI64; V128Load $(64); Get V8; Get V12; Get V4; F64x2Mul; F64x2Mul; F64x2Sub; Set V11
			Get R10; I32WrapI64; Get V11; Get V10; Get V11; Get V9; F64x2Mul; V128Or; Set V10; V128Store $0, $(64)
			Get R10; I32WrapI64; V128Load $(80); Get V8; Get V12; Get V5; F64x2Mul; F64x2Mul; F64x2Sub; Set V11
			Get R10; I32WrapI64; Get V11; Get V10; Get V11; Get V9; F64x2Mul; V128Or; Set V10; V128Store $0, $(80)
			Get R10; I32WrapI64; V128Load $(96); Get V8; Get V12; Get V6; F64x2Mul; F64x2Mul; F64x2Sub; Set V11
			Get R10; I32WrapI64; Get V11; Get V10; Get V11; Get V9; F64x2Mul; V128Or; Set V10; V128Store $0, $(96)
			Get R10; I32WrapI64; V128Load $(112); Get V8; Get V12; Get V7; F64x2Mul; F64x2Mul; F64x2Sub; Set V11
			Get R10; I32WrapI64; Get V11; Get V10; Get V11; Get V9; F64x2Mul; V128Or; Set V10; V128Store $0, $(112)
			Get R8; I64Const $1; I64Add; Set R8
			Get R8; Get R7; I64LtS; BrIf $0
	End; End
	Get SP; Get V10; I64x2ExtractLane $0, $0; Get V10; I64x2ExtractLane $0, $1; I64Or; I64Const $62; I64ShrU; I64Const $1; I64And; I64Store ret+72(FP)
	RET
