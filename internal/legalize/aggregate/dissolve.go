package aggregate

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/facts/web"
	"github.com/llegal/llegal/ir"
)

// SplitsAway reports whether the fix of [OfferSplit] would leave none of an instruction's aggregates whole.
func SplitsAway(pass *analysis.Pass, in ir.Instr) bool {
	w := splittable.Of(pass, in.Function())[in]
	return w != nil && !staysWhole.Of(pass, in.Function())[w]
}

var staysWhole = &analysis.Fact[map[*web.Web]bool]{Compute: func(pass *analysis.Pass, f *ir.Function) map[*web.Web]bool {
	stays := map[*web.Web]bool{}
	for in, w := range splittable.Of(pass, f) {
		stays[w] = stays[w] || !dissolves(in)
		for v := range in.Operands() {
			stays[w] = stays[w] || v.Type().IsAggregate() && v.Local().IsParam()
		}
	}
	return stays
}}
