package shader

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/ir"
)

// MinimumPrecision says that half and i16 stand for at least 16 bits, and so have no bits to cast. That is the back end's
// reading of any module that does not set the flag dx.nativelowprec.
var MinimumPrecision = &analysis.ModuleFact[bool]{
	Compute: func(pass *analysis.Pass) bool {
		if pass.Target.Family != target.DXIL || pass.Partial() {
			return false
		}
		for _, named := range pass.NamedMetadata("llvm.module.flags") {
			for _, element := range named.Decode().Elements {
				flag := pass.Deref(element)
				if name := flag.At(1); name.Kind == ir.MetadataString && name.Text == "dx.nativelowprec" {
					return flag.At(2).Value.IsZero()
				}
			}
		}
		return true
	},
	Equal: func(a, b bool) bool { return a == b },
}
