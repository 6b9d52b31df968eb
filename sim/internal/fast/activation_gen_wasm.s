// Code generated from unroll/activation.tmpl. DO NOT EDIT.

//go:build goexperiment.simd

#include "go_asm.h"
#include "textflag.h"

TEXT ·activateTanh(SB), NOSPLIT, $0-8
	I64Load l+0(FP); Set R0
	Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Stride+0); Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Rows+0); Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Stride+0); I64Mul; Set R5; Set R4; Set R3; Set R2; Set R1
	I64Const $0; Set R6
	Get R6; Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Cols+0); I64LtS; If; Loop
			Get R6; Set R7
			Get R7; Get R5; I64LtS; If; Loop
					Get R1; Get R7; I64Const $8; I64Mul; I64Add; I32WrapI64; V128Load $(0); Get R2; Get R7; I64Const $8; I64Mul; I64Add; Get R3; Get R7; I64Const $8; I64Mul; I64Add; Set R9; Set R8; Set V0
					Get V0; I64Const $·c(SB); I32WrapI64; V128Load $(constants_twoLog2E+0); F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_highest+0); I32x4MinS; I64Const $·c(SB); I32WrapI64; V128Load $(constants_lowest+0); I32x4MinU; Set V1
					Get V1; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Add; Set V2
					Get V1; Get V2; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Sub; F64x2Sub; Set V3
					Get V3; Get V3; F64x2Mul; Set V4
					Get V3; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p0+0); Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p1+0); Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p2+0); F64x2Mul; F64x2Add; F64x2Mul; F64x2Add; F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q0+0); Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q1+0); Get V4; F64x2Add; F64x2Mul; F64x2Add; Get V2; I64Const $52; I32WrapI64; I64x2Shl; Set V7; Set V6; Set V5
					Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); F64x2Sub; Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); F64x2Add; Set V9; Set V8
					Get V8; Get V6; F64x2Mul; Get V9; Get V5; F64x2Mul; F64x2Add; Get V9; Get V6; F64x2Mul; Get V8; Get V5; F64x2Mul; F64x2Add; F64x2Div; Set V1
					Get R8; I32WrapI64; Get V1; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V1; Get V1; F64x2Mul; F64x2Sub; V128Store $0, $(0); V128Store $0, $(0)
					Get R7; Get R4; I64Add; Set R7
					Get R7; Get R5; I64LtS; BrIf $0
			End; End
			Get R6; I64Const $2; I64Add; Set R6
			Get R6; Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Cols+0); I64LtS; BrIf $0
	End; End
	RET

TEXT ·activateReLU(SB), NOSPLIT, $0-8
	I64Load l+0(FP); Set R0
	Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Stride+0); Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Rows+0); Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Stride+0); I64Mul; Set R5; Set R4; Set R3; Set R2; Set R1
	I64Const $0; Set R6
	Get R6; Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Cols+0); I64LtS; If; Loop
			Get R6; Set R7
			Get R7; Get R5; I64LtS; If; Loop
					Get R1; Get R7; I64Const $8; I64Mul; I64Add; I32WrapI64; V128Load $(0); Get R2; Get R7; I64Const $8; I64Mul; I64Add; Get R3; Get R7; I64Const $8; I64Mul; I64Add; Set R9; Set R8; Set V0
					V128Const $0, $0; Set V1
					Get V0; Get V1; F64x2Gt; Set V2
					Get R8; I32WrapI64; Get V0; Get V2; V128And; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V2; V128And; V128Store $0, $(0); V128Store $0, $(0)
					Get R7; Get R4; I64Add; Set R7
					Get R7; Get R5; I64LtS; BrIf $0
			End; End
			Get R6; I64Const $2; I64Add; Set R6
			Get R6; Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Cols+0); I64LtS; BrIf $0
	End; End
	RET

TEXT ·activateLeakyReLU(SB), NOSPLIT, $0-8
	I64Load l+0(FP); Set R0
	Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Stride+0); Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Rows+0); Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Stride+0); I64Mul; Set R5; Set R4; Set R3; Set R2; Set R1
	I64Const $0; Set R6
	Get R6; Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Cols+0); I64LtS; If; Loop
			Get R6; Set R7
			Get R7; Get R5; I64LtS; If; Loop
					Get R1; Get R7; I64Const $8; I64Mul; I64Add; I32WrapI64; V128Load $(0); Get R2; Get R7; I64Const $8; I64Mul; I64Add; Get R3; Get R7; I64Const $8; I64Mul; I64Add; Set R9; Set R8; Set V0
					V128Const $0, $0; Set V1
					I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); I64Const $·c(SB); I32WrapI64; V128Load $(constants_leak+0); Get V0; Get V1; F64x2Gt; V128Bitselect; Set V2
					Get R8; I32WrapI64; Get V2; Get V0; F64x2Mul; Get R9; I32WrapI64; Get V2; V128Store $0, $(0); V128Store $0, $(0)
					Get R7; Get R4; I64Add; Set R7
					Get R7; Get R5; I64LtS; BrIf $0
			End; End
			Get R6; I64Const $2; I64Add; Set R6
			Get R6; Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Cols+0); I64LtS; BrIf $0
	End; End
	RET

