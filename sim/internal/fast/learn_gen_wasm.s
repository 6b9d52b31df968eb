// Code generated from unroll/learn.tmpl. DO NOT EDIT.

//go:build goexperiment.simd

#include "go_asm.h"
#include "textflag.h"

TEXT ·climbTanh(SB), NOSPLIT, $0-8
	I64Load l+0(FP); Set R0
	Get R0; I32WrapI64; I64Load $(Layer_Above+0); I64Const $0; I64Ne; If; Loop
			Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Stride+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Rows+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Cols+0); Set R4; Set R3; Set R2; Set R1
			I64Const $0; Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Data+0); Set R6; Set R5
			Get R5; Get R4; I64LtS; If; Loop
					Get R4; Get R5; I64Sub; I64Const $4; I64GtS; If
						Get R4; Get R5; I64Sub; I64Const $6; I64GtS; If
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R7
							Get R7; I32WrapI64; V128Load $(0); Get R7; I32WrapI64; V128Load $(16); Get R7; I32WrapI64; V128Load $(32); Get R7; I32WrapI64; V128Load $(48); Set V3; Set V2; Set V1; Set V0
							I64Const $0; Get R3; Get R5; Set R10; Set R9; Set R8
							Get R8; Get R9; I64LtS; If; Loop
									Get R6; Get R8; I64Const $8; I64Mul; I64Add; Get R1; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R10; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R13; Set R12; Set R11
									Get R11; I32WrapI64; F64Load $(0); F64x2Splat; Get R11; I32WrapI64; F64Load $(8); F64x2Splat; Set V5; Set V4
									Get V0; Get V4; Get R12; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V5; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V1; Get V4; Get R12; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V5; Get R13; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V2; Get V4; Get R12; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Get V5; Get R13; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Get V3; Get V4; Get R12; I32WrapI64; V128Load $(48); F64x2Mul; F64x2Add; Get V5; Get R13; I32WrapI64; V128Load $(48); F64x2Mul; F64x2Add; Set V3; Set V2; Set V1; Set V0
									Get R8; I64Const $2; I64Add; Get R10; I64Const $2; Get R2; I64Mul; I64Add; Set R10; Set R8
									Get R8; Get R9; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9; Set R8
							Get V0; I64Const $·c(SB); I32WrapI64; V128Load $(constants_twoLog2E+0); F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_highest+0); I32x4MinS; I64Const $·c(SB); I32WrapI64; V128Load $(constants_lowest+0); I32x4MinU; Set V4
							Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Add; Set V5
							Get V4; Get V5; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Sub; F64x2Sub; Set V6
							Get V6; Get V6; F64x2Mul; Set V7
							Get V6; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p0+0); Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p1+0); Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p2+0); F64x2Mul; F64x2Add; F64x2Mul; F64x2Add; F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q0+0); Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q1+0); Get V7; F64x2Add; F64x2Mul; F64x2Add; Get V5; I64Const $52; I32WrapI64; I64x2Shl; Set V10; Set V9; Set V8
							Get V10; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); F64x2Sub; Get V10; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); F64x2Add; Set V12; Set V11
							Get V11; Get V9; F64x2Mul; Get V12; Get V8; F64x2Mul; F64x2Add; Get V12; Get V9; F64x2Mul; Get V11; Get V8; F64x2Mul; F64x2Add; F64x2Div; Set V4
							Get R8; I32WrapI64; Get V4; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V4; Get V4; F64x2Mul; F64x2Sub; V128Store $0, $(0); V128Store $0, $(0)
							Get V1; I64Const $·c(SB); I32WrapI64; V128Load $(constants_twoLog2E+0); F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_highest+0); I32x4MinS; I64Const $·c(SB); I32WrapI64; V128Load $(constants_lowest+0); I32x4MinU; Set V4
							Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Add; Set V5
							Get V4; Get V5; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Sub; F64x2Sub; Set V6
							Get V6; Get V6; F64x2Mul; Set V7
							Get V6; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p0+0); Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p1+0); Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p2+0); F64x2Mul; F64x2Add; F64x2Mul; F64x2Add; F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q0+0); Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q1+0); Get V7; F64x2Add; F64x2Mul; F64x2Add; Get V5; I64Const $52; I32WrapI64; I64x2Shl; Set V10; Set V9; Set V8
							Get V10; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); F64x2Sub; Get V10; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); F64x2Add; Set V12; Set V11
							Get V11; Get V9; F64x2Mul; Get V12; Get V8; F64x2Mul; F64x2Add; Get V12; Get V9; F64x2Mul; Get V11; Get V8; F64x2Mul; F64x2Add; F64x2Div; Set V4
							Get R8; I32WrapI64; Get V4; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V4; Get V4; F64x2Mul; F64x2Sub; V128Store $0, $(16); V128Store $0, $(16)
							Get V2; I64Const $·c(SB); I32WrapI64; V128Load $(constants_twoLog2E+0); F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_highest+0); I32x4MinS; I64Const $·c(SB); I32WrapI64; V128Load $(constants_lowest+0); I32x4MinU; Set V4
							Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Add; Set V5
							Get V4; Get V5; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Sub; F64x2Sub; Set V6
							Get V6; Get V6; F64x2Mul; Set V7
							Get V6; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p0+0); Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p1+0); Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p2+0); F64x2Mul; F64x2Add; F64x2Mul; F64x2Add; F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q0+0); Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q1+0); Get V7; F64x2Add; F64x2Mul; F64x2Add; Get V5; I64Const $52; I32WrapI64; I64x2Shl; Set V10; Set V9; Set V8
							Get V10; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); F64x2Sub; Get V10; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); F64x2Add; Set V12; Set V11
							Get V11; Get V9; F64x2Mul; Get V12; Get V8; F64x2Mul; F64x2Add; Get V12; Get V9; F64x2Mul; Get V11; Get V8; F64x2Mul; F64x2Add; F64x2Div; Set V4
							Get R8; I32WrapI64; Get V4; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V4; Get V4; F64x2Mul; F64x2Sub; V128Store $0, $(32); V128Store $0, $(32)
							Get V3; I64Const $·c(SB); I32WrapI64; V128Load $(constants_twoLog2E+0); F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_highest+0); I32x4MinS; I64Const $·c(SB); I32WrapI64; V128Load $(constants_lowest+0); I32x4MinU; Set V4
							Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Add; Set V5
							Get V4; Get V5; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Sub; F64x2Sub; Set V6
							Get V6; Get V6; F64x2Mul; Set V7
							Get V6; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p0+0); Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p1+0); Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p2+0); F64x2Mul; F64x2Add; F64x2Mul; F64x2Add; F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q0+0); Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q1+0); Get V7; F64x2Add; F64x2Mul; F64x2Add; Get V5; I64Const $52; I32WrapI64; I64x2Shl; Set V10; Set V9; Set V8
							Get V10; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); F64x2Sub; Get V10; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); F64x2Add; Set V12; Set V11
							Get V11; Get V9; F64x2Mul; Get V12; Get V8; F64x2Mul; F64x2Add; Get V12; Get V9; F64x2Mul; Get V11; Get V8; F64x2Mul; F64x2Add; F64x2Div; Set V4
							Get R8; I32WrapI64; Get V4; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V4; Get V4; F64x2Mul; F64x2Sub; V128Store $0, $(48); V128Store $0, $(48)
						Else
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R7
							Get R7; I32WrapI64; V128Load $(0); Get R7; I32WrapI64; V128Load $(16); Get R7; I32WrapI64; V128Load $(32); Set V2; Set V1; Set V0
							I64Const $0; Get R3; Get R5; Set R10; Set R9; Set R8
							Get R8; Get R9; I64LtS; If; Loop
									Get R6; Get R8; I64Const $8; I64Mul; I64Add; Get R1; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R10; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R13; Set R12; Set R11
									Get R11; I32WrapI64; F64Load $(0); F64x2Splat; Get R11; I32WrapI64; F64Load $(8); F64x2Splat; Set V4; Set V3
									Get V0; Get V3; Get R12; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V4; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V1; Get V3; Get R12; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V4; Get R13; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V2; Get V3; Get R12; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Get V4; Get R13; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Set V2; Set V1; Set V0
									Get R8; I64Const $2; I64Add; Get R10; I64Const $2; Get R2; I64Mul; I64Add; Set R10; Set R8
									Get R8; Get R9; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9; Set R8
							Get V0; I64Const $·c(SB); I32WrapI64; V128Load $(constants_twoLog2E+0); F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_highest+0); I32x4MinS; I64Const $·c(SB); I32WrapI64; V128Load $(constants_lowest+0); I32x4MinU; Set V3
							Get V3; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Add; Set V4
							Get V3; Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Sub; F64x2Sub; Set V5
							Get V5; Get V5; F64x2Mul; Set V6
							Get V5; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p0+0); Get V6; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p1+0); Get V6; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p2+0); F64x2Mul; F64x2Add; F64x2Mul; F64x2Add; F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q0+0); Get V6; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q1+0); Get V6; F64x2Add; F64x2Mul; F64x2Add; Get V4; I64Const $52; I32WrapI64; I64x2Shl; Set V9; Set V8; Set V7
							Get V9; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); F64x2Sub; Get V9; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); F64x2Add; Set V11; Set V10
							Get V10; Get V8; F64x2Mul; Get V11; Get V7; F64x2Mul; F64x2Add; Get V11; Get V8; F64x2Mul; Get V10; Get V7; F64x2Mul; F64x2Add; F64x2Div; Set V3
							Get R8; I32WrapI64; Get V3; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V3; Get V3; F64x2Mul; F64x2Sub; V128Store $0, $(0); V128Store $0, $(0)
							Get V1; I64Const $·c(SB); I32WrapI64; V128Load $(constants_twoLog2E+0); F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_highest+0); I32x4MinS; I64Const $·c(SB); I32WrapI64; V128Load $(constants_lowest+0); I32x4MinU; Set V3
							Get V3; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Add; Set V4
							Get V3; Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Sub; F64x2Sub; Set V5
							Get V5; Get V5; F64x2Mul; Set V6
							Get V5; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p0+0); Get V6; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p1+0); Get V6; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p2+0); F64x2Mul; F64x2Add; F64x2Mul; F64x2Add; F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q0+0); Get V6; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q1+0); Get V6; F64x2Add; F64x2Mul; F64x2Add; Get V4; I64Const $52; I32WrapI64; I64x2Shl; Set V9; Set V8; Set V7
							Get V9; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); F64x2Sub; Get V9; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); F64x2Add; Set V11; Set V10
							Get V10; Get V8; F64x2Mul; Get V11; Get V7; F64x2Mul; F64x2Add; Get V11; Get V8; F64x2Mul; Get V10; Get V7; F64x2Mul; F64x2Add; F64x2Div; Set V3
							Get R8; I32WrapI64; Get V3; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V3; Get V3; F64x2Mul; F64x2Sub; V128Store $0, $(16); V128Store $0, $(16)
							Get V2; I64Const $·c(SB); I32WrapI64; V128Load $(constants_twoLog2E+0); F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_highest+0); I32x4MinS; I64Const $·c(SB); I32WrapI64; V128Load $(constants_lowest+0); I32x4MinU; Set V3
							Get V3; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Add; Set V4
							Get V3; Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Sub; F64x2Sub; Set V5
							Get V5; Get V5; F64x2Mul; Set V6
							Get V5; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p0+0); Get V6; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p1+0); Get V6; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p2+0); F64x2Mul; F64x2Add; F64x2Mul; F64x2Add; F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q0+0); Get V6; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q1+0); Get V6; F64x2Add; F64x2Mul; F64x2Add; Get V4; I64Const $52; I32WrapI64; I64x2Shl; Set V9; Set V8; Set V7
							Get V9; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); F64x2Sub; Get V9; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); F64x2Add; Set V11; Set V10
							Get V10; Get V8; F64x2Mul; Get V11; Get V7; F64x2Mul; F64x2Add; Get V11; Get V8; F64x2Mul; Get V10; Get V7; F64x2Mul; F64x2Add; F64x2Div; Set V3
							Get R8; I32WrapI64; Get V3; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V3; Get V3; F64x2Mul; F64x2Sub; V128Store $0, $(32); V128Store $0, $(32)
						End
					Else
						Get R4; Get R5; I64Sub; I64Const $2; I64GtS; If
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R7
							Get R7; I32WrapI64; V128Load $(0); Get R7; I32WrapI64; V128Load $(16); Set V1; Set V0
							I64Const $0; Get R3; Get R5; Set R10; Set R9; Set R8
							Get R8; Get R9; I64LtS; If; Loop
									Get R6; Get R8; I64Const $8; I64Mul; I64Add; Get R1; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R10; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R13; Set R12; Set R11
									Get R11; I32WrapI64; F64Load $(0); F64x2Splat; Get R11; I32WrapI64; F64Load $(8); F64x2Splat; Set V3; Set V2
									Get V0; Get V2; Get R12; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V3; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V1; Get V2; Get R12; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V3; Get R13; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Set V1; Set V0
									Get R8; I64Const $2; I64Add; Get R10; I64Const $2; Get R2; I64Mul; I64Add; Set R10; Set R8
									Get R8; Get R9; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9; Set R8
							Get V0; I64Const $·c(SB); I32WrapI64; V128Load $(constants_twoLog2E+0); F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_highest+0); I32x4MinS; I64Const $·c(SB); I32WrapI64; V128Load $(constants_lowest+0); I32x4MinU; Set V2
							Get V2; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Add; Set V3
							Get V2; Get V3; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Sub; F64x2Sub; Set V4
							Get V4; Get V4; F64x2Mul; Set V5
							Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p0+0); Get V5; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p1+0); Get V5; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p2+0); F64x2Mul; F64x2Add; F64x2Mul; F64x2Add; F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q0+0); Get V5; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q1+0); Get V5; F64x2Add; F64x2Mul; F64x2Add; Get V3; I64Const $52; I32WrapI64; I64x2Shl; Set V8; Set V7; Set V6
							Get V8; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); F64x2Sub; Get V8; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); F64x2Add; Set V10; Set V9
							Get V9; Get V7; F64x2Mul; Get V10; Get V6; F64x2Mul; F64x2Add; Get V10; Get V7; F64x2Mul; Get V9; Get V6; F64x2Mul; F64x2Add; F64x2Div; Set V2
							Get R8; I32WrapI64; Get V2; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V2; Get V2; F64x2Mul; F64x2Sub; V128Store $0, $(0); V128Store $0, $(0)
							Get V1; I64Const $·c(SB); I32WrapI64; V128Load $(constants_twoLog2E+0); F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_highest+0); I32x4MinS; I64Const $·c(SB); I32WrapI64; V128Load $(constants_lowest+0); I32x4MinU; Set V2
							Get V2; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Add; Set V3
							Get V2; Get V3; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Sub; F64x2Sub; Set V4
							Get V4; Get V4; F64x2Mul; Set V5
							Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p0+0); Get V5; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p1+0); Get V5; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p2+0); F64x2Mul; F64x2Add; F64x2Mul; F64x2Add; F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q0+0); Get V5; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q1+0); Get V5; F64x2Add; F64x2Mul; F64x2Add; Get V3; I64Const $52; I32WrapI64; I64x2Shl; Set V8; Set V7; Set V6
							Get V8; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); F64x2Sub; Get V8; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); F64x2Add; Set V10; Set V9
							Get V9; Get V7; F64x2Mul; Get V10; Get V6; F64x2Mul; F64x2Add; Get V10; Get V7; F64x2Mul; Get V9; Get V6; F64x2Mul; F64x2Add; F64x2Div; Set V2
							Get R8; I32WrapI64; Get V2; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V2; Get V2; F64x2Mul; F64x2Sub; V128Store $0, $(16); V128Store $0, $(16)
						Else
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R7
							Get R7; I32WrapI64; V128Load $(0); Set V0
							I64Const $0; Get R3; Get R5; Set R10; Set R9; Set R8
							Get R8; Get R9; I64LtS; If; Loop
									Get R6; Get R8; I64Const $8; I64Mul; I64Add; Get R1; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R10; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R13; Set R12; Set R11
									Get R11; I32WrapI64; F64Load $(0); F64x2Splat; Get R11; I32WrapI64; F64Load $(8); F64x2Splat; Set V2; Set V1
									Get V0; Get V1; Get R12; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V2; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Set V0
									Get R8; I64Const $2; I64Add; Get R10; I64Const $2; Get R2; I64Mul; I64Add; Set R10; Set R8
									Get R8; Get R9; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9; Set R8
							Get V0; I64Const $·c(SB); I32WrapI64; V128Load $(constants_twoLog2E+0); F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_highest+0); I32x4MinS; I64Const $·c(SB); I32WrapI64; V128Load $(constants_lowest+0); I32x4MinU; Set V1
							Get V1; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Add; Set V2
							Get V1; Get V2; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Sub; F64x2Sub; Set V3
							Get V3; Get V3; F64x2Mul; Set V4
							Get V3; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p0+0); Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p1+0); Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p2+0); F64x2Mul; F64x2Add; F64x2Mul; F64x2Add; F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q0+0); Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q1+0); Get V4; F64x2Add; F64x2Mul; F64x2Add; Get V2; I64Const $52; I32WrapI64; I64x2Shl; Set V7; Set V6; Set V5
							Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); F64x2Sub; Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); F64x2Add; Set V9; Set V8
							Get V8; Get V6; F64x2Mul; Get V9; Get V5; F64x2Mul; F64x2Add; Get V9; Get V6; F64x2Mul; Get V8; Get V5; F64x2Mul; F64x2Add; F64x2Div; Set V1
							Get R8; I32WrapI64; Get V1; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V1; Get V1; F64x2Mul; F64x2Sub; V128Store $0, $(0); V128Store $0, $(0)
						End
					End
					Get R5; I64Const $8; I64Add; Set R5
					Get R5; Get R4; I64LtS; BrIf $0
			End; End
			Get R0; I32WrapI64; I64Load $(Layer_Above+0); Set R0
			Get R0; I32WrapI64; I64Load $(Layer_Above+0); I64Const $0; I64Ne; BrIf $0
	End; End
	RET

