package dxil

import "github.com/llegal/llegal/analysis"

func memoryRules() []*analysis.Analyzer {
	return []*analysis.Analyzer{missingGEP}
}
