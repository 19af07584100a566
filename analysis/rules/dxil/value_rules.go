package dxil

import "github.com/llegal/llegal/analysis"

func valueRules() []*analysis.Analyzer {
	return []*analysis.Analyzer{
		vectorOp, dynamicVectorIndex, i64VectorIndex,
		i8Value, integerWidth, freezeInstr, undefOperand, fnegInstr, switchDefault,
		expandedIntrinsic, intrinsicOverload, unsupportedIntrinsic, intrinsicStage,
	}
}