TEXT ·learnEachTanh(SB), NOSPLIT, $32-96
	I64Load l+0(FP); Set R0
	I64Load inputs+8(FP); Set R1
	I64Load targets+32(FP); Set R2
	I64Load rows+56(FP); Set R3
	F64Load rate+80(FP); Set F16
	I64Const $0; Set R4
	Get R4; I64Load rows_len+64(FP); I64LtS; If; Loop
			Get R3; Get R4; I64Const $8; I64Mul; I64Add; I32WrapI64; I64Load $(0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Rows+0); Set R6; Set R5
			I64Const $0; Set R7
			Get R7; Get R6; I64LtS; If; Loop
					Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Data+0); Get R7; I64Const $8; I64Mul; I64Add; I32WrapI64; Get R1; Get R5; Get R6; I64Mul; Get R7; I64Add; I64Const $8; I64Mul; I64Add; I32WrapI64; F64Load $(0); F64Store $(0)
					Get R7; I64Const $1; I64Add; Set R7
					Get R7; Get R6; I64LtS; BrIf $0
			End; End
			Get R0; I32WrapI64; I64Load $(Layer_output+0); I32WrapI64; I64Load $(Layer_Target+Matrix_Data+0); I32WrapI64; Get R2; Get R5; I64Const $8; I64Mul; I64Add; I32WrapI64; F64Load $(0); F64Store $(0)
			Get SP; Get R0; I64Store $0; CALLNORESUME ·climbTanh(SB)
			Get SP; Get R0; I32WrapI64; I64Load $(Layer_output+0); I64Store $0; CALLNORESUME ·judgeLogistic(SB)
			Get SP; Get R0; I32WrapI64; I64Load $(Layer_output+0); I64Store $0; Get SP; Get R0; I64Store $8; Get SP; Get F16; F64Store $16; CALLNORESUME ·stepDown(SB); Get SP; I64Load $24; I64Const $0; I64Ne; If
				Get SP; Get R4; I64Store ret+88(FP)
				RET
			End
			Get R4; I64Const $1; I64Add; Set R4
			Get R4; I64Load rows_len+64(FP); I64LtS; BrIf $0
	End; End
	Get SP; I64Load rows_len+64(FP); I64Store ret+88(FP)
	RET

TEXT ·climbReLU(SB), NOSPLIT, $0-8
	I64Load l+0(FP); Set R0
	Get R0; I32WrapI64; I64Load $(Layer_Above+0); I64Const $0; I64Ne; If; Loop
			Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Stride+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Rows+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Cols+0); Set R4; Set R3; Set R2; Set R1
			I64Const $0; Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Data+0); Set R6; Set R5
			Get R5; Get R4; I64LtS; If; Loop
					Get R4; Get R5; I64Sub; I64Const $4; I64GtS; If
						Get R4; Get R5; I64Sub; I64Const $6; I64GtS; If
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R7
							Get R7; I32WrapI64; V128Load $(0); Get R7; I32WrapI64; V128Load $(16); Get R7; I32WrapI64; V128Load $(32); Get R7; I32WrapI64; V128Load $(48); Set V3; Set V2; Set V1; Set V0
							I64Const $0; Get R3; Get R5; Set R10; Set R9; Set R8
							Get R8; Get R9; I64LtS; If; Loop
									Get R6; Get R8; I64Const $8; I64Mul; I64Add; Get R1; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R10; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R13; Set R12; Set R11
									Get R11; I32WrapI64; F64Load $(0); F64x2Splat; Get R11; I32WrapI64; F64Load $(8); F64x2Splat; Set V5; Set V4
									Get V0; Get V4; Get R12; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V5; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V1; Get V4; Get R12; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V5; Get R13; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V2; Get V4; Get R12; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Get V5; Get R13; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Get V3; Get V4; Get R12; I32WrapI64; V128Load $(48); F64x2Mul; F64x2Add; Get V5; Get R13; I32WrapI64; V128Load $(48); F64x2Mul; F64x2Add; Set V3; Set V2; Set V1; Set V0
									Get R8; I64Const $2; I64Add; Get R10; I64Const $2; Get R2; I64Mul; I64Add; Set R10; Set R8
									Get R8; Get R9; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9; Set R8
							V128Const $0, $0; Set V4
							Get V0; Get V4; F64x2Gt; Set V5
							Get R8; I32WrapI64; Get V0; Get V5; V128And; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V5; V128And; V128Store $0, $(0); V128Store $0, $(0)
							Get V1; Get V4; F64x2Gt; Set V5
							Get R8; I32WrapI64; Get V1; Get V5; V128And; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V5; V128And; V128Store $0, $(16); V128Store $0, $(16)
							Get V2; Get V4; F64x2Gt; Set V5
							Get R8; I32WrapI64; Get V2; Get V5; V128And; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V5; V128And; V128Store $0, $(32); V128Store $0, $(32)
							Get V3; Get V4; F64x2Gt; Set V5
							Get R8; I32WrapI64; Get V3; Get V5; V128And; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V5; V128And; V128Store $0, $(48); V128Store $0, $(48)
						Else
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R7
							Get R7; I32WrapI64; V128Load $(0); Get R7; I32WrapI64; V128Load $(16); Get R7; I32WrapI64; V128Load $(32); Set V2; Set V1; Set V0
							I64Const $0; Get R3; Get R5; Set R10; Set R9; Set R8
							Get R8; Get R9; I64LtS; If; Loop
									Get R6; Get R8; I64Const $8; I64Mul; I64Add; Get R1; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R10; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R13; Set R12; Set R11
									Get R11; I32WrapI64; F64Load $(0); F64x2Splat; Get R11; I32WrapI64; F64Load $(8); F64x2Splat; Set V4; Set V3
									Get V0; Get V3; Get R12; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V4; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V1; Get V3; Get R12; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V4; Get R13; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V2; Get V3; Get R12; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Get V4; Get R13; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Set V2; Set V1; Set V0
									Get R8; I64Const $2; I64Add; Get R10; I64Const $2; Get R2; I64Mul; I64Add; Set R10; Set R8
									Get R8; Get R9; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9; Set R8
							V128Const $0, $0; Set V3
							Get V0; Get V3; F64x2Gt; Set V4
							Get R8; I32WrapI64; Get V0; Get V4; V128And; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V4; V128And; V128Store $0, $(0); V128Store $0, $(0)
							Get V1; Get V3; F64x2Gt; Set V4
							Get R8; I32WrapI64; Get V1; Get V4; V128And; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V4; V128And; V128Store $0, $(16); V128Store $0, $(16)
							Get V2; Get V3; F64x2Gt; Set V4
							Get R8; I32WrapI64; Get V2; Get V4; V128And; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V4; V128And; V128Store $0, $(32); V128Store $0, $(32)
						End
					Else
						Get R4; Get R5; I64Sub; I64Const $2; I64GtS; If
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R7
							Get R7; I32WrapI64; V128Load $(0); Get R7; I32WrapI64; V128Load $(16); Set V1; Set V0
							I64Const $0; Get R3; Get R5; Set R10; Set R9; Set R8
							Get R8; Get R9; I64LtS; If; Loop
									Get R6; Get R8; I64Const $8; I64Mul; I64Add; Get R1; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R10; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R13; Set R12; Set R11
									Get R11; I32WrapI64; F64Load $(0); F64x2Splat; Get R11; I32WrapI64; F64Load $(8); F64x2Splat; Set V3; Set V2
									Get V0; Get V2; Get R12; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V3; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V1; Get V2; Get R12; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V3; Get R13; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Set V1; Set V0
									Get R8; I64Const $2; I64Add; Get R10; I64Const $2; Get R2; I64Mul; I64Add; Set R10; Set R8
									Get R8; Get R9; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9; Set R8
							V128Const $0, $0; Set V2
							Get V0; Get V2; F64x2Gt; Set V3
							Get R8; I32WrapI64; Get V0; Get V3; V128And; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V3; V128And; V128Store $0, $(0); V128Store $0, $(0)
							Get V1; Get V2; F64x2Gt; Set V3
							Get R8; I32WrapI64; Get V1; Get V3; V128And; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V3; V128And; V128Store $0, $(16); V128Store $0, $(16)
						Else
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R7
							Get R7; I32WrapI64; V128Load $(0); Set V0
							I64Const $0; Get R3; Get R5; Set R10; Set R9; Set R8
							Get R8; Get R9; I64LtS; If; Loop
									Get R6; Get R8; I64Const $8; I64Mul; I64Add; Get R1; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R10; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R13; Set R12; Set R11
									Get R11; I32WrapI64; F64Load $(0); F64x2Splat; Get R11; I32WrapI64; F64Load $(8); F64x2Splat; Set V2; Set V1
									Get V0; Get V1; Get R12; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V2; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Set V0
									Get R8; I64Const $2; I64Add; Get R10; I64Const $2; Get R2; I64Mul; I64Add; Set R10; Set R8
									Get R8; Get R9; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9; Set R8
							V128Const $0, $0; Set V1
							Get V0; Get V1; F64x2Gt; Set V2
							Get R8; I32WrapI64; Get V0; Get V2; V128And; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V2; V128And; V128Store $0, $(0); V128Store $0, $(0)
						End
					End
					Get R5; I64Const $8; I64Add; Set R5
					Get R5; Get R4; I64LtS; BrIf $0
			End; End
			Get R0; I32WrapI64; I64Load $(Layer_Above+0); Set R0
			Get R0; I32WrapI64; I64Load $(Layer_Above+0); I64Const $0; I64Ne; BrIf $0
	End; End
	RET

