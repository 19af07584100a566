package dxil

import "github.com/llegal/llegal/analysis"

func structureRules() []*analysis.Analyzer {
	return []*analysis.Analyzer{
		instruction, unsupportedType, recursion, indirectCall, irreducibleLoop, loopHint,
		entryPoint, numthreads, wavesize, groupsharedSize,
		bindingOverlap, counterDirection, ambiguousResource,
	}
}
