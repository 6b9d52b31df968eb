// Code generated from unroll/descent.tmpl. DO NOT EDIT.

//go:build goexperiment.simd

#include "go_asm.h"
#include "textflag.h"

TEXT ·descendVector(SB), NOSPLIT, $0-64
	I64Load weights+0(FP); Set R0
	I64Load gradient+24(FP); Set R1
	F64Load rate+48(FP); Set F16
	Get F16; F64x2Splat; I64Const $·c(SB); I32WrapI64; V128Load $(constants_limitToTwo+0); Set V1; Set V0
	V128Const $0, $0; Set V2
	V128Const $0, $0; Set V3
	V128Const $0, $0; Set V4
	I64Const $0; Set R2
	Get R2; I64Load gradient_len+32(FP); I64LtS; If; Loop
			Get R0; Get R2; I64Const $8; I64Mul; I64Add; Get R1; Get R2; I64Const $8; I64Mul; I64Add; Set R4; Set R3
			Get R3; I32WrapI64; V128Load $(0); Get V0; Get R4; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Sub; Set V3
			Get R3; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(0)
			Get R4; I32WrapI64; Get V4; V128Store $0, $(0)
			Get R3; I32WrapI64; V128Load $(16); Get V0; Get R4; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Sub; Set V3
			Get R3; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(16)
			Get R4; I32WrapI64; Get V4; V128Store $0, $(16)
			Get R3; I32WrapI64; V128Load $(32); Get V0; Get R4; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Sub; Set V3
			Get R3; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(32)
			Get R4; I32WrapI64; Get V4; V128Store $0, $(32)
			Get R3; I32WrapI64; V128Load $(48); Get V0; Get R4; I32WrapI64; V128Load $(48); F64x2Mul; F64x2Sub; Set V3
			Get R3; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(48)
			Get R4; I32WrapI64; Get V4; V128Store $0, $(48)
			Get R3; I32WrapI64; V128Load $(64); Get V0; Get R4; I32WrapI64; V128Load $(64); F64x2Mul; F64x2Sub; Set V3
			Get R3; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(64)
			Get R4; I32WrapI64; Get V4; V128Store $0, $(64)
			Get R3; I32WrapI64; V128Load $(80); Get V0; Get R4; I32WrapI64; V128Load $(80); F64x2Mul; F64x2Sub; Set V3
			Get R3; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(80)
			Get R4; I32WrapI64; Get V4; V128Store $0, $(80)
			Get R3; I32WrapI64; V128Load $(96); Get V0; Get R4; I32WrapI64; V128Load $(96); F64x2Mul; F64x2Sub; Set V3
			Get R3; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(96)
			Get R4; I32WrapI64; Get V4; V128Store $0, $(96)
			Get R3; I32WrapI64; V128Load $(112); Get V0; Get R4; I32WrapI64; V128Load $(112); F64x2Mul; F64x2Sub; Set V3
			Get R3; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(112)
			Get R4; I32WrapI64; Get V4; V128Store $0, $(112)
			Get R2; I64Const $16; I64Add; Set R2
			Get R2; I64Load gradient_len+32(FP); I64LtS; BrIf $0
	End; End
	Get SP; Get V2; I64x2ExtractLane $0, $0; Get V2; I64x2ExtractLane $0, $1; I64Or; I64Const $62; I64ShrU; I64Const $1; I64And; I64Store ret+56(FP)
	RET

