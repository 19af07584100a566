// Package memory holds the rules about pointers and loads: addrspace/*, opt/* and spirv/pointee-mismatch.
package memory

import "github.com/llegal/llegal/analysis"

// Rules lists the family.
func Rules() []*analysis.Analyzer {
	return []*analysis.Analyzer{intRoundtrip, privateSelect, adjacentLoads, pointeeMismatch}
}

// These fixes follow those that legalize. Casts come last, because every other rewrite may change a pointee.
const (
	stepRewrite = 50 + iota
	stepCast
)

// OpenCL's address spaces.
const (
	privateSpace = 0
	globalSpace  = 1
	localSpace   = 3
	genericSpace = 4
)

// withinGeneric reports whether pointers into a space can be cast to and from generic ones.
func withinGeneric(space int) bool {
	return space == privateSpace || space == globalSpace || space == localSpace
}