TEXT ·activateSigmoid(SB), NOSPLIT, $0-8
	I64Load l+0(FP); Set R0
	Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Stride+0); Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Rows+0); Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Stride+0); I64Mul; Set R5; Set R4; Set R3; Set R2; Set R1
	I64Const $0; Set R6
	Get R6; Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Cols+0); I64LtS; If; Loop
			Get R6; Set R7
			Get R7; Get R5; I64LtS; If; Loop
					Get R1; Get R7; I64Const $8; I64Mul; I64Add; I32WrapI64; V128Load $(0); Get R2; Get R7; I64Const $8; I64Mul; I64Add; Get R3; Get R7; I64Const $8; I64Mul; I64Add; Set R9; Set R8; Set V0
					Get R0; I32WrapI64; I64Load $(Layer_mask+0); Get R6; I64Const $8; I64Mul; I64Add; Set R10
					Get V0; I64Const $·c(SB); I32WrapI64; V128Load $(constants_log2E+0); F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_highest+0); I32x4MinS; I64Const $·c(SB); I32WrapI64; V128Load $(constants_lowest+0); I32x4MinU; Set V1
					Get V1; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Add; Set V2
					Get V1; Get V2; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Sub; F64x2Sub; Set V3
					Get V3; Get V3; F64x2Mul; Set V4
					Get V3; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p0+0); Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p1+0); Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p2+0); F64x2Mul; F64x2Add; F64x2Mul; F64x2Add; F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q0+0); Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q1+0); Get V4; F64x2Add; F64x2Mul; F64x2Add; Get V2; I64Const $52; I32WrapI64; I64x2Shl; Set V7; Set V6; Set V5
					Get V7; Get V6; Get V5; F64x2Add; F64x2Mul; Set V7
					Get V7; Get V7; Get V6; Get V5; F64x2Sub; F64x2Add; F64x2Div; Set V1
					Get R8; I32WrapI64; Get V1; Get R10; I32WrapI64; V128Load $(0); F64x2Mul; Get R9; I32WrapI64; Get V1; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V1; F64x2Sub; F64x2Mul; V128Store $0, $(0); V128Store $0, $(0)
					Get R7; Get R4; I64Add; Set R7
					Get R7; Get R5; I64LtS; BrIf $0
			End; End
			Get R6; I64Const $2; I64Add; Set R6
			Get R6; Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Cols+0); I64LtS; BrIf $0
	End; End
	RET

TEXT ·activateSign(SB), NOSPLIT, $0-8
	I64Load l+0(FP); Set R0
	Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Stride+0); Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Rows+0); Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Stride+0); I64Mul; Set R5; Set R4; Set R3; Set R2; Set R1
	I64Const $0; Set R6
	Get R6; Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Cols+0); I64LtS; If; Loop
			Get R6; Set R7
			Get R7; Get R5; I64LtS; If; Loop
					Get R1; Get R7; I64Const $8; I64Mul; I64Add; I32WrapI64; V128Load $(0); Get R2; Get R7; I64Const $8; I64Mul; I64Add; Get R3; Get R7; I64Const $8; I64Mul; I64Add; Set R9; Set R8; Set V0
					Get R0; I32WrapI64; I64Load $(Layer_mask+0); Get R6; I64Const $8; I64Mul; I64Add; Set R10
					V128Const $0, $0; Set V1
					Get R8; I32WrapI64; Get R10; I32WrapI64; V128Load $(0); Get V1; Get R10; I32WrapI64; V128Load $(0); F64x2Sub; Get V0; Get V1; F64x2Ge; V128Bitselect; Get R9; I32WrapI64; Get V1; V128Store $0, $(0); V128Store $0, $(0)
					Get R7; Get R4; I64Add; Set R7
					Get R7; Get R5; I64LtS; BrIf $0
			End; End
			Get R6; I64Const $2; I64Add; Set R6
			Get R6; Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Cols+0); I64LtS; BrIf $0
	End; End
	RET

TEXT ·activateIdentity(SB), NOSPLIT, $0-8
	I64Load l+0(FP); Set R0
	Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Stride+0); Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Rows+0); Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Stride+0); I64Mul; Set R5; Set R4; Set R3; Set R2; Set R1
	I64Const $0; Set R6
	Get R6; Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Cols+0); I64LtS; If; Loop
			Get R6; Set R7
			Get R7; Get R5; I64LtS; If; Loop
					Get R1; Get R7; I64Const $8; I64Mul; I64Add; I32WrapI64; V128Load $(0); Get R2; Get R7; I64Const $8; I64Mul; I64Add; Get R3; Get R7; I64Const $8; I64Mul; I64Add; Set R9; Set R8; Set V0
					Get R8; I32WrapI64; Get V0; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); V128Store $0, $(0); V128Store $0, $(0)
					Get R7; Get R4; I64Add; Set R7
					Get R7; Get R5; I64LtS; BrIf $0
			End; End
			Get R6; I64Const $2; I64Add; Set R6
			Get R6; Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Cols+0); I64LtS; BrIf $0
	End; End
	RET