TEXT ·penaliseVector(SB), NOSPLIT, $0-64
	I64Load gradient+0(FP); Set R0
	I64Load weights+24(FP); Set R1
	F64Load l1+48(FP); Set F16
	F64Load l2+56(FP); Set F17
	Get F16; F64x2Splat; Get F17; F64x2Splat; Set V1; Set V0
	V128Const $0, $0; Set V2
	I64Const $0; Set R2
	Get R2; I64Load gradient_len+8(FP); I64LtS; If; Loop
			Get R1; Get R2; I64Const $8; I64Mul; I64Add; Get R0; Get R2; I64Const $8; I64Mul; I64Add; Set R4; Set R3
			Get R4; I32WrapI64; Get R4; I32WrapI64; V128Load $(0); Get V1; Get R3; I32WrapI64; V128Load $(0); F64x2Mul; Get V0; Get R3; I32WrapI64; V128Load $(0); Get V2; F64x2Gt; V128And; F64x2Add; Get V0; Get R3; I32WrapI64; V128Load $(0); Get V2; F64x2Lt; V128And; F64x2Sub; F64x2Add; V128Store $0, $(0)
			Get R4; I32WrapI64; Get R4; I32WrapI64; V128Load $(16); Get V1; Get R3; I32WrapI64; V128Load $(16); F64x2Mul; Get V0; Get R3; I32WrapI64; V128Load $(16); Get V2; F64x2Gt; V128And; F64x2Add; Get V0; Get R3; I32WrapI64; V128Load $(16); Get V2; F64x2Lt; V128And; F64x2Sub; F64x2Add; V128Store $0, $(16)
			Get R4; I32WrapI64; Get R4; I32WrapI64; V128Load $(32); Get V1; Get R3; I32WrapI64; V128Load $(32); F64x2Mul; Get V0; Get R3; I32WrapI64; V128Load $(32); Get V2; F64x2Gt; V128And; F64x2Add; Get V0; Get R3; I32WrapI64; V128Load $(32); Get V2; F64x2Lt; V128And; F64x2Sub; F64x2Add; V128Store $0, $(32)
			Get R4; I32WrapI64; Get R4; I32WrapI64; V128Load $(48); Get V1; Get R3; I32WrapI64; V128Load $(48); F64x2Mul; Get V0; Get R3; I32WrapI64; V128Load $(48); Get V2; F64x2Gt; V128And; F64x2Add; Get V0; Get R3; I32WrapI64; V128Load $(48); Get V2; F64x2Lt; V128And; F64x2Sub; F64x2Add; V128Store $0, $(48)
			Get R4; I32WrapI64; Get R4; I32WrapI64; V128Load $(64); Get V1; Get R3; I32WrapI64; V128Load $(64); F64x2Mul; Get V0; Get R3; I32WrapI64; V128Load $(64); Get V2; F64x2Gt; V128And; F64x2Add; Get V0; Get R3; I32WrapI64; V128Load $(64); Get V2; F64x2Lt; V128And; F64x2Sub; F64x2Add; V128Store $0, $(64)
			Get R4; I32WrapI64; Get R4; I32WrapI64; V128Load $(80); Get V1; Get R3; I32WrapI64; V128Load $(80); F64x2Mul; Get V0; Get R3; I32WrapI64; V128Load $(80); Get V2; F64x2Gt; V128And; F64x2Add; Get V0; Get R3; I32WrapI64; V128Load $(80); Get V2; F64x2Lt; V128And; F64x2Sub; F64x2Add; V128Store $0, $(80)
			Get R4; I32WrapI64; Get R4; I32WrapI64; V128Load $(96); Get V1; Get R3; I32WrapI64; V128Load $(96); F64x2Mul; Get V0; Get R3; I32WrapI64; V128Load $(96); Get V2; F64x2Gt; V128And; F64x2Add; Get V0; Get R3; I32WrapI64; V128Load $(96); Get V2; F64x2Lt; V128And; F64x2Sub; F64x2Add; V128Store $0, $(96)
			Get R4; I32WrapI64; Get R4; I32WrapI64; V128Load $(112); Get V1; Get R3; I32WrapI64; V128Load $(112); F64x2Mul; Get V0; Get R3; I32WrapI64; V128Load $(112); Get V2; F64x2Gt; V128And; F64x2Add; Get V0; Get R3; I32WrapI64; V128Load $(112); Get V2; F64x2Lt; V128And; F64x2Sub; F64x2Add; V128Store $0, $(112)
			Get R2; I64Const $16; I64Add; Set R2
			Get R2; I64Load gradient_len+8(FP); I64LtS; BrIf $0
	End; End
	RET