TEXT ·learnEachReLU(SB), NOSPLIT, $32-96
	I64Load l+0(FP); Set R0
	I64Load inputs+8(FP); Set R1
	I64Load targets+32(FP); Set R2
	I64Load rows+56(FP); Set R3
	F64Load rate+80(FP); Set F16
	I64Const $0; Set R4
	Get R4; I64Load rows_len+64(FP); I64LtS; If; Loop
			Get R3; Get R4; I64Const $8; I64Mul; I64Add; I32WrapI64; I64Load $(0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Rows+0); Set R6; Set R5
			I64Const $0; Set R7
			Get R7; Get R6; I64LtS; If; Loop
					Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Data+0); Get R7; I64Const $8; I64Mul; I64Add; I32WrapI64; Get R1; Get R5; Get R6; I64Mul; Get R7; I64Add; I64Const $8; I64Mul; I64Add; I32WrapI64; F64Load $(0); F64Store $(0)
					Get R7; I64Const $1; I64Add; Set R7
					Get R7; Get R6; I64LtS; BrIf $0
			End; End
			Get R0; I32WrapI64; I64Load $(Layer_output+0); I32WrapI64; I64Load $(Layer_Target+Matrix_Data+0); I32WrapI64; Get R2; Get R5; I64Const $8; I64Mul; I64Add; I32WrapI64; F64Load $(0); F64Store $(0)
			Get SP; Get R0; I64Store $0; CALLNORESUME ·climbReLU(SB)
			Get SP; Get R0; I32WrapI64; I64Load $(Layer_output+0); I64Store $0; CALLNORESUME ·judgeLogistic(SB)
			Get SP; Get R0; I32WrapI64; I64Load $(Layer_output+0); I64Store $0; Get SP; Get R0; I64Store $8; Get SP; Get F16; F64Store $16; CALLNORESUME ·stepDown(SB); Get SP; I64Load $24; I64Const $0; I64Ne; If
				Get SP; Get R4; I64Store ret+88(FP)
				RET
			End
			Get R4; I64Const $1; I64Add; Set R4
			Get R4; I64Load rows_len+64(FP); I64LtS; BrIf $0
	End; End
	Get SP; I64Load rows_len+64(FP); I64Store ret+88(FP)
	RET

TEXT ·climbLeakyReLU(SB), NOSPLIT, $0-8
	I64Load l+0(FP); Set R0
	Get R0; I32WrapI64; I64Load $(Layer_Above+0); I64Const $0; I64Ne; If; Loop
			Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Stride+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Rows+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Cols+0); Set R4; Set R3; Set R2; Set R1
			I64Const $0; Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Data+0); Set R6; Set R5
			Get R5; Get R4; I64LtS; If; Loop
					Get R4; Get R5; I64Sub; I64Const $4; I64GtS; If
						Get R4; Get R5; I64Sub; I64Const $6; I64GtS; If
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R7
							Get R7; I32WrapI64; V128Load $(0); Get R7; I32WrapI64; V128Load $(16); Get R7; I32WrapI64; V128Load $(32); Get R7; I32WrapI64; V128Load $(48); Set V3; Set V2; Set V1; Set V0
							I64Const $0; Get R3; Get R5; Set R10; Set R9; Set R8
							Get R8; Get R9; I64LtS; If; Loop
									Get R6; Get R8; I64Const $8; I64Mul; I64Add; Get R1; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R10; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R13; Set R12; Set R11
									Get R11; I32WrapI64; F64Load $(0); F64x2Splat; Get R11; I32WrapI64; F64Load $(8); F64x2Splat; Set V5; Set V4
									Get V0; Get V4; Get R12; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V5; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V1; Get V4; Get R12; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V5; Get R13; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V2; Get V4; Get R12; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Get V5; Get R13; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Get V3; Get V4; Get R12; I32WrapI64; V128Load $(48); F64x2Mul; F64x2Add; Get V5; Get R13; I32WrapI64; V128Load $(48); F64x2Mul; F64x2Add; Set V3; Set V2; Set V1; Set V0
									Get R8; I64Const $2; I64Add; Get R10; I64Const $2; Get R2; I64Mul; I64Add; Set R10; Set R8
									Get R8; Get R9; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9; Set R8
							V128Const $0, $0; Set V4
							I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); I64Const $·c(SB); I32WrapI64; V128Load $(constants_leak+0); Get V0; Get V4; F64x2Gt; V128Bitselect; Set V5
							Get R8; I32WrapI64; Get V5; Get V0; F64x2Mul; Get R9; I32WrapI64; Get V5; V128Store $0, $(0); V128Store $0, $(0)
							I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); I64Const $·c(SB); I32WrapI64; V128Load $(constants_leak+0); Get V1; Get V4; F64x2Gt; V128Bitselect; Set V5
							Get R8; I32WrapI64; Get V5; Get V1; F64x2Mul; Get R9; I32WrapI64; Get V5; V128Store $0, $(16); V128Store $0, $(16)
							I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); I64Const $·c(SB); I32WrapI64; V128Load $(constants_leak+0); Get V2; Get V4; F64x2Gt; V128Bitselect; Set V5
							Get R8; I32WrapI64; Get V5; Get V2; F64x2Mul; Get R9; I32WrapI64; Get V5; V128Store $0, $(32); V128Store $0, $(32)
							I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); I64Const $·c(SB); I32WrapI64; V128Load $(constants_leak+0); Get V3; Get V4; F64x2Gt; V128Bitselect; Set V5
							Get R8; I32WrapI64; Get V5; Get V3; F64x2Mul; Get R9; I32WrapI64; Get V5; V128Store $0, $(48); V128Store $0, $(48)
						Else
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R7
							Get R7; I32WrapI64; V128Load $(0); Get R7; I32WrapI64; V128Load $(16); Get R7; I32WrapI64; V128Load $(32); Set V2; Set V1; Set V0
							I64Const $0; Get R3; Get R5; Set R10; Set R9; Set R8
							Get R8; Get R9; I64LtS; If; Loop
									Get R6; Get R8; I64Const $8; I64Mul; I64Add; Get R1; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R10; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R13; Set R12; Set R11
									Get R11; I32WrapI64; F64Load $(0); F64x2Splat; Get R11; I32WrapI64; F64Load $(8); F64x2Splat; Set V4; Set V3
									Get V0; Get V3; Get R12; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V4; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V1; Get V3; Get R12; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V4; Get R13; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V2; Get V3; Get R12; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Get V4; Get R13; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Set V2; Set V1; Set V0
									Get R8; I64Const $2; I64Add; Get R10; I64Const $2; Get R2; I64Mul; I64Add; Set R10; Set R8
									Get R8; Get R9; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9; Set R8
							V128Const $0, $0; Set V3
							I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); I64Const $·c(SB); I32WrapI64; V128Load $(constants_leak+0); Get V0; Get V3; F64x2Gt; V128Bitselect; Set V4
							Get R8; I32WrapI64; Get V4; Get V0; F64x2Mul; Get R9; I32WrapI64; Get V4; V128Store $0, $(0); V128Store $0, $(0)
							I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); I64Const $·c(SB); I32WrapI64; V128Load $(constants_leak+0); Get V1; Get V3; F64x2Gt; V128Bitselect; Set V4
							Get R8; I32WrapI64; Get V4; Get V1; F64x2Mul; Get R9; I32WrapI64; Get V4; V128Store $0, $(16); V128Store $0, $(16)
							I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); I64Const $·c(SB); I32WrapI64; V128Load $(constants_leak+0); Get V2; Get V3; F64x2Gt; V128Bitselect; Set V4
							Get R8; I32WrapI64; Get V4; Get V2; F64x2Mul; Get R9; I32WrapI64; Get V4; V128Store $0, $(32); V128Store $0, $(32)
						End
					Else
						Get R4; Get R5; I64Sub; I64Const $2; I64GtS; If
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R7
							Get R7; I32WrapI64; V128Load $(0); Get R7; I32WrapI64; V128Load $(16); Set V1; Set V0
							I64Const $0; Get R3; Get R5; Set R10; Set R9; Set R8
							Get R8; Get R9; I64LtS; If; Loop
									Get R6; Get R8; I64Const $8; I64Mul; I64Add; Get R1; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R10; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R13; Set R12; Set R11
									Get R11; I32WrapI64; F64Load $(0); F64x2Splat; Get R11; I32WrapI64; F64Load $(8); F64x2Splat; Set V3; Set V2
									Get V0; Get V2; Get R12; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V3; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V1; Get V2; Get R12; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V3; Get R13; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Set V1; Set V0
									Get R8; I64Const $2; I64Add; Get R10; I64Const $2; Get R2; I64Mul; I64Add; Set R10; Set R8
									Get R8; Get R9; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9; Set R8
							V128Const $0, $0; Set V2
							I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); I64Const $·c(SB); I32WrapI64; V128Load $(constants_leak+0); Get V0; Get V2; F64x2Gt; V128Bitselect; Set V3
							Get R8; I32WrapI64; Get V3; Get V0; F64x2Mul; Get R9; I32WrapI64; Get V3; V128Store $0, $(0); V128Store $0, $(0)
							I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); I64Const $·c(SB); I32WrapI64; V128Load $(constants_leak+0); Get V1; Get V2; F64x2Gt; V128Bitselect; Set V3
							Get R8; I32WrapI64; Get V3; Get V1; F64x2Mul; Get R9; I32WrapI64; Get V3; V128Store $0, $(16); V128Store $0, $(16)
						Else
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R7
							Get R7; I32WrapI64; V128Load $(0); Set V0
							I64Const $0; Get R3; Get R5; Set R10; Set R9; Set R8
							Get R8; Get R9; I64LtS; If; Loop
									Get R6; Get R8; I64Const $8; I64Mul; I64Add; Get R1; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R10; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R13; Set R12; Set R11
									Get R11; I32WrapI64; F64Load $(0); F64x2Splat; Get R11; I32WrapI64; F64Load $(8); F64x2Splat; Set V2; Set V1
									Get V0; Get V1; Get R12; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V2; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Set V0
									Get R8; I64Const $2; I64Add; Get R10; I64Const $2; Get R2; I64Mul; I64Add; Set R10; Set R8
									Get R8; Get R9; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9; Set R8
							V128Const $0, $0; Set V1
							I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); I64Const $·c(SB); I32WrapI64; V128Load $(constants_leak+0); Get V0; Get V1; F64x2Gt; V128Bitselect; Set V2
							Get R8; I32WrapI64; Get V2; Get V0; F64x2Mul; Get R9; I32WrapI64; Get V2; V128Store $0, $(0); V128Store $0, $(0)
						End
					End
					Get R5; I64Const $8; I64Add; Set R5
					Get R5; Get R4; I64LtS; BrIf $0
			End; End
			Get R0; I32WrapI64; I64Load $(Layer_Above+0); Set R0
			Get R0; I32WrapI64; I64Load $(Layer_Above+0); I64Const $0; I64Ne; BrIf $0
	End; End
	RET

TEXT ·learnEachLeakyReLU(SB), NOSPLIT, $32-96
	I64Load l+0(FP); Set R0
	I64Load inputs+8(FP); Set R1
	I64Load targets+32(FP); Set R2
	I64Load rows+56(FP); Set R3
	F64Load rate+80(FP); Set F16
	I64Const $0; Set R4
	Get R4; I64Load rows_len+64(FP); I64LtS; If; Loop
			Get R3; Get R4; I64Const $8; I64Mul; I64Add; I32WrapI64; I64Load $(0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Rows+0); Set R6; Set R5
			I64Const $0; Set R7
			Get R7; Get R6; I64LtS; If; Loop
					Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Data+0); Get R7; I64Const $8; I64Mul; I64Add; I32WrapI64; Get R1; Get R5; Get R6; I64Mul; Get R7; I64Add; I64Const $8; I64Mul; I64Add; I32WrapI64; F64Load $(0); F64Store $(0)
					Get R7; I64Const $1; I64Add; Set R7
					Get R7; Get R6; I64LtS; BrIf $0
			End; End
			Get R0; I32WrapI64; I64Load $(Layer_output+0); I32WrapI64; I64Load $(Layer_Target+Matrix_Data+0); I32WrapI64; Get R2; Get R5; I64Const $8; I64Mul; I64Add; I32WrapI64; F64Load $(0); F64Store $(0)
			Get SP; Get R0; I64Store $0; CALLNORESUME ·climbLeakyReLU(SB)
			Get SP; Get R0; I32WrapI64; I64Load $(Layer_output+0); I64Store $0; CALLNORESUME ·judgeLogistic(SB)
			Get SP; Get R0; I32WrapI64; I64Load $(Layer_output+0); I64Store $0; Get SP; Get R0; I64Store $8; Get SP; Get F16; F64Store $16; CALLNORESUME ·stepDown(SB); Get SP; I64Load $24; I64Const $0; I64Ne; If
				Get SP; Get R4; I64Store ret+88(FP)
				RET
			End
			Get R4; I64Const $1; I64Add; Set R4
			Get R4; I64Load rows_len+64(FP); I64LtS; BrIf $0
	End; End
	Get SP; I64Load rows_len+64(FP); I64Store ret+88(FP)
	RET

