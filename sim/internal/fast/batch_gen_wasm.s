// Code generated from unroll/batch.tmpl. DO NOT EDIT.

//go:build goexperiment.simd

#include "go_asm.h"
#include "textflag.h"

TEXT ·sum(SB), NOSPLIT, $0-8
	I64Load l+0(FP); Set R0
	Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Stride+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Rows+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Cols+0); Set R4; Set R3; Set R2; Set R1
	I64Const $0; Set R5
	Get R5; Get R4; I64LtS; If; Loop
			Get R4; Get R5; I64Sub; I64Const $4; I64GtS; If
				Get R4; Get R5; I64Sub; I64Const $6; I64GtS; If
					Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Data+0); Set R6
					I64Const $0; Set R7
					Get R7; Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Rows+0); I64LtS; If; Loop
							Get R7; Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Stride+0); I64Mul; Set R8
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9
							Get R9; I32WrapI64; V128Load $(0); Get R9; I32WrapI64; V128Load $(16); Get R9; I32WrapI64; V128Load $(32); Get R9; I32WrapI64; V128Load $(48); Set V3; Set V2; Set V1; Set V0
							Get R8; Get R8; Get R3; I64Add; Get R5; Set R12; Set R11; Set R10
							Get R10; Get R11; I64LtS; If; Loop
									Get R6; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R12; I64Const $8; I64Mul; I64Add; Get R1; Get R12; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R15; Set R14; Set R13
									Get R13; I32WrapI64; F64Load $(0); F64x2Splat; Get R13; I32WrapI64; F64Load $(8); F64x2Splat; Set V5; Set V4
									Get V0; Get V4; Get R14; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V5; Get R15; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V1; Get V4; Get R14; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V5; Get R15; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V2; Get V4; Get R14; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Get V5; Get R15; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Get V3; Get V4; Get R14; I32WrapI64; V128Load $(48); F64x2Mul; F64x2Add; Get V5; Get R15; I32WrapI64; V128Load $(48); F64x2Mul; F64x2Add; Set V3; Set V2; Set V1; Set V0
									Get R10; I64Const $2; I64Add; Get R12; I64Const $2; Get R2; I64Mul; I64Add; Set R12; Set R10
									Get R10; Get R11; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Data+0); Get R7; Get R2; I64Mul; Get R5; I64Add; I64Const $8; I64Mul; I64Add; Set R10
							Get R10; I32WrapI64; Get V0; Get R10; I32WrapI64; Get V1; Get R10; I32WrapI64; Get V2; Get R10; I32WrapI64; Get V3; V128Store $0, $(48); V128Store $0, $(32); V128Store $0, $(16); V128Store $0, $(0)
							Get R7; I64Const $1; I64Add; Set R7
							Get R7; Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Rows+0); I64LtS; BrIf $0
					End; End
				Else
					Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Data+0); Set R6
					I64Const $0; Set R7
					Get R7; Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Rows+0); I64LtS; If; Loop
							Get R7; Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Stride+0); I64Mul; Set R8
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9
							Get R9; I32WrapI64; V128Load $(0); Get R9; I32WrapI64; V128Load $(16); Get R9; I32WrapI64; V128Load $(32); Set V2; Set V1; Set V0
							Get R8; Get R8; Get R3; I64Add; Get R5; Set R12; Set R11; Set R10
							Get R10; Get R11; I64LtS; If; Loop
									Get R6; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R12; I64Const $8; I64Mul; I64Add; Get R1; Get R12; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R15; Set R14; Set R13
									Get R13; I32WrapI64; F64Load $(0); F64x2Splat; Get R13; I32WrapI64; F64Load $(8); F64x2Splat; Set V4; Set V3
									Get V0; Get V3; Get R14; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V4; Get R15; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V1; Get V3; Get R14; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V4; Get R15; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V2; Get V3; Get R14; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Get V4; Get R15; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Set V2; Set V1; Set V0
									Get R10; I64Const $2; I64Add; Get R12; I64Const $2; Get R2; I64Mul; I64Add; Set R12; Set R10
									Get R10; Get R11; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Data+0); Get R7; Get R2; I64Mul; Get R5; I64Add; I64Const $8; I64Mul; I64Add; Set R10
							Get R10; I32WrapI64; Get V0; Get R10; I32WrapI64; Get V1; Get R10; I32WrapI64; Get V2; V128Store $0, $(32); V128Store $0, $(16); V128Store $0, $(0)
							Get R7; I64Const $1; I64Add; Set R7
							Get R7; Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Rows+0); I64LtS; BrIf $0
					End; End
				End
			Else
				Get R4; Get R5; I64Sub; I64Const $2; I64GtS; If
					Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Data+0); Set R6
					I64Const $0; Set R7
					Get R7; Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Rows+0); I64LtS; If; Loop
							Get R7; Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Stride+0); I64Mul; Set R8
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9
							Get R9; I32WrapI64; V128Load $(0); Get R9; I32WrapI64; V128Load $(16); Set V1; Set V0
							Get R8; Get R8; Get R3; I64Add; Get R5; Set R12; Set R11; Set R10
							Get R10; Get R11; I64LtS; If; Loop
									Get R6; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R12; I64Const $8; I64Mul; I64Add; Get R1; Get R12; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R15; Set R14; Set R13
									Get R13; I32WrapI64; F64Load $(0); F64x2Splat; Get R13; I32WrapI64; F64Load $(8); F64x2Splat; Set V3; Set V2
									Get V0; Get V2; Get R14; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V3; Get R15; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V1; Get V2; Get R14; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V3; Get R15; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Set V1; Set V0
									Get R10; I64Const $2; I64Add; Get R12; I64Const $2; Get R2; I64Mul; I64Add; Set R12; Set R10
									Get R10; Get R11; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Data+0); Get R7; Get R2; I64Mul; Get R5; I64Add; I64Const $8; I64Mul; I64Add; Set R10
							Get R10; I32WrapI64; Get V0; Get R10; I32WrapI64; Get V1; V128Store $0, $(16); V128Store $0, $(0)
							Get R7; I64Const $1; I64Add; Set R7
							Get R7; Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Rows+0); I64LtS; BrIf $0
					End; End
				Else
					Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Data+0); Set R6
					I64Const $0; Set R7
					Get R7; Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Rows+0); I64LtS; If; Loop
							Get R7; Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Stride+0); I64Mul; Set R8
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9
							Get R9; I32WrapI64; V128Load $(0); Set V0
							Get R8; Get R8; Get R3; I64Add; Get R5; Set R12; Set R11; Set R10
							Get R10; Get R11; I64LtS; If; Loop
									Get R6; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R12; I64Const $8; I64Mul; I64Add; Get R1; Get R12; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R15; Set R14; Set R13
									Get R13; I32WrapI64; F64Load $(0); F64x2Splat; Get R13; I32WrapI64; F64Load $(8); F64x2Splat; Set V2; Set V1
									Get V0; Get V1; Get R14; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V2; Get R15; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Set V0
									Get R10; I64Const $2; I64Add; Get R12; I64Const $2; Get R2; I64Mul; I64Add; Set R12; Set R10
									Get R10; Get R11; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Data+0); Get R7; Get R2; I64Mul; Get R5; I64Add; I64Const $8; I64Mul; I64Add; Set R10
							Get R10; I32WrapI64; Get V0; V128Store $0, $(0)
							Get R7; I64Const $1; I64Add; Set R7
							Get R7; Get R0; I32WrapI64; I64Load $(Layer_Z+Matrix_Rows+0); I64LtS; BrIf $0
					End; End
				End
			End
			Get R5; I64Const $8; I64Add; Set R5
			Get R5; Get R4; I64LtS; BrIf $0
	End; End
	RET

