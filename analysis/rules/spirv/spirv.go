// Package spirv holds the rules for the input of LLVM's SPIR-V back end.
package spirv

import "github.com/llegal/llegal/analysis"

// Rules lists the family.
func Rules() []*analysis.Analyzer {
	return []*analysis.Analyzer{}
}