TEXT ·climbSigmoid(SB), NOSPLIT, $0-8
	I64Load l+0(FP); Set R0
	Get R0; I32WrapI64; I64Load $(Layer_Above+0); I64Const $0; I64Ne; If; Loop
			Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Stride+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Rows+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Cols+0); Set R4; Set R3; Set R2; Set R1
			I64Const $0; Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Data+0); Set R6; Set R5
			Get R5; Get R4; I64LtS; If; Loop
					Get R4; Get R5; I64Sub; I64Const $4; I64GtS; If
						Get R4; Get R5; I64Sub; I64Const $6; I64GtS; If
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R7
							Get R7; I32WrapI64; V128Load $(0); Get R7; I32WrapI64; V128Load $(16); Get R7; I32WrapI64; V128Load $(32); Get R7; I32WrapI64; V128Load $(48); Set V3; Set V2; Set V1; Set V0
							I64Const $0; Get R3; Get R5; Set R10; Set R9; Set R8
							Get R8; Get R9; I64LtS; If; Loop
									Get R6; Get R8; I64Const $8; I64Mul; I64Add; Get R1; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R10; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R13; Set R12; Set R11
									Get R11; I32WrapI64; F64Load $(0); F64x2Splat; Get R11; I32WrapI64; F64Load $(8); F64x2Splat; Set V5; Set V4
									Get V0; Get V4; Get R12; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V5; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V1; Get V4; Get R12; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V5; Get R13; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V2; Get V4; Get R12; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Get V5; Get R13; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Get V3; Get V4; Get R12; I32WrapI64; V128Load $(48); F64x2Mul; F64x2Add; Get V5; Get R13; I32WrapI64; V128Load $(48); F64x2Mul; F64x2Add; Set V3; Set V2; Set V1; Set V0
									Get R8; I64Const $2; I64Add; Get R10; I64Const $2; Get R2; I64Mul; I64Add; Set R10; Set R8
									Get R8; Get R9; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9; Set R8
							Get R0; I32WrapI64; I64Load $(Layer_mask+0); Get R5; I64Const $8; I64Mul; I64Add; Set R10
							Get V0; I64Const $·c(SB); I32WrapI64; V128Load $(constants_log2E+0); F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_highest+0); I32x4MinS; I64Const $·c(SB); I32WrapI64; V128Load $(constants_lowest+0); I32x4MinU; Set V4
							Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Add; Set V5
							Get V4; Get V5; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Sub; F64x2Sub; Set V6
							Get V6; Get V6; F64x2Mul; Set V7
							Get V6; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p0+0); Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p1+0); Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p2+0); F64x2Mul; F64x2Add; F64x2Mul; F64x2Add; F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q0+0); Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q1+0); Get V7; F64x2Add; F64x2Mul; F64x2Add; Get V5; I64Const $52; I32WrapI64; I64x2Shl; Set V10; Set V9; Set V8
							Get V10; Get V9; Get V8; F64x2Add; F64x2Mul; Set V10
							Get V10; Get V10; Get V9; Get V8; F64x2Sub; F64x2Add; F64x2Div; Set V4
							Get R8; I32WrapI64; Get V4; Get R10; I32WrapI64; V128Load $(0); F64x2Mul; Get R9; I32WrapI64; Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V4; F64x2Sub; F64x2Mul; V128Store $0, $(0); V128Store $0, $(0)
							Get V1; I64Const $·c(SB); I32WrapI64; V128Load $(constants_log2E+0); F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_highest+0); I32x4MinS; I64Const $·c(SB); I32WrapI64; V128Load $(constants_lowest+0); I32x4MinU; Set V4
							Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Add; Set V5
							Get V4; Get V5; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Sub; F64x2Sub; Set V6
							Get V6; Get V6; F64x2Mul; Set V7
							Get V6; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p0+0); Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p1+0); Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p2+0); F64x2Mul; F64x2Add; F64x2Mul; F64x2Add; F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q0+0); Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q1+0); Get V7; F64x2Add; F64x2Mul; F64x2Add; Get V5; I64Const $52; I32WrapI64; I64x2Shl; Set V10; Set V9; Set V8
							Get V10; Get V9; Get V8; F64x2Add; F64x2Mul; Set V10
							Get V10; Get V10; Get V9; Get V8; F64x2Sub; F64x2Add; F64x2Div; Set V4
							Get R8; I32WrapI64; Get V4; Get R10; I32WrapI64; V128Load $(16); F64x2Mul; Get R9; I32WrapI64; Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V4; F64x2Sub; F64x2Mul; V128Store $0, $(16); V128Store $0, $(16)
							Get V2; I64Const $·c(SB); I32WrapI64; V128Load $(constants_log2E+0); F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_highest+0); I32x4MinS; I64Const $·c(SB); I32WrapI64; V128Load $(constants_lowest+0); I32x4MinU; Set V4
							Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Add; Set V5
							Get V4; Get V5; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Sub; F64x2Sub; Set V6
							Get V6; Get V6; F64x2Mul; Set V7
							Get V6; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p0+0); Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p1+0); Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p2+0); F64x2Mul; F64x2Add; F64x2Mul; F64x2Add; F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q0+0); Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q1+0); Get V7; F64x2Add; F64x2Mul; F64x2Add; Get V5; I64Const $52; I32WrapI64; I64x2Shl; Set V10; Set V9; Set V8
							Get V10; Get V9; Get V8; F64x2Add; F64x2Mul; Set V10
							Get V10; Get V10; Get V9; Get V8; F64x2Sub; F64x2Add; F64x2Div; Set V4
							Get R8; I32WrapI64; Get V4; Get R10; I32WrapI64; V128Load $(32); F64x2Mul; Get R9; I32WrapI64; Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V4; F64x2Sub; F64x2Mul; V128Store $0, $(32); V128Store $0, $(32)
							Get V3; I64Const $·c(SB); I32WrapI64; V128Load $(constants_log2E+0); F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_highest+0); I32x4MinS; I64Const $·c(SB); I32WrapI64; V128Load $(constants_lowest+0); I32x4MinU; Set V4
							Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Add; Set V5
							Get V4; Get V5; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Sub; F64x2Sub; Set V6
							Get V6; Get V6; F64x2Mul; Set V7
							Get V6; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p0+0); Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p1+0); Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p2+0); F64x2Mul; F64x2Add; F64x2Mul; F64x2Add; F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q0+0); Get V7; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q1+0); Get V7; F64x2Add; F64x2Mul; F64x2Add; Get V5; I64Const $52; I32WrapI64; I64x2Shl; Set V10; Set V9; Set V8
							Get V10; Get V9; Get V8; F64x2Add; F64x2Mul; Set V10
							Get V10; Get V10; Get V9; Get V8; F64x2Sub; F64x2Add; F64x2Div; Set V4
							Get R8; I32WrapI64; Get V4; Get R10; I32WrapI64; V128Load $(48); F64x2Mul; Get R9; I32WrapI64; Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V4; F64x2Sub; F64x2Mul; V128Store $0, $(48); V128Store $0, $(48)
						Else
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R7
							Get R7; I32WrapI64; V128Load $(0); Get R7; I32WrapI64; V128Load $(16); Get R7; I32WrapI64; V128Load $(32); Set V2; Set V1; Set V0
							I64Const $0; Get R3; Get R5; Set R10; Set R9; Set R8
							Get R8; Get R9; I64LtS; If; Loop
									Get R6; Get R8; I64Const $8; I64Mul; I64Add; Get R1; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R10; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R13; Set R12; Set R11
									Get R11; I32WrapI64; F64Load $(0); F64x2Splat; Get R11; I32WrapI64; F64Load $(8); F64x2Splat; Set V4; Set V3
									Get V0; Get V3; Get R12; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V4; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V1; Get V3; Get R12; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V4; Get R13; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V2; Get V3; Get R12; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Get V4; Get R13; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Set V2; Set V1; Set V0
									Get R8; I64Const $2; I64Add; Get R10; I64Const $2; Get R2; I64Mul; I64Add; Set R10; Set R8
									Get R8; Get R9; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9; Set R8
							Get R0; I32WrapI64; I64Load $(Layer_mask+0); Get R5; I64Const $8; I64Mul; I64Add; Set R10
							Get V0; I64Const $·c(SB); I32WrapI64; V128Load $(constants_log2E+0); F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_highest+0); I32x4MinS; I64Const $·c(SB); I32WrapI64; V128Load $(constants_lowest+0); I32x4MinU; Set V3
							Get V3; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Add; Set V4
							Get V3; Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Sub; F64x2Sub; Set V5
							Get V5; Get V5; F64x2Mul; Set V6
							Get V5; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p0+0); Get V6; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p1+0); Get V6; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p2+0); F64x2Mul; F64x2Add; F64x2Mul; F64x2Add; F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q0+0); Get V6; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q1+0); Get V6; F64x2Add; F64x2Mul; F64x2Add; Get V4; I64Const $52; I32WrapI64; I64x2Shl; Set V9; Set V8; Set V7
							Get V9; Get V8; Get V7; F64x2Add; F64x2Mul; Set V9
							Get V9; Get V9; Get V8; Get V7; F64x2Sub; F64x2Add; F64x2Div; Set V3
							Get R8; I32WrapI64; Get V3; Get R10; I32WrapI64; V128Load $(0); F64x2Mul; Get R9; I32WrapI64; Get V3; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V3; F64x2Sub; F64x2Mul; V128Store $0, $(0); V128Store $0, $(0)
							Get V1; I64Const $·c(SB); I32WrapI64; V128Load $(constants_log2E+0); F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_highest+0); I32x4MinS; I64Const $·c(SB); I32WrapI64; V128Load $(constants_lowest+0); I32x4MinU; Set V3
							Get V3; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Add; Set V4
							Get V3; Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Sub; F64x2Sub; Set V5
							Get V5; Get V5; F64x2Mul; Set V6
							Get V5; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p0+0); Get V6; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p1+0); Get V6; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p2+0); F64x2Mul; F64x2Add; F64x2Mul; F64x2Add; F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q0+0); Get V6; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q1+0); Get V6; F64x2Add; F64x2Mul; F64x2Add; Get V4; I64Const $52; I32WrapI64; I64x2Shl; Set V9; Set V8; Set V7
							Get V9; Get V8; Get V7; F64x2Add; F64x2Mul; Set V9
							Get V9; Get V9; Get V8; Get V7; F64x2Sub; F64x2Add; F64x2Div; Set V3
							Get R8; I32WrapI64; Get V3; Get R10; I32WrapI64; V128Load $(16); F64x2Mul; Get R9; I32WrapI64; Get V3; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V3; F64x2Sub; F64x2Mul; V128Store $0, $(16); V128Store $0, $(16)
							Get V2; I64Const $·c(SB); I32WrapI64; V128Load $(constants_log2E+0); F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_highest+0); I32x4MinS; I64Const $·c(SB); I32WrapI64; V128Load $(constants_lowest+0); I32x4MinU; Set V3
							Get V3; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Add; Set V4
							Get V3; Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Sub; F64x2Sub; Set V5
							Get V5; Get V5; F64x2Mul; Set V6
							Get V5; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p0+0); Get V6; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p1+0); Get V6; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p2+0); F64x2Mul; F64x2Add; F64x2Mul; F64x2Add; F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q0+0); Get V6; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q1+0); Get V6; F64x2Add; F64x2Mul; F64x2Add; Get V4; I64Const $52; I32WrapI64; I64x2Shl; Set V9; Set V8; Set V7
							Get V9; Get V8; Get V7; F64x2Add; F64x2Mul; Set V9
							Get V9; Get V9; Get V8; Get V7; F64x2Sub; F64x2Add; F64x2Div; Set V3
							Get R8; I32WrapI64; Get V3; Get R10; I32WrapI64; V128Load $(32); F64x2Mul; Get R9; I32WrapI64; Get V3; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V3; F64x2Sub; F64x2Mul; V128Store $0, $(32); V128Store $0, $(32)
						End
					Else
						Get R4; Get R5; I64Sub; I64Const $2; I64GtS; If
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R7
							Get R7; I32WrapI64; V128Load $(0); Get R7; I32WrapI64; V128Load $(16); Set V1; Set V0
							I64Const $0; Get R3; Get R5; Set R10; Set R9; Set R8
							Get R8; Get R9; I64LtS; If; Loop
									Get R6; Get R8; I64Const $8; I64Mul; I64Add; Get R1; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R10; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R13; Set R12; Set R11
									Get R11; I32WrapI64; F64Load $(0); F64x2Splat; Get R11; I32WrapI64; F64Load $(8); F64x2Splat; Set V3; Set V2
									Get V0; Get V2; Get R12; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V3; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V1; Get V2; Get R12; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V3; Get R13; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Set V1; Set V0
									Get R8; I64Const $2; I64Add; Get R10; I64Const $2; Get R2; I64Mul; I64Add; Set R10; Set R8
									Get R8; Get R9; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9; Set R8
							Get R0; I32WrapI64; I64Load $(Layer_mask+0); Get R5; I64Const $8; I64Mul; I64Add; Set R10
							Get V0; I64Const $·c(SB); I32WrapI64; V128Load $(constants_log2E+0); F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_highest+0); I32x4MinS; I64Const $·c(SB); I32WrapI64; V128Load $(constants_lowest+0); I32x4MinU; Set V2
							Get V2; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Add; Set V3
							Get V2; Get V3; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Sub; F64x2Sub; Set V4
							Get V4; Get V4; F64x2Mul; Set V5
							Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p0+0); Get V5; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p1+0); Get V5; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p2+0); F64x2Mul; F64x2Add; F64x2Mul; F64x2Add; F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q0+0); Get V5; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q1+0); Get V5; F64x2Add; F64x2Mul; F64x2Add; Get V3; I64Const $52; I32WrapI64; I64x2Shl; Set V8; Set V7; Set V6
							Get V8; Get V7; Get V6; F64x2Add; F64x2Mul; Set V8
							Get V8; Get V8; Get V7; Get V6; F64x2Sub; F64x2Add; F64x2Div; Set V2
							Get R8; I32WrapI64; Get V2; Get R10; I32WrapI64; V128Load $(0); F64x2Mul; Get R9; I32WrapI64; Get V2; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V2; F64x2Sub; F64x2Mul; V128Store $0, $(0); V128Store $0, $(0)
							Get V1; I64Const $·c(SB); I32WrapI64; V128Load $(constants_log2E+0); F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_highest+0); I32x4MinS; I64Const $·c(SB); I32WrapI64; V128Load $(constants_lowest+0); I32x4MinU; Set V2
							Get V2; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Add; Set V3
							Get V2; Get V3; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Sub; F64x2Sub; Set V4
							Get V4; Get V4; F64x2Mul; Set V5
							Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p0+0); Get V5; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p1+0); Get V5; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p2+0); F64x2Mul; F64x2Add; F64x2Mul; F64x2Add; F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q0+0); Get V5; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q1+0); Get V5; F64x2Add; F64x2Mul; F64x2Add; Get V3; I64Const $52; I32WrapI64; I64x2Shl; Set V8; Set V7; Set V6
							Get V8; Get V7; Get V6; F64x2Add; F64x2Mul; Set V8
							Get V8; Get V8; Get V7; Get V6; F64x2Sub; F64x2Add; F64x2Div; Set V2
							Get R8; I32WrapI64; Get V2; Get R10; I32WrapI64; V128Load $(16); F64x2Mul; Get R9; I32WrapI64; Get V2; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V2; F64x2Sub; F64x2Mul; V128Store $0, $(16); V128Store $0, $(16)
						Else
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R7
							Get R7; I32WrapI64; V128Load $(0); Set V0
							I64Const $0; Get R3; Get R5; Set R10; Set R9; Set R8
							Get R8; Get R9; I64LtS; If; Loop
									Get R6; Get R8; I64Const $8; I64Mul; I64Add; Get R1; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R10; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R13; Set R12; Set R11
									Get R11; I32WrapI64; F64Load $(0); F64x2Splat; Get R11; I32WrapI64; F64Load $(8); F64x2Splat; Set V2; Set V1
									Get V0; Get V1; Get R12; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V2; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Set V0
									Get R8; I64Const $2; I64Add; Get R10; I64Const $2; Get R2; I64Mul; I64Add; Set R10; Set R8
									Get R8; Get R9; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9; Set R8
							Get R0; I32WrapI64; I64Load $(Layer_mask+0); Get R5; I64Const $8; I64Mul; I64Add; Set R10
							Get V0; I64Const $·c(SB); I32WrapI64; V128Load $(constants_log2E+0); F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_highest+0); I32x4MinS; I64Const $·c(SB); I32WrapI64; V128Load $(constants_lowest+0); I32x4MinU; Set V1
							Get V1; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Add; Set V2
							Get V1; Get V2; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Sub; F64x2Sub; Set V3
							Get V3; Get V3; F64x2Mul; Set V4
							Get V3; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p0+0); Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p1+0); Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p2+0); F64x2Mul; F64x2Add; F64x2Mul; F64x2Add; F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q0+0); Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q1+0); Get V4; F64x2Add; F64x2Mul; F64x2Add; Get V2; I64Const $52; I32WrapI64; I64x2Shl; Set V7; Set V6; Set V5
							Get V7; Get V6; Get V5; F64x2Add; F64x2Mul; Set V7
							Get V7; Get V7; Get V6; Get V5; F64x2Sub; F64x2Add; F64x2Div; Set V1
							Get R8; I32WrapI64; Get V1; Get R10; I32WrapI64; V128Load $(0); F64x2Mul; Get R9; I32WrapI64; Get V1; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); Get V1; F64x2Sub; F64x2Mul; V128Store $0, $(0); V128Store $0, $(0)
						End
					End
					Get R5; I64Const $8; I64Add; Set R5
					Get R5; Get R4; I64LtS; BrIf $0
			End; End
			Get R0; I32WrapI64; I64Load $(Layer_Above+0); Set R0
			Get R0; I32WrapI64; I64Load $(Layer_Above+0); I64Const $0; I64Ne; BrIf $0
	End; End
	RET

