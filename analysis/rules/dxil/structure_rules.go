package dxil

import "github.com/llegal/llegal/analysis"

func structureRules() []*analysis.Analyzer {
	return []*analysis.Analyzer{}
}
