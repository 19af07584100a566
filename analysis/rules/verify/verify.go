// Package verify reports what LLVM would refuse in text that parses.
//
// With no release named, text is valid if any LLVM from 3.7 to 23 accepts it, so a check that only some versions make
// is limited to the buffers that no other version can read. With one, package reading judges it. The rules run in the
// order listed, and each passes over the instructions in which an earlier one found an error.
package verify

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// Rules lists the family.
func Rules() []*analysis.Analyzer {
	return append([]*analysis.Analyzer{
		duplicateName, numbering, undefinedName,
		constant, operation, cast, gep, memoryAccess, atomic, call, intrinsicUse, unknownIntrinsic, inlineAsm, branch,
		operandType, pointee, specialType, operandBundle, statepoint,
		terminator, phi, dominance, exceptionHandling, funclet, convergence, mustTail, blockAddress, useListOrder,
		attributeUse, attributeValue, specialArgument, callingConvention,
		linkage, globalType, alias, specialGlobal, recursiveType, dataLayout,
	}, metadataRules()...)
}

// eachGlobal makes a rule's function of a check on single globals.
func eachGlobal(check func(*analysis.Pass, *ir.Global) *fault) func(*analysis.Pass, *ir.Global) {
	return func(pass *analysis.Pass, g *ir.Global) { check(pass, g).report(pass) }
}