TEXT ·learnEachSigmoid(SB), NOSPLIT, $32-96
	I64Load l+0(FP); Set R0
	I64Load inputs+8(FP); Set R1
	I64Load targets+32(FP); Set R2
	I64Load rows+56(FP); Set R3
	F64Load rate+80(FP); Set F16
	I64Const $0; Set R4
	Get R4; I64Load rows_len+64(FP); I64LtS; If; Loop
			Get R3; Get R4; I64Const $8; I64Mul; I64Add; I32WrapI64; I64Load $(0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Rows+0); Set R6; Set R5
			I64Const $0; Set R7
			Get R7; Get R6; I64LtS; If; Loop
					Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Data+0); Get R7; I64Const $8; I64Mul; I64Add; I32WrapI64; Get R1; Get R5; Get R6; I64Mul; Get R7; I64Add; I64Const $8; I64Mul; I64Add; I32WrapI64; F64Load $(0); F64Store $(0)
					Get R7; I64Const $1; I64Add; Set R7
					Get R7; Get R6; I64LtS; BrIf $0
			End; End
			Get R0; I32WrapI64; I64Load $(Layer_output+0); I32WrapI64; I64Load $(Layer_Target+Matrix_Data+0); I32WrapI64; Get R2; Get R5; I64Const $8; I64Mul; I64Add; I32WrapI64; F64Load $(0); F64Store $(0)
			Get SP; Get R0; I64Store $0; CALLNORESUME ·climbSigmoid(SB)
			Get SP; Get R0; I32WrapI64; I64Load $(Layer_output+0); I64Store $0; CALLNORESUME ·judgeLogistic(SB)
			Get SP; Get R0; I32WrapI64; I64Load $(Layer_output+0); I64Store $0; Get SP; Get R0; I64Store $8; Get SP; Get F16; F64Store $16; CALLNORESUME ·stepDown(SB); Get SP; I64Load $24; I64Const $0; I64Ne; If
				Get SP; Get R4; I64Store ret+88(FP)
				RET
			End
			Get R4; I64Const $1; I64Add; Set R4
			Get R4; I64Load rows_len+64(FP); I64LtS; BrIf $0
	End; End
	Get SP; I64Load rows_len+64(FP); I64Store ret+88(FP)
	RET

TEXT ·climbSign(SB), NOSPLIT, $0-8
	I64Load l+0(FP); Set R0
	Get R0; I32WrapI64; I64Load $(Layer_Above+0); I64Const $0; I64Ne; If; Loop
			Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Stride+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Rows+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Cols+0); Set R4; Set R3; Set R2; Set R1
			I64Const $0; Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Data+0); Set R6; Set R5
			Get R5; Get R4; I64LtS; If; Loop
					Get R4; Get R5; I64Sub; I64Const $4; I64GtS; If
						Get R4; Get R5; I64Sub; I64Const $6; I64GtS; If
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R7
							Get R7; I32WrapI64; V128Load $(0); Get R7; I32WrapI64; V128Load $(16); Get R7; I32WrapI64; V128Load $(32); Get R7; I32WrapI64; V128Load $(48); Set V3; Set V2; Set V1; Set V0
							I64Const $0; Get R3; Get R5; Set R10; Set R9; Set R8
							Get R8; Get R9; I64LtS; If; Loop
									Get R6; Get R8; I64Const $8; I64Mul; I64Add; Get R1; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R10; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R13; Set R12; Set R11
									Get R11; I32WrapI64; F64Load $(0); F64x2Splat; Get R11; I32WrapI64; F64Load $(8); F64x2Splat; Set V5; Set V4
									Get V0; Get V4; Get R12; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V5; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V1; Get V4; Get R12; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V5; Get R13; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V2; Get V4; Get R12; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Get V5; Get R13; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Get V3; Get V4; Get R12; I32WrapI64; V128Load $(48); F64x2Mul; F64x2Add; Get V5; Get R13; I32WrapI64; V128Load $(48); F64x2Mul; F64x2Add; Set V3; Set V2; Set V1; Set V0
									Get R8; I64Const $2; I64Add; Get R10; I64Const $2; Get R2; I64Mul; I64Add; Set R10; Set R8
									Get R8; Get R9; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9; Set R8
							Get R0; I32WrapI64; I64Load $(Layer_mask+0); Get R5; I64Const $8; I64Mul; I64Add; Set R10
							V128Const $0, $0; Set V4
							Get R8; I32WrapI64; Get R10; I32WrapI64; V128Load $(0); Get V4; Get R10; I32WrapI64; V128Load $(0); F64x2Sub; Get V0; Get V4; F64x2Ge; V128Bitselect; Get R9; I32WrapI64; Get V4; V128Store $0, $(0); V128Store $0, $(0)
							Get R8; I32WrapI64; Get R10; I32WrapI64; V128Load $(16); Get V4; Get R10; I32WrapI64; V128Load $(16); F64x2Sub; Get V1; Get V4; F64x2Ge; V128Bitselect; Get R9; I32WrapI64; Get V4; V128Store $0, $(16); V128Store $0, $(16)
							Get R8; I32WrapI64; Get R10; I32WrapI64; V128Load $(32); Get V4; Get R10; I32WrapI64; V128Load $(32); F64x2Sub; Get V2; Get V4; F64x2Ge; V128Bitselect; Get R9; I32WrapI64; Get V4; V128Store $0, $(32); V128Store $0, $(32)
							Get R8; I32WrapI64; Get R10; I32WrapI64; V128Load $(48); Get V4; Get R10; I32WrapI64; V128Load $(48); F64x2Sub; Get V3; Get V4; F64x2Ge; V128Bitselect; Get R9; I32WrapI64; Get V4; V128Store $0, $(48); V128Store $0, $(48)
						Else
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R7
							Get R7; I32WrapI64; V128Load $(0); Get R7; I32WrapI64; V128Load $(16); Get R7; I32WrapI64; V128Load $(32); Set V2; Set V1; Set V0
							I64Const $0; Get R3; Get R5; Set R10; Set R9; Set R8
							Get R8; Get R9; I64LtS; If; Loop
									Get R6; Get R8; I64Const $8; I64Mul; I64Add; Get R1; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R10; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R13; Set R12; Set R11
									Get R11; I32WrapI64; F64Load $(0); F64x2Splat; Get R11; I32WrapI64; F64Load $(8); F64x2Splat; Set V4; Set V3
									Get V0; Get V3; Get R12; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V4; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V1; Get V3; Get R12; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V4; Get R13; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V2; Get V3; Get R12; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Get V4; Get R13; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Set V2; Set V1; Set V0
									Get R8; I64Const $2; I64Add; Get R10; I64Const $2; Get R2; I64Mul; I64Add; Set R10; Set R8
									Get R8; Get R9; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9; Set R8
							Get R0; I32WrapI64; I64Load $(Layer_mask+0); Get R5; I64Const $8; I64Mul; I64Add; Set R10
							V128Const $0, $0; Set V3
							Get R8; I32WrapI64; Get R10; I32WrapI64; V128Load $(0); Get V3; Get R10; I32WrapI64; V128Load $(0); F64x2Sub; Get V0; Get V3; F64x2Ge; V128Bitselect; Get R9; I32WrapI64; Get V3; V128Store $0, $(0); V128Store $0, $(0)
							Get R8; I32WrapI64; Get R10; I32WrapI64; V128Load $(16); Get V3; Get R10; I32WrapI64; V128Load $(16); F64x2Sub; Get V1; Get V3; F64x2Ge; V128Bitselect; Get R9; I32WrapI64; Get V3; V128Store $0, $(16); V128Store $0, $(16)
							Get R8; I32WrapI64; Get R10; I32WrapI64; V128Load $(32); Get V3; Get R10; I32WrapI64; V128Load $(32); F64x2Sub; Get V2; Get V3; F64x2Ge; V128Bitselect; Get R9; I32WrapI64; Get V3; V128Store $0, $(32); V128Store $0, $(32)
						End
					Else
						Get R4; Get R5; I64Sub; I64Const $2; I64GtS; If
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R7
							Get R7; I32WrapI64; V128Load $(0); Get R7; I32WrapI64; V128Load $(16); Set V1; Set V0
							I64Const $0; Get R3; Get R5; Set R10; Set R9; Set R8
							Get R8; Get R9; I64LtS; If; Loop
									Get R6; Get R8; I64Const $8; I64Mul; I64Add; Get R1; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R10; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R13; Set R12; Set R11
									Get R11; I32WrapI64; F64Load $(0); F64x2Splat; Get R11; I32WrapI64; F64Load $(8); F64x2Splat; Set V3; Set V2
									Get V0; Get V2; Get R12; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V3; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V1; Get V2; Get R12; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V3; Get R13; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Set V1; Set V0
									Get R8; I64Const $2; I64Add; Get R10; I64Const $2; Get R2; I64Mul; I64Add; Set R10; Set R8
									Get R8; Get R9; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9; Set R8
							Get R0; I32WrapI64; I64Load $(Layer_mask+0); Get R5; I64Const $8; I64Mul; I64Add; Set R10
							V128Const $0, $0; Set V2
							Get R8; I32WrapI64; Get R10; I32WrapI64; V128Load $(0); Get V2; Get R10; I32WrapI64; V128Load $(0); F64x2Sub; Get V0; Get V2; F64x2Ge; V128Bitselect; Get R9; I32WrapI64; Get V2; V128Store $0, $(0); V128Store $0, $(0)
							Get R8; I32WrapI64; Get R10; I32WrapI64; V128Load $(16); Get V2; Get R10; I32WrapI64; V128Load $(16); F64x2Sub; Get V1; Get V2; F64x2Ge; V128Bitselect; Get R9; I32WrapI64; Get V2; V128Store $0, $(16); V128Store $0, $(16)
						Else
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R7
							Get R7; I32WrapI64; V128Load $(0); Set V0
							I64Const $0; Get R3; Get R5; Set R10; Set R9; Set R8
							Get R8; Get R9; I64LtS; If; Loop
									Get R6; Get R8; I64Const $8; I64Mul; I64Add; Get R1; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R10; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R13; Set R12; Set R11
									Get R11; I32WrapI64; F64Load $(0); F64x2Splat; Get R11; I32WrapI64; F64Load $(8); F64x2Splat; Set V2; Set V1
									Get V0; Get V1; Get R12; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V2; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Set V0
									Get R8; I64Const $2; I64Add; Get R10; I64Const $2; Get R2; I64Mul; I64Add; Set R10; Set R8
									Get R8; Get R9; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9; Set R8
							Get R0; I32WrapI64; I64Load $(Layer_mask+0); Get R5; I64Const $8; I64Mul; I64Add; Set R10
							V128Const $0, $0; Set V1
							Get R8; I32WrapI64; Get R10; I32WrapI64; V128Load $(0); Get V1; Get R10; I32WrapI64; V128Load $(0); F64x2Sub; Get V0; Get V1; F64x2Ge; V128Bitselect; Get R9; I32WrapI64; Get V1; V128Store $0, $(0); V128Store $0, $(0)
						End
					End
					Get R5; I64Const $8; I64Add; Set R5
					Get R5; Get R4; I64LtS; BrIf $0
			End; End
			Get R0; I32WrapI64; I64Load $(Layer_Above+0); Set R0
			Get R0; I32WrapI64; I64Load $(Layer_Above+0); I64Const $0; I64Ne; BrIf $0
	End; End
	RET

