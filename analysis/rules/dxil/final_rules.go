package dxil

import "github.com/llegal/llegal/analysis"

func finalRules() []*analysis.Analyzer {
	return []*analysis.Analyzer{}
}
