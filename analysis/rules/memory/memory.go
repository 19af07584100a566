// Package memory holds the rules about pointers and loads: addrspace/*, opt/* and spirv/pointee-mismatch.
package memory

import "github.com/llegal/llegal/analysis"

// Rules lists the family.
func Rules() []*analysis.Analyzer {
	return []*analysis.Analyzer{intRoundtrip, privateSelect, adjacentLoads, pointeeMismatch}
}