TEXT ·learnEachSign(SB), NOSPLIT, $32-96
	I64Load l+0(FP); Set R0
	I64Load inputs+8(FP); Set R1
	I64Load targets+32(FP); Set R2
	I64Load rows+56(FP); Set R3
	F64Load rate+80(FP); Set F16
	I64Const $0; Set R4
	Get R4; I64Load rows_len+64(FP); I64LtS; If; Loop
			Get R3; Get R4; I64Const $8; I64Mul; I64Add; I32WrapI64; I64Load $(0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Rows+0); Set R6; Set R5
			I64Const $0; Set R7
			Get R7; Get R6; I64LtS; If; Loop
					Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Data+0); Get R7; I64Const $8; I64Mul; I64Add; I32WrapI64; Get R1; Get R5; Get R6; I64Mul; Get R7; I64Add; I64Const $8; I64Mul; I64Add; I32WrapI64; F64Load $(0); F64Store $(0)
					Get R7; I64Const $1; I64Add; Set R7
					Get R7; Get R6; I64LtS; BrIf $0
			End; End
			Get R0; I32WrapI64; I64Load $(Layer_output+0); I32WrapI64; I64Load $(Layer_Target+Matrix_Data+0); I32WrapI64; Get R2; Get R5; I64Const $8; I64Mul; I64Add; I32WrapI64; F64Load $(0); F64Store $(0)
			Get SP; Get R0; I64Store $0; CALLNORESUME ·climbSign(SB)
			Get SP; Get R0; I32WrapI64; I64Load $(Layer_output+0); I64Store $0; CALLNORESUME ·judgeLogistic(SB)
			Get SP; Get R0; I32WrapI64; I64Load $(Layer_output+0); I64Store $0; Get SP; Get R0; I64Store $8; Get SP; Get F16; F64Store $16; CALLNORESUME ·stepDown(SB); Get SP; I64Load $24; I64Const $0; I64Ne; If
				Get SP; Get R4; I64Store ret+88(FP)
				RET
			End
			Get R4; I64Const $1; I64Add; Set R4
			Get R4; I64Load rows_len+64(FP); I64LtS; BrIf $0
	End; End
	Get SP; I64Load rows_len+64(FP); I64Store ret+88(FP)
	RET

TEXT ·climbIdentity(SB), NOSPLIT, $0-8
	I64Load l+0(FP); Set R0
	Get R0; I32WrapI64; I64Load $(Layer_Above+0); I64Const $0; I64Ne; If; Loop
			Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Stride+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Rows+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Cols+0); Set R4; Set R3; Set R2; Set R1
			I64Const $0; Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Data+0); Set R6; Set R5
			Get R5; Get R4; I64LtS; If; Loop
					Get R4; Get R5; I64Sub; I64Const $4; I64GtS; If
						Get R4; Get R5; I64Sub; I64Const $6; I64GtS; If
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R7
							Get R7; I32WrapI64; V128Load $(0); Get R7; I32WrapI64; V128Load $(16); Get R7; I32WrapI64; V128Load $(32); Get R7; I32WrapI64; V128Load $(48); Set V3; Set V2; Set V1; Set V0
							I64Const $0; Get R3; Get R5; Set R10; Set R9; Set R8
							Get R8; Get R9; I64LtS; If; Loop
									Get R6; Get R8; I64Const $8; I64Mul; I64Add; Get R1; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R10; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R13; Set R12; Set R11
									Get R11; I32WrapI64; F64Load $(0); F64x2Splat; Get R11; I32WrapI64; F64Load $(8); F64x2Splat; Set V5; Set V4
									Get V0; Get V4; Get R12; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V5; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V1; Get V4; Get R12; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V5; Get R13; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V2; Get V4; Get R12; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Get V5; Get R13; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Get V3; Get V4; Get R12; I32WrapI64; V128Load $(48); F64x2Mul; F64x2Add; Get V5; Get R13; I32WrapI64; V128Load $(48); F64x2Mul; F64x2Add; Set V3; Set V2; Set V1; Set V0
									Get R8; I64Const $2; I64Add; Get R10; I64Const $2; Get R2; I64Mul; I64Add; Set R10; Set R8
									Get R8; Get R9; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9; Set R8
							Get R8; I32WrapI64; Get V0; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); V128Store $0, $(0); V128Store $0, $(0)
							Get R8; I32WrapI64; Get V1; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); V128Store $0, $(16); V128Store $0, $(16)
							Get R8; I32WrapI64; Get V2; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); V128Store $0, $(32); V128Store $0, $(32)
							Get R8; I32WrapI64; Get V3; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); V128Store $0, $(48); V128Store $0, $(48)
						Else
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R7
							Get R7; I32WrapI64; V128Load $(0); Get R7; I32WrapI64; V128Load $(16); Get R7; I32WrapI64; V128Load $(32); Set V2; Set V1; Set V0
							I64Const $0; Get R3; Get R5; Set R10; Set R9; Set R8
							Get R8; Get R9; I64LtS; If; Loop
									Get R6; Get R8; I64Const $8; I64Mul; I64Add; Get R1; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R10; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R13; Set R12; Set R11
									Get R11; I32WrapI64; F64Load $(0); F64x2Splat; Get R11; I32WrapI64; F64Load $(8); F64x2Splat; Set V4; Set V3
									Get V0; Get V3; Get R12; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V4; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V1; Get V3; Get R12; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V4; Get R13; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V2; Get V3; Get R12; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Get V4; Get R13; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Set V2; Set V1; Set V0
									Get R8; I64Const $2; I64Add; Get R10; I64Const $2; Get R2; I64Mul; I64Add; Set R10; Set R8
									Get R8; Get R9; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9; Set R8
							Get R8; I32WrapI64; Get V0; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); V128Store $0, $(0); V128Store $0, $(0)
							Get R8; I32WrapI64; Get V1; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); V128Store $0, $(16); V128Store $0, $(16)
							Get R8; I32WrapI64; Get V2; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); V128Store $0, $(32); V128Store $0, $(32)
						End
					Else
						Get R4; Get R5; I64Sub; I64Const $2; I64GtS; If
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R7
							Get R7; I32WrapI64; V128Load $(0); Get R7; I32WrapI64; V128Load $(16); Set V1; Set V0
							I64Const $0; Get R3; Get R5; Set R10; Set R9; Set R8
							Get R8; Get R9; I64LtS; If; Loop
									Get R6; Get R8; I64Const $8; I64Mul; I64Add; Get R1; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R10; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R13; Set R12; Set R11
									Get R11; I32WrapI64; F64Load $(0); F64x2Splat; Get R11; I32WrapI64; F64Load $(8); F64x2Splat; Set V3; Set V2
									Get V0; Get V2; Get R12; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V3; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V1; Get V2; Get R12; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V3; Get R13; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Set V1; Set V0
									Get R8; I64Const $2; I64Add; Get R10; I64Const $2; Get R2; I64Mul; I64Add; Set R10; Set R8
									Get R8; Get R9; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9; Set R8
							Get R8; I32WrapI64; Get V0; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); V128Store $0, $(0); V128Store $0, $(0)
							Get R8; I32WrapI64; Get V1; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); V128Store $0, $(16); V128Store $0, $(16)
						Else
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R5; I64Const $8; I64Mul; I64Add; Set R7
							Get R7; I32WrapI64; V128Load $(0); Set V0
							I64Const $0; Get R3; Get R5; Set R10; Set R9; Set R8
							Get R8; Get R9; I64LtS; If; Loop
									Get R6; Get R8; I64Const $8; I64Mul; I64Add; Get R1; Get R10; I64Const $8; I64Mul; I64Add; Get R1; Get R10; Get R2; I64Add; I64Const $8; I64Mul; I64Add; Set R13; Set R12; Set R11
									Get R11; I32WrapI64; F64Load $(0); F64x2Splat; Get R11; I32WrapI64; F64Load $(8); F64x2Splat; Set V2; Set V1
									Get V0; Get V1; Get R12; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V2; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Set V0
									Get R8; I64Const $2; I64Add; Get R10; I64Const $2; Get R2; I64Mul; I64Add; Set R10; Set R8
									Get R8; Get R9; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_A+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Get R0; I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Get R5; I64Const $8; I64Mul; I64Add; Set R9; Set R8
							Get R8; I32WrapI64; Get V0; Get R9; I32WrapI64; I64Const $·c(SB); I32WrapI64; V128Load $(constants_one+0); V128Store $0, $(0); V128Store $0, $(0)
						End
					End
					Get R5; I64Const $8; I64Add; Set R5
					Get R5; Get R4; I64LtS; BrIf $0
			End; End
			Get R0; I32WrapI64; I64Load $(Layer_Above+0); Set R0
			Get R0; I32WrapI64; I64Load $(Layer_Above+0); I64Const $0; I64Ne; BrIf $0
	End; End
	RET

TEXT ·learnEachIdentity(SB), NOSPLIT, $32-96
	I64Load l+0(FP); Set R0
	I64Load inputs+8(FP); Set R1
	I64Load targets+32(FP); Set R2
	I64Load rows+56(FP); Set R3
	F64Load rate+80(FP); Set F16
	I64Const $0; Set R4
	Get R4; I64Load rows_len+64(FP); I64LtS; If; Loop
			Get R3; Get R4; I64Const $8; I64Mul; I64Add; I32WrapI64; I64Load $(0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Rows+0); Set R6; Set R5
			I64Const $0; Set R7
			Get R7; Get R6; I64LtS; If; Loop
					Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Data+0); Get R7; I64Const $8; I64Mul; I64Add; I32WrapI64; Get R1; Get R5; Get R6; I64Mul; Get R7; I64Add; I64Const $8; I64Mul; I64Add; I32WrapI64; F64Load $(0); F64Store $(0)
					Get R7; I64Const $1; I64Add; Set R7
					Get R7; Get R6; I64LtS; BrIf $0
			End; End
			Get R0; I32WrapI64; I64Load $(Layer_output+0); I32WrapI64; I64Load $(Layer_Target+Matrix_Data+0); I32WrapI64; Get R2; Get R5; I64Const $8; I64Mul; I64Add; I32WrapI64; F64Load $(0); F64Store $(0)
			Get SP; Get R0; I64Store $0; CALLNORESUME ·climbIdentity(SB)
			Get SP; Get R0; I32WrapI64; I64Load $(Layer_output+0); I64Store $0; CALLNORESUME ·judgeLogistic(SB)
			Get SP; Get R0; I32WrapI64; I64Load $(Layer_output+0); I64Store $0; Get SP; Get R0; I64Store $8; Get SP; Get F16; F64Store $16; CALLNORESUME ·stepDown(SB); Get SP; I64Load $24; I64Const $0; I64Ne; If
				Get SP; Get R4; I64Store ret+88(FP)
				RET
			End
			Get R4; I64Const $1; I64Add; Set R4
			Get R4; I64Load rows_len+64(FP); I64LtS; BrIf $0
	End; End
	Get SP; I64Load rows_len+64(FP); I64Store ret+88(FP)
	RET