TEXT ·momentumVector(SB), NOSPLIT, $0-56
	I64Load gradient+0(FP); Set R0
	I64Load velocity+24(FP); Set R1
	F64Load keep+48(FP); Set F16
	Get F16; F64x2Splat; Set V0
	I64Const $0; Set R2
	Get R2; I64Load gradient_len+8(FP); I64LtS; If; Loop
			Get R0; Get R2; I64Const $8; I64Mul; I64Add; Get R1; Get R2; I64Const $8; I64Mul; I64Add; Set R4; Set R3
			Get V0; Get R4; I32WrapI64; V128Load $(0); F64x2Mul; Get R3; I32WrapI64; V128Load $(0); F64x2Add; Set V1
			Get R4; I32WrapI64; Get V1; Get R3; I32WrapI64; Get V1; V128Store $0, $(0); V128Store $0, $(0)
			Get V0; Get R4; I32WrapI64; V128Load $(16); F64x2Mul; Get R3; I32WrapI64; V128Load $(16); F64x2Add; Set V2
			Get R4; I32WrapI64; Get V2; Get R3; I32WrapI64; Get V2; V128Store $0, $(16); V128Store $0, $(16)
			Get V0; Get R4; I32WrapI64; V128Load $(32); F64x2Mul; Get R3; I32WrapI64; V128Load $(32); F64x2Add; Set V3
			Get R4; I32WrapI64; Get V3; Get R3; I32WrapI64; Get V3; V128Store $0, $(32); V128Store $0, $(32)
			Get V0; Get R4; I32WrapI64; V128Load $(48); F64x2Mul; Get R3; I32WrapI64; V128Load $(48); F64x2Add; Set V4
			Get R4; I32WrapI64; Get V4; Get R3; I32WrapI64; Get V4; V128Store $0, $(48); V128Store $0, $(48)
			Get V0; Get R4; I32WrapI64; V128Load $(64); F64x2Mul; Get R3; I32WrapI64; V128Load $(64); F64x2Add; Set V5
			Get R4; I32WrapI64; Get V5; Get R3; I32WrapI64; Get V5; V128Store $0, $(64); V128Store $0, $(64)
			Get V0; Get R4; I32WrapI64; V128Load $(80); F64x2Mul; Get R3; I32WrapI64; V128Load $(80); F64x2Add; Set V6
			Get R4; I32WrapI64; Get V6; Get R3; I32WrapI64; Get V6; V128Store $0, $(80); V128Store $0, $(80)
			Get V0; Get R4; I32WrapI64; V128Load $(96); F64x2Mul; Get R3; I32WrapI64; V128Load $(96); F64x2Add; Set V7
			Get R4; I32WrapI64; Get V7; Get R3; I32WrapI64; Get V7; V128Store $0, $(96); V128Store $0, $(96)
			Get V0; Get R4; I32WrapI64; V128Load $(112); F64x2Mul; Get R3; I32WrapI64; V128Load $(112); F64x2Add; Set V8
			Get R4; I32WrapI64; Get V8; Get R3; I32WrapI64; Get V8; V128Store $0, $(112); V128Store $0, $(112)
			Get R2; I64Const $16; I64Add; Set R2
			Get R2; I64Load gradient_len+8(FP); I64LtS; BrIf $0
	End; End
	RET

