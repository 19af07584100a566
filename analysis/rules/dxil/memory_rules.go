package dxil

import "github.com/llegal/llegal/analysis"

func memoryRules() []*analysis.Analyzer {
	return []*analysis.Analyzer{
		missingGEP, nestedArray, gepShape, accessType, pointerMerge, globalLinkage,
		vectorData, memcpy, memset, lifetimeMarker, atomicOp,
	}
}