TEXT ·judgeLogistic(SB), NOSPLIT, $0-8
	I64Load l+0(FP); Set R0
	Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Data+0); I64Const $4; I64Const $0; Set R4; Set R3; Set R2; Set R1
	Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R4; I64Const $8; I64Mul; I64Add; Set R5
	Get R5; I32WrapI64; V128Load $(0); Set V0
	I64Const $0; Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Rows+0); Get R4; Set R8; Set R7; Set R6
	Get R6; Get R7; I64LtS; If; Loop
			Get R1; Get R6; I64Const $8; I64Mul; I64Add; Get R2; Get R8; I64Const $8; I64Mul; I64Add; Get R2; Get R8; Get R3; I64Add; I64Const $8; I64Mul; I64Add; Set R11; Set R10; Set R9
			Get R9; I32WrapI64; F64Load $(0); F64x2Splat; Get R9; I32WrapI64; F64Load $(8); F64x2Splat; Set V2; Set V1
			Get V0; Get V1; Get R10; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Get V2; Get R11; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Add; Set V0
			Get R6; I64Const $2; I64Add; Get R8; I64Const $2; Get R3; I64Mul; I64Add; Set R8; Set R6
			Get R6; Get R7; I64LtS; BrIf $0
	End; End
	Get V0; I64Const $·c(SB); I32WrapI64; V128Load $(constants_log2E+0); F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_highest+0); I32x4MinS; I64Const $·c(SB); I32WrapI64; V128Load $(constants_lowest+0); I32x4MinU; Set V1
	Get V1; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Add; Set V2
	Get V1; Get V2; I64Const $·c(SB); I32WrapI64; V128Load $(constants_rounder+0); F64x2Sub; F64x2Sub; Set V3
	Get V3; Get V3; F64x2Mul; Set V4
	Get V3; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p0+0); Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p1+0); Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_p2+0); F64x2Mul; F64x2Add; F64x2Mul; F64x2Add; F64x2Mul; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q0+0); Get V4; I64Const $·c(SB); I32WrapI64; V128Load $(constants_q1+0); Get V4; F64x2Add; F64x2Mul; F64x2Add; Get V2; I64Const $52; I32WrapI64; I64x2Shl; Set V7; Set V6; Set V5
	Get V7; Get V6; Get V5; F64x2Add; F64x2Mul; Set V7
	Get V7; Get V7; Get V6; Get V5; F64x2Sub; F64x2Add; F64x2Div; Set V1
	Get R0; I32WrapI64; I64Load $(Layer_Delta+Matrix_Data+0); I32WrapI64; Get V1; Get R0; I32WrapI64; I64Load $(Layer_Target+Matrix_Data+0); I32WrapI64; F64Load $(0); F64x2Splat; F64x2Sub; F64Const $(0.00000); F64x2ReplaceLane $0, $1; V128Store $0, $(0)
	RET

