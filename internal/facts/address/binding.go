package address

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// CanRebind reports whether a call that binds a resource can be made again anywhere. A copy of a faulty one would repeat
// its error.
func CanRebind(pass *analysis.Pass, binding ir.Instr) bool {
	for v := range binding.Operands() {
		if v.Local().Valid() {
			return false
		}
	}
	return !pass.Faulty(binding)
}