TEXT ·propagate(SB), NOSPLIT, $0-8
	I64Load l+0(FP); Set R0
	Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Stride+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Rows+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Cols+0); Set R4; Set R3; Set R2; Set R1
	Get R0; I32WrapI64; I64Load $(Layer_Delta+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Below+0); I32WrapI64; I64Load $(Layer_Delta+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Below+0); I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Rows+0); Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Stride+0); I64Mul; Set R8; Set R7; Set R6; Set R5
	Get R4; I64Const $4; I64GtS; If
		Get R4; I64Const $6; I64GtS; If
			I64Const $0; Set R9
			Get R9; Get R3; I64LtS; If; Loop
					Get R1; Get R9; Get R2; I64Mul; I64Const $8; I64Mul; I64Add; Get R1; Get R9; I64Const $1; I64Add; Get R2; I64Mul; I64Const $8; I64Mul; I64Add; Set R11; Set R10
					Get R10; I32WrapI64; V128Load $(0); Get R10; I32WrapI64; V128Load $(16); Get R10; I32WrapI64; V128Load $(32); Get R10; I32WrapI64; V128Load $(48); Get R11; I32WrapI64; V128Load $(0); Get R11; I32WrapI64; V128Load $(16); Get R11; I32WrapI64; V128Load $(32); Get R11; I32WrapI64; V128Load $(48); Set V7; Set V6; Set V5; Set V4; Set V3; Set V2; Set V1; Set V0
					Get R9; I64Const $0; Set R13; Set R12
					Get R12; Get R8; I64LtS; If; Loop
							Get R5; Get R13; I64Const $8; I64Mul; I64Add; Set R14
							Get R14; I32WrapI64; V128Load $(0); Get R14; I32WrapI64; V128Load $(16); Get R14; I32WrapI64; V128Load $(32); Get R14; I32WrapI64; V128Load $(48); Set V11; Set V10; Set V9; Set V8
							Get V8; Get V0; F64x2Mul; Get V8; Get V4; F64x2Mul; Set V13; Set V12
							Get V12; Get V9; Get V1; F64x2Mul; F64x2Add; Get V13; Get V9; Get V5; F64x2Mul; F64x2Add; Set V13; Set V12
							Get V12; Get V10; Get V2; F64x2Mul; F64x2Add; Get V13; Get V10; Get V6; F64x2Mul; F64x2Add; Set V13; Set V12
							Get V12; Get V11; Get V3; F64x2Mul; F64x2Add; Get V13; Get V11; Get V7; F64x2Mul; F64x2Add; Set V13; Set V12
							Get R6; Get R12; I64Const $8; I64Mul; I64Add; I32WrapI64; Get V12; Get V13; F64x2ExtractLane $0, $0; F64x2ReplaceLane $0, $1; Get V13; Get V12; F64x2ExtractLane $0, $1; F64x2ReplaceLane $0, $0; F64x2Add; Get R7; Get R12; I64Const $8; I64Mul; I64Add; I32WrapI64; V128Load $(0); F64x2Mul; V128Store $0, $(0)
							Get R12; Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Stride+0); I64Add; Get R13; Get R2; I64Add; Set R13; Set R12
							Get R12; Get R8; I64LtS; BrIf $0
					End; End
					Get R9; I64Const $2; I64Add; Set R9
					Get R9; Get R3; I64LtS; BrIf $0
			End; End
		Else
			I64Const $0; Set R9
			Get R9; Get R3; I64LtS; If; Loop
					Get R1; Get R9; Get R2; I64Mul; I64Const $8; I64Mul; I64Add; Get R1; Get R9; I64Const $1; I64Add; Get R2; I64Mul; I64Const $8; I64Mul; I64Add; Set R11; Set R10
					Get R10; I32WrapI64; V128Load $(0); Get R10; I32WrapI64; V128Load $(16); Get R10; I32WrapI64; V128Load $(32); Get R11; I32WrapI64; V128Load $(0); Get R11; I32WrapI64; V128Load $(16); Get R11; I32WrapI64; V128Load $(32); Set V5; Set V4; Set V3; Set V2; Set V1; Set V0
					Get R9; I64Const $0; Set R13; Set R12
					Get R12; Get R8; I64LtS; If; Loop
							Get R5; Get R13; I64Const $8; I64Mul; I64Add; Set R14
							Get R14; I32WrapI64; V128Load $(0); Get R14; I32WrapI64; V128Load $(16); Get R14; I32WrapI64; V128Load $(32); Set V8; Set V7; Set V6
							Get V6; Get V0; F64x2Mul; Get V6; Get V3; F64x2Mul; Set V10; Set V9
							Get V9; Get V7; Get V1; F64x2Mul; F64x2Add; Get V10; Get V7; Get V4; F64x2Mul; F64x2Add; Set V10; Set V9
							Get V9; Get V8; Get V2; F64x2Mul; F64x2Add; Get V10; Get V8; Get V5; F64x2Mul; F64x2Add; Set V10; Set V9
							Get R6; Get R12; I64Const $8; I64Mul; I64Add; I32WrapI64; Get V9; Get V10; F64x2ExtractLane $0, $0; F64x2ReplaceLane $0, $1; Get V10; Get V9; F64x2ExtractLane $0, $1; F64x2ReplaceLane $0, $0; F64x2Add; Get R7; Get R12; I64Const $8; I64Mul; I64Add; I32WrapI64; V128Load $(0); F64x2Mul; V128Store $0, $(0)
							Get R12; Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Stride+0); I64Add; Get R13; Get R2; I64Add; Set R13; Set R12
							Get R12; Get R8; I64LtS; BrIf $0
					End; End
					Get R9; I64Const $2; I64Add; Set R9
					Get R9; Get R3; I64LtS; BrIf $0
			End; End
		End
	Else
		Get R4; I64Const $2; I64GtS; If
			I64Const $0; Set R9
			Get R9; Get R3; I64LtS; If; Loop
					Get R1; Get R9; Get R2; I64Mul; I64Const $8; I64Mul; I64Add; Get R1; Get R9; I64Const $1; I64Add; Get R2; I64Mul; I64Const $8; I64Mul; I64Add; Set R11; Set R10
					Get R10; I32WrapI64; V128Load $(0); Get R10; I32WrapI64; V128Load $(16); Get R11; I32WrapI64; V128Load $(0); Get R11; I32WrapI64; V128Load $(16); Set V3; Set V2; Set V1; Set V0
					Get R9; I64Const $0; Set R13; Set R12
					Get R12; Get R8; I64LtS; If; Loop
							Get R5; Get R13; I64Const $8; I64Mul; I64Add; Set R14
							Get R14; I32WrapI64; V128Load $(0); Get R14; I32WrapI64; V128Load $(16); Set V5; Set V4
							Get V4; Get V0; F64x2Mul; Get V4; Get V2; F64x2Mul; Set V7; Set V6
							Get V6; Get V5; Get V1; F64x2Mul; F64x2Add; Get V7; Get V5; Get V3; F64x2Mul; F64x2Add; Set V7; Set V6
							Get R6; Get R12; I64Const $8; I64Mul; I64Add; I32WrapI64; Get V6; Get V7; F64x2ExtractLane $0, $0; F64x2ReplaceLane $0, $1; Get V7; Get V6; F64x2ExtractLane $0, $1; F64x2ReplaceLane $0, $0; F64x2Add; Get R7; Get R12; I64Const $8; I64Mul; I64Add; I32WrapI64; V128Load $(0); F64x2Mul; V128Store $0, $(0)
							Get R12; Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Stride+0); I64Add; Get R13; Get R2; I64Add; Set R13; Set R12
							Get R12; Get R8; I64LtS; BrIf $0
					End; End
					Get R9; I64Const $2; I64Add; Set R9
					Get R9; Get R3; I64LtS; BrIf $0
			End; End
		Else
			I64Const $0; Set R9
			Get R9; Get R3; I64LtS; If; Loop
					Get R1; Get R9; Get R2; I64Mul; I64Const $8; I64Mul; I64Add; Get R1; Get R9; I64Const $1; I64Add; Get R2; I64Mul; I64Const $8; I64Mul; I64Add; Set R11; Set R10
					Get R10; I32WrapI64; V128Load $(0); Get R11; I32WrapI64; V128Load $(0); Set V1; Set V0
					Get R9; I64Const $0; Set R13; Set R12
					Get R12; Get R8; I64LtS; If; Loop
							Get R5; Get R13; I64Const $8; I64Mul; I64Add; Set R14
							Get R14; I32WrapI64; V128Load $(0); Set V2
							Get V2; Get V0; F64x2Mul; Get V2; Get V1; F64x2Mul; Set V4; Set V3
							Get R6; Get R12; I64Const $8; I64Mul; I64Add; I32WrapI64; Get V3; Get V4; F64x2ExtractLane $0, $0; F64x2ReplaceLane $0, $1; Get V4; Get V3; F64x2ExtractLane $0, $1; F64x2ReplaceLane $0, $0; F64x2Add; Get R7; Get R12; I64Const $8; I64Mul; I64Add; I32WrapI64; V128Load $(0); F64x2Mul; V128Store $0, $(0)
							Get R12; Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Stride+0); I64Add; Get R13; Get R2; I64Add; Set R13; Set R12
							Get R12; Get R8; I64LtS; BrIf $0
					End; End
					Get R9; I64Const $2; I64Add; Set R9
					Get R9; Get R3; I64LtS; BrIf $0
			End; End
		End
	End
	RET

