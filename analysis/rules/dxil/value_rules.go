package dxil

import "github.com/llegal/llegal/analysis"

func valueRules() []*analysis.Analyzer {
	return []*analysis.Analyzer{}
}