TEXT ·adamVector(SB), NOSPLIT, $0-80
	I64Load gradient+0(FP); Set R0
	I64Load first+24(FP); Set R1
	I64Load second+48(FP); Set R2
	I64Load k+72(FP); Set R3
	Get R3; I32WrapI64; F64Load $(AdamStep_Beta1+0); F64x2Splat; Get R3; I32WrapI64; F64Load $(AdamStep_Beta2+0); F64x2Splat; Get R3; I32WrapI64; F64Load $(AdamStep_Epsilon+0); F64x2Splat; Set V2; Set V1; Set V0
	I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V0; F64x2Sub; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V1; F64x2Sub; Set V4; Set V3
	Get R3; I32WrapI64; F64Load $(AdamStep_Unbias1+0); F64x2Splat; Get R3; I32WrapI64; F64Load $(AdamStep_Unbias2+0); F64x2Splat; Set V6; Set V5
	I64Const $0; Set R4
	Get R4; I64Load gradient_len+8(FP); I64LtS; If; Loop
			Get R0; Get R4; I64Const $8; I64Mul; I64Add; Get R1; Get R4; I64Const $8; I64Mul; I64Add; Get R2; Get R4; I64Const $8; I64Mul; I64Add; Set R7; Set R6; Set R5
			Get V0; Get R6; I32WrapI64; V128Load $(0); F64x2Mul; Get V3; Get R5; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V1; Get R7; I32WrapI64; V128Load $(0); F64x2Mul; Get V4; Get R5; I32WrapI64; V128Load $(0); Get R5; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Mul; F64x2Add; Set V8; Set V7
			Get R6; I32WrapI64; Get V7; Get R7; I32WrapI64; Get V8; Get R5; I32WrapI64; Get V7; Get V5; F64x2Mul; Get V8; Get V6; F64x2Mul; F64x2Sqrt; Get V2; F64x2Add; F64x2Div; V128Store $0, $(0); V128Store $0, $(0); V128Store $0, $(0)
			Get V0; Get R6; I32WrapI64; V128Load $(16); F64x2Mul; Get V3; Get R5; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V1; Get R7; I32WrapI64; V128Load $(16); F64x2Mul; Get V4; Get R5; I32WrapI64; V128Load $(16); Get R5; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Mul; F64x2Add; Set V8; Set V7
			Get R6; I32WrapI64; Get V7; Get R7; I32WrapI64; Get V8; Get R5; I32WrapI64; Get V7; Get V5; F64x2Mul; Get V8; Get V6; F64x2Mul; F64x2Sqrt; Get V2; F64x2Add; F64x2Div; V128Store $0, $(16); V128Store $0, $(16); V128Store $0, $(16)
			Get V0; Get R6; I32WrapI64; V128Load $(32); F64x2Mul; Get V3; Get R5; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Get V1; Get R7; I32WrapI64; V128Load $(32); F64x2Mul; Get V4; Get R5; I32WrapI64; V128Load $(32); Get R5; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Mul; F64x2Add; Set V8; Set V7
			Get R6; I32WrapI64; Get V7; Get R7; I32WrapI64; Get V8; Get R5; I32WrapI64; Get V7; Get V5; F64x2Mul; Get V8; Get V6; F64x2Mul; F64x2Sqrt; Get V2; F64x2Add; F64x2Div; V128Store $0, $(32); V128Store $0, $(32); V128Store $0, $(32)
			Get V0; Get R6; I32WrapI64; V128Load $(48); F64x2Mul; Get V3; Get R5; I32WrapI64; V128Load $(48); F64x2Mul; F64x2Add; Get V1; Get R7; I32WrapI64; V128Load $(48); F64x2Mul; Get V4; Get R5; I32WrapI64; V128Load $(48); Get R5; I32WrapI64; V128Load $(48); F64x2Mul; F64x2Mul; F64x2Add; Set V8; Set V7
			Get R6; I32WrapI64; Get V7; Get R7; I32WrapI64; Get V8; Get R5; I32WrapI64; Get V7; Get V5; F64x2Mul; Get V8; Get V6; F64x2Mul; F64x2Sqrt; Get V2; F64x2Add; F64x2Div; V128Store $0, $(48); V128Store $0, $(48); V128Store $0, $(48)
			Get V0; Get R6; I32WrapI64; V128Load $(64); F64x2Mul; Get V3; Get R5; I32WrapI64; V128Load $(64); F64x2Mul; F64x2Add; Get V1; Get R7; I32WrapI64; V128Load $(64); F64x2Mul; Get V4; Get R5; I32WrapI64; V128Load $(64); Get R5; I32WrapI64; V128Load $(64); F64x2Mul; F64x2Mul; F64x2Add; Set V8; Set V7
			Get R6; I32WrapI64; Get V7; Get R7; I32WrapI64; Get V8; Get R5; I32WrapI64; Get V7; Get V5; F64x2Mul; Get V8; Get V6; F64x2Mul; F64x2Sqrt; Get V2; F64x2Add; F64x2Div; V128Store $0, $(64); V128Store $0, $(64); V128Store $0, $(64)
			Get V0; Get R6; I32WrapI64; V128Load $(80); F64x2Mul; Get V3; Get R5; I32WrapI64; V128Load $(80); F64x2Mul; F64x2Add; Get V1; Get R7; I32WrapI64; V128Load $(80); F64x2Mul; Get V4; Get R5; I32WrapI64; V128Load $(80); Get R5; I32WrapI64; V128Load $(80); F64x2Mul; F64x2Mul; F64x2Add; Set V8; Set V7
			Get R6; I32WrapI64; Get V7; Get R7; I32WrapI64; Get V8; Get R5; I32WrapI64; Get V7; Get V5; F64x2Mul; Get V8; Get V6; F64x2Mul; F64x2Sqrt; Get V2; F64x2Add; F64x2Div; V128Store $0, $(80); V128Store $0, $(80); V128Store $0, $(80)
			Get V0; Get R6; I32WrapI64; V128Load $(96); F64x2Mul; Get V3; Get R5; I32WrapI64; V128Load $(96); F64x2Mul; F64x2Add; Get V1; Get R7; I32WrapI64; V128Load $(96); F64x2Mul; Get V4; Get R5; I32WrapI64; V128Load $(96); Get R5; I32WrapI64; V128Load $(96); F64x2Mul; F64x2Mul; F64x2Add; Set V8; Set V7
			Get R6; I32WrapI64; Get V7; Get R7; I32WrapI64; Get V8; Get R5; I32WrapI64; Get V7; Get V5; F64x2Mul; Get V8; Get V6; F64x2Mul; F64x2Sqrt; Get V2; F64x2Add; F64x2Div; V128Store $0, $(96); V128Store $0, $(96); V128Store $0, $(96)
			Get V0; Get R6; I32WrapI64; V128Load $(112); F64x2Mul; Get V3; Get R5; I32WrapI64; V128Load $(112); F64x2Mul; F64x2Add; Get V1; Get R7; I32WrapI64; V128Load $(112); F64x2Mul; Get V4; Get R5; I32WrapI64; V128Load $(112); Get R5; I32WrapI64; V128Load $(112); F64x2Mul; F64x2Mul; F64x2Add; Set V8; Set V7
			Get R6; I32WrapI64; Get V7; Get R7; I32WrapI64; Get V8; Get R5; I32WrapI64; Get V7; Get V5; F64x2Mul; Get V8; Get V6; F64x2Mul; F64x2Sqrt; Get V2; F64x2Add; F64x2Div; V128Store $0, $(112); V128Store $0, $(112); V128Store $0, $(112)
			Get R4; I64Const $16; I64Add; Set R4
			Get R4; I64Load gradient_len+8(FP); I64LtS; BrIf $0
	End; End
	RET
