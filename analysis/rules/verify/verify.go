// Package verify reports what LLVM would refuse in text that parses.
//
// Text is valid if any LLVM from 3.7 to 22 accepts it, so a check that only some versions make is limited to the
// buffers that no other version can read. The rules run in the order listed, and each passes over the instructions in
// which an earlier one found an error.
package verify

import "github.com/llegal/llegal/analysis"

// Rules lists the family.
func Rules() []*analysis.Analyzer {
	return []*analysis.Analyzer{
		duplicateName, numbering, undefinedName,
		constant, operation, cast, gep, memoryAccess, atomic, call, branch,
		operandType, pointee,
		terminator, phi, dominance,
	}
}