TEXT ·propagateWide(SB), NOSPLIT, $0-8
	I64Load l+0(FP); Set R0
	Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Stride+0); Get R0; I32WrapI64; I64Load $(Layer_Delta+Matrix_Data+0); Set R3; Set R2; Set R1
	I64Const $0; Set R4
	Get R4; Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Rows+0); I64LtS; If; Loop
			I64Const $0; Set R5
			Get R5; Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Rows+0); I64LtS; If; Loop
					V128Const $0, $0; Set V0
					V128Const $0, $0; Set V1
					V128Const $0, $0; Set V2
					V128Const $0, $0; Set V3
					Get R5; Get R2; I64Mul; Get R4; Get R2; I64Mul; Get R4; I64Const $1; I64Add; Get R2; I64Mul; Set R8; Set R7; Set R6
					Get R7; Get R8; I64LtS; If; Loop
							Get R1; Get R6; I64Const $8; I64Mul; I64Add; Get R1; Get R6; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R10; Set R9
							Get R3; Get R7; I64Const $8; I64Mul; I64Add; Get R3; Get R7; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R12; Set R11
							Get R9; I32WrapI64; V128Load $(0); Get R10; I32WrapI64; V128Load $(0); Get R11; I32WrapI64; V128Load $(0); Get R12; I32WrapI64; V128Load $(0); Set V7; Set V6; Set V5; Set V4
							Get V0; Get V6; Get V4; F64x2Mul; F64x2Add; Get V1; Get V6; Get V5; F64x2Mul; F64x2Add; Get V2; Get V7; Get V4; F64x2Mul; F64x2Add; Get V3; Get V7; Get V5; F64x2Mul; F64x2Add; Set V3; Set V2; Set V1; Set V0
							Get R9; I32WrapI64; V128Load $(16); Get R10; I32WrapI64; V128Load $(16); Get R11; I32WrapI64; V128Load $(16); Get R12; I32WrapI64; V128Load $(16); Set V7; Set V6; Set V5; Set V4
							Get V0; Get V6; Get V4; F64x2Mul; F64x2Add; Get V1; Get V6; Get V5; F64x2Mul; F64x2Add; Get V2; Get V7; Get V4; F64x2Mul; F64x2Add; Get V3; Get V7; Get V5; F64x2Mul; F64x2Add; Set V3; Set V2; Set V1; Set V0
							Get R6; I64Const $4; I64Add; Get R7; I64Const $4; I64Add; Set R7; Set R6
							Get R7; Get R8; I64LtS; BrIf $0
					End; End
					Get R0; I32WrapI64; I64Load $(Layer_Below+0); I32WrapI64; I64Load $(Layer_Delta+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Below+0); I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R4; Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Stride+0); I64Mul; Get R5; I64Add; Set R8; Set R7; Set R6
					Get R6; Get R8; I64Const $8; I64Mul; I64Add; I32WrapI64; Get V0; Get V1; F64x2ExtractLane $0, $0; F64x2ReplaceLane $0, $1; Get V1; Get V0; F64x2ExtractLane $0, $1; F64x2ReplaceLane $0, $0; F64x2Add; Get R7; Get R8; I64Const $8; I64Mul; I64Add; I32WrapI64; V128Load $(0); F64x2Mul; V128Store $0, $(0)
					Get R8; Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Stride+0); I64Add; Set R8
					Get R6; Get R8; I64Const $8; I64Mul; I64Add; I32WrapI64; Get V2; Get V3; F64x2ExtractLane $0, $0; F64x2ReplaceLane $0, $1; Get V3; Get V2; F64x2ExtractLane $0, $1; F64x2ReplaceLane $0, $0; F64x2Add; Get R7; Get R8; I64Const $8; I64Mul; I64Add; I32WrapI64; V128Load $(0); F64x2Mul; V128Store $0, $(0)
					Get R5; I64Const $2; I64Add; Set R5
					Get R5; Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Rows+0); I64LtS; BrIf $0
			End; End
			Get R4; I64Const $2; I64Add; Set R4
			Get R4; Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Rows+0); I64LtS; BrIf $0
	End; End
	RET

