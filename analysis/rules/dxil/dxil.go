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

// The steps of fix-all. A fix may expose findings of a later step; only a pointer merge exposes an earlier one.
const (
	stepIntrinsics = iota + 1
	stepVectors
	stepShape
	stepScalars
	stepAccess
)
