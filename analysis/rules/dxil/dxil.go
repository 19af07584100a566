// Package dxil holds the rules for the input of LLVM's DirectX back end, and for the final DXIL that DXC prints.
package dxil

import (
	"slices"

	"github.com/llegal/llegal/analysis"
)

// Rules lists the family.
func Rules() []*analysis.Analyzer {
	return slices.Concat(memoryRules(), valueRules(), structureRules(), finalRules())
}
