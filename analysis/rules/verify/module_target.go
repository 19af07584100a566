package verify

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// The verifier sees the triple and the data layout that a module states. llc fills in those that it lacks, and llvm-as
// does not, so text that either accepts is valid.

type statedTarget struct{ triple, layout string }

var stated = &analysis.ModuleFact[statedTarget]{
	Compute: func(pass *analysis.Pass) statedTarget {
		return statedTarget{pass.Module().Triple(), pass.Module().DataLayout()}
	},
	Equal: func(a, b statedTarget) bool { return a == b },
}

var builtInLayout = ir.NewLayout("")

// suitsLayout reports whether a condition holds under a data layout with which the module may be read.
func suitsLayout(pass *analysis.Pass, holds func(*ir.Layout) bool) bool {
	return pass.Partial() || stated.Of(pass).layout == "" && holds(builtInLayout) || holds(pass.Layout)
}