TEXT ·accumulate(SB), NOSPLIT, $0-16
	I64Load l+0(FP); Set R0
	I64Load gradient+8(FP); Set R1
	Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Delta+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Stride+0); Get R0; I32WrapI64; I64Load $(Layer_Delta+Matrix_Rows+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Stride+0); I64Mul; Set R5; Set R4; Set R3; Set R2
	I64Const $0; Set R6
	Get R6; Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Cols+0); I64LtS; If; Loop
			Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Cols+0); Get R6; I64Sub; I64Const $4; I64GtS; If
				Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Cols+0); Get R6; I64Sub; I64Const $6; I64GtS; If
					Get R1; I32WrapI64; I64Load $(Weights_B+0); Get R6; I64Const $8; I64Mul; I64Add; Set R7
					Get R7; I32WrapI64; V128Load $(0); Get R7; I32WrapI64; V128Load $(16); Get R7; I32WrapI64; V128Load $(32); Get R7; I32WrapI64; V128Load $(48); Set V3; Set V2; Set V1; Set V0
					Get R6; Set R8
					Get R8; Get R5; I64LtS; If; Loop
							Get R3; Get R8; I64Const $8; I64Mul; I64Add; Set R9
							Get V0; Get R9; I32WrapI64; V128Load $(0); F64x2Add; Get V1; Get R9; I32WrapI64; V128Load $(16); F64x2Add; Get V2; Get R9; I32WrapI64; V128Load $(32); F64x2Add; Get V3; Get R9; I32WrapI64; V128Load $(48); F64x2Add; Set V3; Set V2; Set V1; Set V0
							Get R8; Get R4; I64Add; Set R8
							Get R8; Get R5; I64LtS; BrIf $0
					End; End
					Get R7; I32WrapI64; Get V0; Get R7; I32WrapI64; Get V1; Get R7; I32WrapI64; Get V2; Get R7; I32WrapI64; Get V3; V128Store $0, $(48); V128Store $0, $(32); V128Store $0, $(16); V128Store $0, $(0)
					I64Const $0; Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Stride+0); Set R9; Set R8
					Get R8; Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Rows+0); I64LtS; If; Loop
							Get R1; I32WrapI64; I64Load $(Weights_W+Matrix_Data+0); Get R8; Get R4; I64Mul; Get R6; I64Add; I64Const $8; I64Mul; I64Add; Get R1; I32WrapI64; I64Load $(Weights_W+Matrix_Data+0); Get R8; I64Const $1; I64Add; Get R4; I64Mul; Get R6; I64Add; I64Const $8; I64Mul; I64Add; Set R11; Set R10
							Get R10; I32WrapI64; V128Load $(0); Get R10; I32WrapI64; V128Load $(16); Get R10; I32WrapI64; V128Load $(32); Get R10; I32WrapI64; V128Load $(48); Get R11; I32WrapI64; V128Load $(0); Get R11; I32WrapI64; V128Load $(16); Get R11; I32WrapI64; V128Load $(32); Get R11; I32WrapI64; V128Load $(48); Set V11; Set V10; Set V9; Set V8; Set V7; Set V6; Set V5; Set V4
							Get R8; Get R6; Set R13; Set R12
							Get R13; Get R5; I64LtS; If; Loop
									Get R2; Get R12; I64Const $8; I64Mul; I64Add; Get R3; Get R13; I64Const $8; I64Mul; I64Add; Set R15; Set R14
									Get R14; I32WrapI64; F64Load $(0); F64x2Splat; Get R14; I32WrapI64; F64Load $(8); F64x2Splat; Set V13; Set V12
									Get R15; I32WrapI64; V128Load $(0); Set V14
									Get V4; Get V12; Get V14; F64x2Mul; F64x2Add; Get V8; Get V13; Get V14; F64x2Mul; F64x2Add; Set V8; Set V4
									Get R15; I32WrapI64; V128Load $(16); Set V14
									Get V5; Get V12; Get V14; F64x2Mul; F64x2Add; Get V9; Get V13; Get V14; F64x2Mul; F64x2Add; Set V9; Set V5
									Get R15; I32WrapI64; V128Load $(32); Set V14
									Get V6; Get V12; Get V14; F64x2Mul; F64x2Add; Get V10; Get V13; Get V14; F64x2Mul; F64x2Add; Set V10; Set V6
									Get R15; I32WrapI64; V128Load $(48); Set V14
									Get V7; Get V12; Get V14; F64x2Mul; F64x2Add; Get V11; Get V13; Get V14; F64x2Mul; F64x2Add; Set V11; Set V7
									Get R12; Get R9; I64Add; Get R13; Get R4; I64Add; Set R13; Set R12
									Get R13; Get R5; I64LtS; BrIf $0
							End; End
							Get R10; I32WrapI64; Get V4; Get R10; I32WrapI64; Get V5; Get R10; I32WrapI64; Get V6; Get R10; I32WrapI64; Get V7; Get R11; I32WrapI64; Get V8; Get R11; I32WrapI64; Get V9; Get R11; I32WrapI64; Get V10; Get R11; I32WrapI64; Get V11; V128Store $0, $(48); V128Store $0, $(32); V128Store $0, $(16); V128Store $0, $(0); V128Store $0, $(48); V128Store $0, $(32); V128Store $0, $(16); V128Store $0, $(0)
							Get R8; I64Const $2; I64Add; Set R8
							Get R8; Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Rows+0); I64LtS; BrIf $0
					End; End
				Else
					Get R1; I32WrapI64; I64Load $(Weights_B+0); Get R6; I64Const $8; I64Mul; I64Add; Set R7
					Get R7; I32WrapI64; V128Load $(0); Get R7; I32WrapI64; V128Load $(16); Get R7; I32WrapI64; V128Load $(32); Set V2; Set V1; Set V0
					Get R6; Set R8
					Get R8; Get R5; I64LtS; If; Loop
							Get R3; Get R8; I64Const $8; I64Mul; I64Add; Set R9
							Get V0; Get R9; I32WrapI64; V128Load $(0); F64x2Add; Get V1; Get R9; I32WrapI64; V128Load $(16); F64x2Add; Get V2; Get R9; I32WrapI64; V128Load $(32); F64x2Add; Set V2; Set V1; Set V0
							Get R8; Get R4; I64Add; Set R8
							Get R8; Get R5; I64LtS; BrIf $0
					End; End
					Get R7; I32WrapI64; Get V0; Get R7; I32WrapI64; Get V1; Get R7; I32WrapI64; Get V2; V128Store $0, $(32); V128Store $0, $(16); V128Store $0, $(0)
					I64Const $0; Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Stride+0); Set R9; Set R8
					Get R8; Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Rows+0); I64LtS; If; Loop
							Get R1; I32WrapI64; I64Load $(Weights_W+Matrix_Data+0); Get R8; Get R4; I64Mul; Get R6; I64Add; I64Const $8; I64Mul; I64Add; Get R1; I32WrapI64; I64Load $(Weights_W+Matrix_Data+0); Get R8; I64Const $1; I64Add; Get R4; I64Mul; Get R6; I64Add; I64Const $8; I64Mul; I64Add; Set R11; Set R10
							Get R10; I32WrapI64; V128Load $(0); Get R10; I32WrapI64; V128Load $(16); Get R10; I32WrapI64; V128Load $(32); Get R11; I32WrapI64; V128Load $(0); Get R11; I32WrapI64; V128Load $(16); Get R11; I32WrapI64; V128Load $(32); Set V8; Set V7; Set V6; Set V5; Set V4; Set V3
							Get R8; Get R6; Set R13; Set R12
							Get R13; Get R5; I64LtS; If; Loop
									Get R2; Get R12; I64Const $8; I64Mul; I64Add; Get R3; Get R13; I64Const $8; I64Mul; I64Add; Set R15; Set R14
									Get R14; I32WrapI64; F64Load $(0); F64x2Splat; Get R14; I32WrapI64; F64Load $(8); F64x2Splat; Set V10; Set V9
									Get R15; I32WrapI64; V128Load $(0); Set V11
									Get V3; Get V9; Get V11; F64x2Mul; F64x2Add; Get V6; Get V10; Get V11; F64x2Mul; F64x2Add; Set V6; Set V3
									Get R15; I32WrapI64; V128Load $(16); Set V11
									Get V4; Get V9; Get V11; F64x2Mul; F64x2Add; Get V7; Get V10; Get V11; F64x2Mul; F64x2Add; Set V7; Set V4
									Get R15; I32WrapI64; V128Load $(32); Set V11
									Get V5; Get V9; Get V11; F64x2Mul; F64x2Add; Get V8; Get V10; Get V11; F64x2Mul; F64x2Add; Set V8; Set V5
									Get R12; Get R9; I64Add; Get R13; Get R4; I64Add; Set R13; Set R12
									Get R13; Get R5; I64LtS; BrIf $0
							End; End
							Get R10; I32WrapI64; Get V3; Get R10; I32WrapI64; Get V4; Get R10; I32WrapI64; Get V5; Get R11; I32WrapI64; Get V6; Get R11; I32WrapI64; Get V7; Get R11; I32WrapI64; Get V8; V128Store $0, $(32); V128Store $0, $(16); V128Store $0, $(0); V128Store $0, $(32); V128Store $0, $(16); V128Store $0, $(0)
							Get R8; I64Const $2; I64Add; Set R8
							Get R8; Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Rows+0); I64LtS; BrIf $0
					End; End
				End
			Else
				Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Cols+0); Get R6; I64Sub; I64Const $2; I64GtS; If
					Get R1; I32WrapI64; I64Load $(Weights_B+0); Get R6; I64Const $8; I64Mul; I64Add; Set R7
					Get R7; I32WrapI64; V128Load $(0); Get R7; I32WrapI64; V128Load $(16); Set V1; Set V0
					Get R6; Set R8
					Get R8; Get R5; I64LtS; If; Loop
							Get R3; Get R8; I64Const $8; I64Mul; I64Add; Set R9
							Get V0; Get R9; I32WrapI64; V128Load $(0); F64x2Add; Get V1; Get R9; I32WrapI64; V128Load $(16); F64x2Add; Set V1; Set V0
							Get R8; Get R4; I64Add; Set R8
							Get R8; Get R5; I64LtS; BrIf $0
					End; End
					Get R7; I32WrapI64; Get V0; Get R7; I32WrapI64; Get V1; V128Store $0, $(16); V128Store $0, $(0)
					I64Const $0; Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Stride+0); Set R9; Set R8
					Get R8; Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Rows+0); I64LtS; If; Loop
							Get R1; I32WrapI64; I64Load $(Weights_W+Matrix_Data+0); Get R8; Get R4; I64Mul; Get R6; I64Add; I64Const $8; I64Mul; I64Add; Get R1; I32WrapI64; I64Load $(Weights_W+Matrix_Data+0); Get R8; I64Const $1; I64Add; Get R4; I64Mul; Get R6; I64Add; I64Const $8; I64Mul; I64Add; Set R11; Set R10
							Get R10; I32WrapI64; V128Load $(0); Get R10; I32WrapI64; V128Load $(16); Get R11; I32WrapI64; V128Load $(0); Get R11; I32WrapI64; V128Load $(16); Set V5; Set V4; Set V3; Set V2
							Get R8; Get R6; Set R13; Set R12
							Get R13; Get R5; I64LtS; If; Loop
									Get R2; Get R12; I64Const $8; I64Mul; I64Add; Get R3; Get R13; I64Const $8; I64Mul; I64Add; Set R15; Set R14
									Get R14; I32WrapI64; F64Load $(0); F64x2Splat; Get R14; I32WrapI64; F64Load $(8); F64x2Splat; Set V7; Set V6
									Get R15; I32WrapI64; V128Load $(0); Set V8
									Get V2; Get V6; Get V8; F64x2Mul; F64x2Add; Get V4; Get V7; Get V8; F64x2Mul; F64x2Add; Set V4; Set V2
									Get R15; I32WrapI64; V128Load $(16); Set V8
									Get V3; Get V6; Get V8; F64x2Mul; F64x2Add; Get V5; Get V7; Get V8; F64x2Mul; F64x2Add; Set V5; Set V3
									Get R12; Get R9; I64Add; Get R13; Get R4; I64Add; Set R13; Set R12
									Get R13; Get R5; I64LtS; BrIf $0
							End; End
							Get R10; I32WrapI64; Get V2; Get R10; I32WrapI64; Get V3; Get R11; I32WrapI64; Get V4; Get R11; I32WrapI64; Get V5; V128Store $0, $(16); V128Store $0, $(0); V128Store $0, $(16); V128Store $0, $(0)
							Get R8; I64Const $2; I64Add; Set R8
							Get R8; Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Rows+0); I64LtS; BrIf $0
					End; End
				Else
					Get R1; I32WrapI64; I64Load $(Weights_B+0); Get R6; I64Const $8; I64Mul; I64Add; Set R7
					Get R7; I32WrapI64; V128Load $(0); Set V0
					Get R6; Set R8
					Get R8; Get R5; I64LtS; If; Loop
							Get R3; Get R8; I64Const $8; I64Mul; I64Add; Set R9
							Get V0; Get R9; I32WrapI64; V128Load $(0); F64x2Add; Set V0
							Get R8; Get R4; I64Add; Set R8
							Get R8; Get R5; I64LtS; BrIf $0
					End; End
					Get R7; I32WrapI64; Get V0; V128Store $0, $(0)
					I64Const $0; Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Stride+0); Set R9; Set R8
					Get R8; Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Rows+0); I64LtS; If; Loop
							Get R1; I32WrapI64; I64Load $(Weights_W+Matrix_Data+0); Get R8; Get R4; I64Mul; Get R6; I64Add; I64Const $8; I64Mul; I64Add; Get R1; I32WrapI64; I64Load $(Weights_W+Matrix_Data+0); Get R8; I64Const $1; I64Add; Get R4; I64Mul; Get R6; I64Add; I64Const $8; I64Mul; I64Add; Set R11; Set R10
							Get R10; I32WrapI64; V128Load $(0); Get R11; I32WrapI64; V128Load $(0); Set V2; Set V1
							Get R8; Get R6; Set R13; Set R12
							Get R13; Get R5; I64LtS; If; Loop
									Get R2; Get R12; I64Const $8; I64Mul; I64Add; Get R3; Get R13; I64Const $8; I64Mul; I64Add; Set R15; Set R14
									Get R14; I32WrapI64; F64Load $(0); F64x2Splat; Get R14; I32WrapI64; F64Load $(8); F64x2Splat; Set V4; Set V3
									Get R15; I32WrapI64; V128Load $(0); Set V5
									Get V1; Get V3; Get V5; F64x2Mul; F64x2Add; Get V2; Get V4; Get V5; F64x2Mul; F64x2Add; Set V2; Set V1
									Get R12; Get R9; I64Add; Get R13; Get R4; I64Add; Set R13; Set R12
									Get R13; Get R5; I64LtS; BrIf $0
							End; End
							Get R10; I32WrapI64; Get V1; Get R11; I32WrapI64; Get V2; V128Store $0, $(0); V128Store $0, $(0)
							Get R8; I64Const $2; I64Add; Set R8
							Get R8; Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Rows+0); I64LtS; BrIf $0
					End; End
				End
			End
			Get R6; I64Const $8; I64Add; Set R6
			Get R6; Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Cols+0); I64LtS; BrIf $0
	End; End
	RET