TEXT ·logistic(SB), NOSPLIT, $0-8
	I64Load l+0(FP); Set R0
	V128Const $0, $0; Set V0
	I64Const $0; Set R1
	Get R1; Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Rows+0); I64Const $4; I64Mul; I64LtS; If; Loop
			Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Data+0); Get R1; I64Const $8; I64Mul; I64Add; Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R1; I64Const $8; I64Mul; I64Add; Set R3; Set R2
			Get R2; I32WrapI64; V128Load $(0); Get R2; I32WrapI64; V128Load $(32); F64x2ExtractLane $0, $0; F64x2ReplaceLane $0, $1; I64Const $·c(SB); I32WrapI64; V128Load $(constants_log2E+0); F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_highest+0); I32x4MinS; I64Const $·c(SB); I32WrapI64; V128Load $(constants_lowest+0); I32x4MinU; Set V1
			Get V1; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Add; Set V2
			Get V1; Get V2; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Sub; F64x2Sub; Set V3
			Get V3; Get V3; F64x2Mul; Set V4
			Get V3; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p0+0); Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p1+0); Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p2+0); F64x2Mul; F64x2Add; F64x2Mul; F64x2Add; F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q0+0); Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q1+0); Get V4; F64x2Add; F64x2Mul; F64x2Add; Get V2; I64Const $52; I32WrapI64; I64x2Shl; Set V7; Set V6; Set V5
			Get V7; Get V6; Get V5; F64x2Add; F64x2Mul; Set V7
			Get V7; Get V7; Get V6; Get V5; F64x2Sub; F64x2Add; F64x2Div; Set V1
			Get R3; I32WrapI64; Get V0; Get V1; F64x2ExtractLane $0, $0; F64x2ReplaceLane $0, $0; Get R3; I32WrapI64; Get V0; Get V1; F64x2ExtractLane $0, $1; F64x2ReplaceLane $0, $0; V128Store $0, $(32); V128Store $0, $(0)
			Get R1; I64Const $8; I64Add; Set R1
			Get R1; Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Rows+0); I64Const $4; I64Mul; I64LtS; BrIf $0
	End; End
	RET

TEXT ·compare(SB), NOSPLIT, $0-16
	I64Load l+0(FP); Set R0
	F64Load share+8(FP); Set F16
	Get F16; F64x2Splat; Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Target+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Delta+Matrix_Data+0); Set R3; Set R2; Set R1; Set V0
	Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Stride+0); Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Rows+0); Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Stride+0); I64Mul; Set R5; Set R4
	I64Const $0; Set R6
	Get R6; Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Cols+0); I64LtS; If; Loop
			Get R6; Set R7
			Get R7; Get R5; I64LtS; If; Loop
					Get R1; Get R7; I64Const $8; I64Mul; I64Add; Get R2; Get R7; I64Const $8; I64Mul; I64Add; Get R3; Get R7; I64Const $8; I64Mul; I64Add; Set R10; Set R9; Set R8
					Get R10; I32WrapI64; Get V0; Get R8; I32WrapI64; V128Load $(0); Get R9; I32WrapI64; V128Load $(0); F64x2Sub; F64x2Mul; V128Store $0, $(0)
					Get R7; Get R4; I64Add; Set R7
					Get R7; Get R5; I64LtS; BrIf $0
			End; End
			Get R6; I64Const $2; I64Add; Set R6
			Get R6; Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Cols+0); I64LtS; BrIf $0
	End; End
	RET

TEXT ·compareWithSlope(SB), NOSPLIT, $0-16
	I64Load l+0(FP); Set R0
	F64Load share+8(FP); Set F16
	Get F16; F64x2Splat; Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Target+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Delta+Matrix_Data+0); Set R3; Set R2; Set R1; Set V0
	Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Stride+0); Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Rows+0); Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Stride+0); I64Mul; Set R5; Set R4
	I64Const $0; Set R6
	Get R6; Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Cols+0); I64LtS; If; Loop
			Get R6; Set R7
			Get R7; Get R5; I64LtS; If; Loop
					Get R1; Get R7; I64Const $8; I64Mul; I64Add; Get R2; Get R7; I64Const $8; I64Mul; I64Add; Get R3; Get R7; I64Const $8; I64Mul; I64Add; Set R10; Set R9; Set R8
					Get R10; I32WrapI64; Get V0; Get R8; I32WrapI64; V128Load $(0); Get R9; I32WrapI64; V128Load $(0); F64x2Sub; F64x2Mul; Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R7; I64Const $8; I64Mul; I64Add; I32WrapI64; V128Load $(0); F64x2Mul; V128Store $0, $(0)
					Get R7; Get R4; I64Add; Set R7
					Get R7; Get R5; I64LtS; BrIf $0
			End; End
			Get R6; I64Const $2; I64Add; Set R6
			Get R6; Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Cols+0); I64LtS; BrIf $0
	End; End
	RET