TEXT ·stepDown(SB), NOSPLIT, $0-32
	I64Load l+0(FP); Set R0
	I64Load last+8(FP); Set R1
	F64Load rate+16(FP); Set F16
	Get F16; F64x2Splat; I64Const $·c(SB); I32WrapI64; V128Load $(constants_limitToTwo+0); Set V1; Set V0
	V128Const $0, $0; Set V2
	V128Const $0, $0; Set V3
	Block; Loop
			Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Stride+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Rows+0); Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_W+Matrix_Cols+0); Set R5; Set R4; Set R3; Set R2
			Get R0; I32WrapI64; I64Load $(Layer_Below+0); I64Const $0; I64Eq; If
				Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Delta+Matrix_Data+0); Set R7; Set R6
				Get R5; I64Const $8; I64GtS; If
					I64Const $0; Set R8
					Get R8; Get R4; I64LtS; If; Loop
							Get R6; Get R8; I64Const $8; I64Mul; I64Add; Set R9
							Get R9; I32WrapI64; F64Load $(0); F64x2Splat; Get R9; I32WrapI64; F64Load $(8); F64x2Splat; Set V5; Set V4
							I64Const $0; Get R8; Get R3; I64Mul; Set R11; Set R10
							Get R10; Get R5; I64LtS; If; Loop
									Get R2; Get R11; I64Const $8; I64Mul; I64Add; Get R2; Get R11; Get R3; I64Add; I64Const $8; I64Mul; I64Add; Get R7; Get R10; I64Const $8; I64Mul; I64Add; I32WrapI64; V128Load $(0); Set V6; Set R13; Set R12
									Get R12; I32WrapI64; V128Load $(0); Get R13; I32WrapI64; V128Load $(0); Set V8; Set V7
									Get V7; Get V0; Get V4; Get V6; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R12; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(0)
									Get V8; Get V0; Get V5; Get V6; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R13; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(0)
									Get R10; I64Const $2; I64Add; Get R11; I64Const $2; I64Add; Set R11; Set R10
									Get R10; Get R5; I64LtS; BrIf $0
							End; End
							Get R8; I64Const $2; I64Add; Set R8
							Get R8; Get R4; I64LtS; BrIf $0
					End; End
					I64Const $0; Set R8
					Get R8; Get R5; I64LtS; If; Loop
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R8; I64Const $8; I64Mul; I64Add; Set R9
							Get R9; I32WrapI64; V128Load $(0); Get V0; Get R7; Get R8; I64Const $8; I64Mul; I64Add; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Sub; Set V3
							Get R9; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(0)
							Get R8; I64Const $2; I64Add; Set R8
							Get R8; Get R5; I64LtS; BrIf $0
					End; End
				Else
					Get R5; I64Const $4; I64GtS; If
						Get R5; I64Const $6; I64GtS; If
							Get R7; Set R8
							Get R8; I32WrapI64; V128Load $(0); Get R8; I32WrapI64; V128Load $(16); Get R8; I32WrapI64; V128Load $(32); Get R8; I32WrapI64; V128Load $(48); Set V7; Set V6; Set V5; Set V4
							I64Const $0; Set R9
							Get R9; Get R4; I64LtS; If; Loop
									Get R6; Get R9; I64Const $8; I64Mul; I64Add; Get R2; Get R9; Get R3; I64Mul; I64Const $8; I64Mul; I64Add; Set R11; Set R10
									Get R10; I32WrapI64; F64Load $(0); F64x2Splat; Get R10; I32WrapI64; F64Load $(8); F64x2Splat; Set V9; Set V8
									Get R11; I32WrapI64; V128Load $(0); Get V0; Get V8; Get V4; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(0)
									Get R11; I32WrapI64; V128Load $(16); Get V0; Get V8; Get V5; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(16)
									Get R11; I32WrapI64; V128Load $(32); Get V0; Get V8; Get V6; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(32)
									Get R11; I32WrapI64; V128Load $(48); Get V0; Get V8; Get V7; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(48)
									Get R11; I32WrapI64; V128Load $(64); Get V0; Get V9; Get V4; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(64)
									Get R11; I32WrapI64; V128Load $(80); Get V0; Get V9; Get V5; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(80)
									Get R11; I32WrapI64; V128Load $(96); Get V0; Get V9; Get V6; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(96)
									Get R11; I32WrapI64; V128Load $(112); Get V0; Get V9; Get V7; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(112)
									Get R9; I64Const $2; I64Add; Set R9
									Get R9; Get R4; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Set R9
							Get R9; I32WrapI64; V128Load $(0); Get V0; Get V4; F64x2Mul; F64x2Sub; Set V3
							Get R9; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(0)
							Get R9; I32WrapI64; V128Load $(16); Get V0; Get V5; F64x2Mul; F64x2Sub; Set V3
							Get R9; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(16)
							Get R9; I32WrapI64; V128Load $(32); Get V0; Get V6; F64x2Mul; F64x2Sub; Set V3
							Get R9; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(32)
							Get R9; I32WrapI64; V128Load $(48); Get V0; Get V7; F64x2Mul; F64x2Sub; Set V3
							Get R9; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(48)
						Else
							Get R7; Set R8
							Get R8; I32WrapI64; V128Load $(0); Get R8; I32WrapI64; V128Load $(16); Get R8; I32WrapI64; V128Load $(32); Set V6; Set V5; Set V4
							I64Const $0; Set R9
							Get R9; Get R4; I64LtS; If; Loop
									Get R6; Get R9; I64Const $8; I64Mul; I64Add; Get R2; Get R9; Get R3; I64Mul; I64Const $8; I64Mul; I64Add; Set R11; Set R10
									Get R10; I32WrapI64; F64Load $(0); F64x2Splat; Get R10; I32WrapI64; F64Load $(8); F64x2Splat; Set V8; Set V7
									Get R11; I32WrapI64; V128Load $(0); Get V0; Get V7; Get V4; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(0)
									Get R11; I32WrapI64; V128Load $(16); Get V0; Get V7; Get V5; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(16)
									Get R11; I32WrapI64; V128Load $(32); Get V0; Get V7; Get V6; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(32)
									Get R11; I32WrapI64; V128Load $(64); Get V0; Get V8; Get V4; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(64)
									Get R11; I32WrapI64; V128Load $(80); Get V0; Get V8; Get V5; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(80)
									Get R11; I32WrapI64; V128Load $(96); Get V0; Get V8; Get V6; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(96)
									Get R9; I64Const $2; I64Add; Set R9
									Get R9; Get R4; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Set R9
							Get R9; I32WrapI64; V128Load $(0); Get V0; Get V4; F64x2Mul; F64x2Sub; Set V3
							Get R9; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(0)
							Get R9; I32WrapI64; V128Load $(16); Get V0; Get V5; F64x2Mul; F64x2Sub; Set V3
							Get R9; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(16)
							Get R9; I32WrapI64; V128Load $(32); Get V0; Get V6; F64x2Mul; F64x2Sub; Set V3
							Get R9; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(32)
						End
					Else
						Get R5; I64Const $2; I64GtS; If
							Get R7; Set R8
							Get R8; I32WrapI64; V128Load $(0); Get R8; I32WrapI64; V128Load $(16); Set V5; Set V4
							I64Const $0; Set R9
							Get R9; Get R4; I64LtS; If; Loop
									Get R6; Get R9; I64Const $8; I64Mul; I64Add; Get R2; Get R9; Get R3; I64Mul; I64Const $8; I64Mul; I64Add; Set R11; Set R10
									Get R10; I32WrapI64; F64Load $(0); F64x2Splat; Get R10; I32WrapI64; F64Load $(8); F64x2Splat; Set V7; Set V6
									Get R11; I32WrapI64; V128Load $(0); Get V0; Get V6; Get V4; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(0)
									Get R11; I32WrapI64; V128Load $(16); Get V0; Get V6; Get V5; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(16)
									Get R11; I32WrapI64; V128Load $(32); Get V0; Get V7; Get V4; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(32)
									Get R11; I32WrapI64; V128Load $(48); Get V0; Get V7; Get V5; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(48)
									Get R9; I64Const $2; I64Add; Set R9
									Get R9; Get R4; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Set R9
							Get R9; I32WrapI64; V128Load $(0); Get V0; Get V4; F64x2Mul; F64x2Sub; Set V3
							Get R9; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(0)
							Get R9; I32WrapI64; V128Load $(16); Get V0; Get V5; F64x2Mul; F64x2Sub; Set V3
							Get R9; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(16)
						Else
							Get R7; Set R8
							Get R8; I32WrapI64; V128Load $(0); Set V4
							I64Const $0; Set R9
							Get R9; Get R4; I64LtS; If; Loop
									Get R6; Get R9; I64Const $8; I64Mul; I64Add; Get R2; Get R9; Get R3; I64Mul; I64Const $8; I64Mul; I64Add; Set R11; Set R10
									Get R10; I32WrapI64; F64Load $(0); F64x2Splat; Get R10; I32WrapI64; F64Load $(8); F64x2Splat; Set V6; Set V5
									Get R11; I32WrapI64; V128Load $(0); Get V0; Get V5; Get V4; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(0)
									Get R11; I32WrapI64; V128Load $(32); Get V0; Get V6; Get V4; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(32)
									Get R9; I64Const $2; I64Add; Set R9
									Get R9; Get R4; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Set R9
							Get R9; I32WrapI64; V128Load $(0); Get V0; Get V4; F64x2Mul; F64x2Sub; Set V3
							Get R9; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(0)
						End
					End
				End
			Else
				Get R0; I32WrapI64; I64Load $(Layer_X+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Delta+Matrix_Data+0); Set R7; Set R6
				Get R0; I32WrapI64; I64Load $(Layer_Below+0); I32WrapI64; I64Load $(Layer_Delta+Matrix_Data+0); Get R0; I32WrapI64; I64Load $(Layer_Below+0); I32WrapI64; I64Load $(Layer_Slope+Matrix_Data+0); Set R9; Set R8
				Get R5; I64Const $8; I64GtS; If
					I64Const $0; Set R10
					Get R10; Get R4; I64LtS; If; Loop
							Get R6; Get R10; I64Const $8; I64Mul; I64Add; Set R11
							Get R11; I32WrapI64; F64Load $(0); F64x2Splat; Get R11; I32WrapI64; F64Load $(8); F64x2Splat; Set V5; Set V4
							V128Const $0, $0; Set V6
							V128Const $0, $0; Set V7
							I64Const $0; Get R10; Get R3; I64Mul; Set R13; Set R12
							Get R12; Get R5; I64LtS; If; Loop
									Get R2; Get R13; I64Const $8; I64Mul; I64Add; Get R2; Get R13; Get R3; I64Add; I64Const $8; I64Mul; I64Add; Get R7; Get R12; I64Const $8; I64Mul; I64Add; I32WrapI64; V128Load $(0); Set V8; Set R15; Set R14
									Get R14; I32WrapI64; V128Load $(0); Get R15; I32WrapI64; V128Load $(0); Set V10; Set V9
									Get V6; Get V8; Get V9; F64x2Mul; F64x2Add; Get V7; Get V8; Get V10; F64x2Mul; F64x2Add; Set V7; Set V6
									Get V9; Get V0; Get V4; Get V8; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R14; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(0)
									Get V10; Get V0; Get V5; Get V8; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R15; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(0)
									Get R12; I64Const $2; I64Add; Get R13; I64Const $2; I64Add; Set R13; Set R12
									Get R12; Get R5; I64LtS; BrIf $0
							End; End
							Get R8; Get R10; I64Const $8; I64Mul; I64Add; I32WrapI64; Get V6; Get V7; F64x2ExtractLane $0, $0; F64x2ReplaceLane $0, $1; Get V7; Get V6; F64x2ExtractLane $0, $1; F64x2ReplaceLane $0, $0; F64x2Add; Get R9; Get R10; I64Const $8; I64Mul; I64Add; I32WrapI64; V128Load $(0); F64x2Mul; V128Store $0, $(0)
							Get R10; I64Const $2; I64Add; Set R10
							Get R10; Get R4; I64LtS; BrIf $0
					End; End
					I64Const $0; Set R10
					Get R10; Get R5; I64LtS; If; Loop
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Get R10; I64Const $8; I64Mul; I64Add; Set R11
							Get R11; I32WrapI64; V128Load $(0); Get V0; Get R7; Get R10; I64Const $8; I64Mul; I64Add; I32WrapI64; V128Load $(0); F64x2Mul; F64x2Sub; Set V3
							Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(0)
							Get R10; I64Const $2; I64Add; Set R10
							Get R10; Get R5; I64LtS; BrIf $0
					End; End
				Else
					Get R5; I64Const $4; I64GtS; If
						Get R5; I64Const $6; I64GtS; If
							Get R7; Set R10
							Get R10; I32WrapI64; V128Load $(0); Get R10; I32WrapI64; V128Load $(16); Get R10; I32WrapI64; V128Load $(32); Get R10; I32WrapI64; V128Load $(48); Set V7; Set V6; Set V5; Set V4
							I64Const $0; Set R11
							Get R11; Get R4; I64LtS; If; Loop
									Get R6; Get R11; I64Const $8; I64Mul; I64Add; Get R2; Get R11; Get R3; I64Mul; I64Const $8; I64Mul; I64Add; Set R13; Set R12
									Get R12; I32WrapI64; F64Load $(0); F64x2Splat; Get R12; I32WrapI64; F64Load $(8); F64x2Splat; Set V9; Set V8
									Get V4; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; Get V4; Get R13; I32WrapI64; V128Load $(64); F64x2Mul; Set V11; Set V10
									Get V10; Get V5; Get R13; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V11; Get V5; Get R13; I32WrapI64; V128Load $(80); F64x2Mul; F64x2Add; Set V11; Set V10
									Get V10; Get V6; Get R13; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Get V11; Get V6; Get R13; I32WrapI64; V128Load $(96); F64x2Mul; F64x2Add; Set V11; Set V10
									Get V10; Get V7; Get R13; I32WrapI64; V128Load $(48); F64x2Mul; F64x2Add; Get V11; Get V7; Get R13; I32WrapI64; V128Load $(112); F64x2Mul; F64x2Add; Set V11; Set V10
									Get R8; Get R11; I64Const $8; I64Mul; I64Add; I32WrapI64; Get V10; Get V11; F64x2ExtractLane $0, $0; F64x2ReplaceLane $0, $1; Get V11; Get V10; F64x2ExtractLane $0, $1; F64x2ReplaceLane $0, $0; F64x2Add; Get R9; Get R11; I64Const $8; I64Mul; I64Add; I32WrapI64; V128Load $(0); F64x2Mul; V128Store $0, $(0)
									Get R13; I32WrapI64; V128Load $(0); Get V0; Get V8; Get V4; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R13; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(0)
									Get R13; I32WrapI64; V128Load $(16); Get V0; Get V8; Get V5; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R13; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(16)
									Get R13; I32WrapI64; V128Load $(32); Get V0; Get V8; Get V6; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R13; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(32)
									Get R13; I32WrapI64; V128Load $(48); Get V0; Get V8; Get V7; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R13; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(48)
									Get R13; I32WrapI64; V128Load $(64); Get V0; Get V9; Get V4; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R13; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(64)
									Get R13; I32WrapI64; V128Load $(80); Get V0; Get V9; Get V5; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R13; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(80)
									Get R13; I32WrapI64; V128Load $(96); Get V0; Get V9; Get V6; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R13; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(96)
									Get R13; I32WrapI64; V128Load $(112); Get V0; Get V9; Get V7; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R13; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(112)
									Get R11; I64Const $2; I64Add; Set R11
									Get R11; Get R4; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Set R11
							Get R11; I32WrapI64; V128Load $(0); Get V0; Get V4; F64x2Mul; F64x2Sub; Set V3
							Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(0)
							Get R11; I32WrapI64; V128Load $(16); Get V0; Get V5; F64x2Mul; F64x2Sub; Set V3
							Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(16)
							Get R11; I32WrapI64; V128Load $(32); Get V0; Get V6; F64x2Mul; F64x2Sub; Set V3
							Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(32)
							Get R11; I32WrapI64; V128Load $(48); Get V0; Get V7; F64x2Mul; F64x2Sub; Set V3
							Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(48)
						Else
							Get R7; Set R10
							Get R10; I32WrapI64; V128Load $(0); Get R10; I32WrapI64; V128Load $(16); Get R10; I32WrapI64; V128Load $(32); Set V6; Set V5; Set V4
							I64Const $0; Set R11
							Get R11; Get R4; I64LtS; If; Loop
									Get R6; Get R11; I64Const $8; I64Mul; I64Add; Get R2; Get R11; Get R3; I64Mul; I64Const $8; I64Mul; I64Add; Set R13; Set R12
									Get R12; I32WrapI64; F64Load $(0); F64x2Splat; Get R12; I32WrapI64; F64Load $(8); F64x2Splat; Set V8; Set V7
									Get V4; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; Get V4; Get R13; I32WrapI64; V128Load $(64); F64x2Mul; Set V10; Set V9
									Get V9; Get V5; Get R13; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V10; Get V5; Get R13; I32WrapI64; V128Load $(80); F64x2Mul; F64x2Add; Set V10; Set V9
									Get V9; Get V6; Get R13; I32WrapI64; V128Load $(32); F64x2Mul; F64x2Add; Get V10; Get V6; Get R13; I32WrapI64; V128Load $(96); F64x2Mul; F64x2Add; Set V10; Set V9
									Get R8; Get R11; I64Const $8; I64Mul; I64Add; I32WrapI64; Get V9; Get V10; F64x2ExtractLane $0, $0; F64x2ReplaceLane $0, $1; Get V10; Get V9; F64x2ExtractLane $0, $1; F64x2ReplaceLane $0, $0; F64x2Add; Get R9; Get R11; I64Const $8; I64Mul; I64Add; I32WrapI64; V128Load $(0); F64x2Mul; V128Store $0, $(0)
									Get R13; I32WrapI64; V128Load $(0); Get V0; Get V7; Get V4; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R13; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(0)
									Get R13; I32WrapI64; V128Load $(16); Get V0; Get V7; Get V5; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R13; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(16)
									Get R13; I32WrapI64; V128Load $(32); Get V0; Get V7; Get V6; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R13; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(32)
									Get R13; I32WrapI64; V128Load $(64); Get V0; Get V8; Get V4; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R13; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(64)
									Get R13; I32WrapI64; V128Load $(80); Get V0; Get V8; Get V5; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R13; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(80)
									Get R13; I32WrapI64; V128Load $(96); Get V0; Get V8; Get V6; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R13; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(96)
									Get R11; I64Const $2; I64Add; Set R11
									Get R11; Get R4; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Set R11
							Get R11; I32WrapI64; V128Load $(0); Get V0; Get V4; F64x2Mul; F64x2Sub; Set V3
							Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(0)
							Get R11; I32WrapI64; V128Load $(16); Get V0; Get V5; F64x2Mul; F64x2Sub; Set V3
							Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(16)
							Get R11; I32WrapI64; V128Load $(32); Get V0; Get V6; F64x2Mul; F64x2Sub; Set V3
							Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(32)
						End
					Else
						Get R5; I64Const $2; I64GtS; If
							Get R7; Set R10
							Get R10; I32WrapI64; V128Load $(0); Get R10; I32WrapI64; V128Load $(16); Set V5; Set V4
							I64Const $0; Set R11
							Get R11; Get R4; I64LtS; If; Loop
									Get R6; Get R11; I64Const $8; I64Mul; I64Add; Get R2; Get R11; Get R3; I64Mul; I64Const $8; I64Mul; I64Add; Set R13; Set R12
									Get R12; I32WrapI64; F64Load $(0); F64x2Splat; Get R12; I32WrapI64; F64Load $(8); F64x2Splat; Set V7; Set V6
									Get V4; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; Get V4; Get R13; I32WrapI64; V128Load $(32); F64x2Mul; Set V9; Set V8
									Get V8; Get V5; Get R13; I32WrapI64; V128Load $(16); F64x2Mul; F64x2Add; Get V9; Get V5; Get R13; I32WrapI64; V128Load $(48); F64x2Mul; F64x2Add; Set V9; Set V8
									Get R8; Get R11; I64Const $8; I64Mul; I64Add; I32WrapI64; Get V8; Get V9; F64x2ExtractLane $0, $0; F64x2ReplaceLane $0, $1; Get V9; Get V8; F64x2ExtractLane $0, $1; F64x2ReplaceLane $0, $0; F64x2Add; Get R9; Get R11; I64Const $8; I64Mul; I64Add; I32WrapI64; V128Load $(0); F64x2Mul; V128Store $0, $(0)
									Get R13; I32WrapI64; V128Load $(0); Get V0; Get V6; Get V4; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R13; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(0)
									Get R13; I32WrapI64; V128Load $(16); Get V0; Get V6; Get V5; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R13; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(16)
									Get R13; I32WrapI64; V128Load $(32); Get V0; Get V7; Get V4; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R13; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(32)
									Get R13; I32WrapI64; V128Load $(48); Get V0; Get V7; Get V5; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R13; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(48)
									Get R11; I64Const $2; I64Add; Set R11
									Get R11; Get R4; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Set R11
							Get R11; I32WrapI64; V128Load $(0); Get V0; Get V4; F64x2Mul; F64x2Sub; Set V3
							Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(0)
							Get R11; I32WrapI64; V128Load $(16); Get V0; Get V5; F64x2Mul; F64x2Sub; Set V3
							Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(16)
						Else
							Get R7; Set R10
							Get R10; I32WrapI64; V128Load $(0); Set V4
							I64Const $0; Set R11
							Get R11; Get R4; I64LtS; If; Loop
									Get R6; Get R11; I64Const $8; I64Mul; I64Add; Get R2; Get R11; Get R3; I64Mul; I64Const $8; I64Mul; I64Add; Set R13; Set R12
									Get R12; I32WrapI64; F64Load $(0); F64x2Splat; Get R12; I32WrapI64; F64Load $(8); F64x2Splat; Set V6; Set V5
									Get V4; Get R13; I32WrapI64; V128Load $(0); F64x2Mul; Get V4; Get R13; I32WrapI64; V128Load $(32); F64x2Mul; Set V8; Set V7
									Get R8; Get R11; I64Const $8; I64Mul; I64Add; I32WrapI64; Get V7; Get V8; F64x2ExtractLane $0, $0; F64x2ReplaceLane $0, $1; Get V8; Get V7; F64x2ExtractLane $0, $1; F64x2ReplaceLane $0, $0; F64x2Add; Get R9; Get R11; I64Const $8; I64Mul; I64Add; I32WrapI64; V128Load $(0); F64x2Mul; V128Store $0, $(0)
									Get R13; I32WrapI64; V128Load $(0); Get V0; Get V5; Get V4; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R13; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(0)
									Get R13; I32WrapI64; V128Load $(32); Get V0; Get V6; Get V4; F64x2Mul; F64x2Mul; F64x2Sub; Set V3
									Get R13; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(32)
									Get R11; I64Const $2; I64Add; Set R11
									Get R11; Get R4; I64LtS; BrIf $0
							End; End
							Get R0; I32WrapI64; I64Load $(Layer_Weights+Weights_B+0); Set R11
							Get R11; I32WrapI64; V128Load $(0); Get V0; Get V4; F64x2Mul; F64x2Sub; Set V3
							Get R11; I32WrapI64; Get V3; Get V2; Get V3; Get V1; F64x2Mul; V128Or; Set V2; V128Store $0, $(0)
						End
					End
				End
			End
			Get R0; Get R1; I64Eq; If
				Get SP; Get V2; I64x2ExtractLane $0, $0; Get V2; I64x2ExtractLane $0, $1; I64Or; I64Const $62; I64ShrU; I64Const $1; I64And; I64Store ret+24(FP)
				RET
			End
			Get R0; I32WrapI64; I64Load $(Layer_Below+0); Set R0
			Br $0
	End; End
