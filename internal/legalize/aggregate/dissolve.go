package aggregate

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/facts/web"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// SplitsAway reports whether the fix of [OfferSplit] would leave none of an instruction's aggregates whole.
func SplitsAway(pass *analysis.Pass, in ir.Instr) bool {
	left, splits := remainsOf(pass, in)
	return splits && left == remains{}
}

// Shrinks reports whether that fix would leave whole only what intrinsics return.
func Shrinks(pass *analysis.Pass, in ir.Instr) bool {
	left, splits := remainsOf(pass, in)
	return splits && !left.other
}

// PassedThrough names a function that takes or returns one of an instruction's aggregates, or is "".
func PassedThrough(pass *analysis.Pass, in ir.Instr) string {
	left, _ := remainsOf(pass, in)
	return left.function
}

// The remains of a web are what stays whole when it is split.
type remains struct {
	intrinsicResult, other bool
	function               string
}

func remainsOf(pass *analysis.Pass, in ir.Instr) (left remains, splits bool) {
	w := splittable.Of(pass, in.Function())[in]
	return staysWhole.Of(pass, in.Function())[w], w != nil
}

var staysWhole = &analysis.Fact[map[*web.Web]remains]{Compute: func(pass *analysis.Pass, f *ir.Function) map[*web.Web]remains {
	stays := map[*web.Web]remains{}
	for in := range f.Instrs() {
		w := splittable.Of(pass, f)[in]
		if w == nil {
			continue
		}
		left, takes, crossesHeader := stays[w], false, in.Op() == ir.Ret
		for v := range in.Operands() {
			takes = takes || v.Type().IsAggregate()
			crossesHeader = crossesHeader || v.Type().IsAggregate() && v.Local().IsParam()
		}
		switch {
		case crossesHeader:
			left.other, left.function = true, f.Name
		case dissolves(in):
		case !takes && intrinsic.Lookup(in.CalleeName()) != nil || in.Op() == ir.CmpXchg:
			left.intrinsicResult = true
		case pass.GlobalOf(in.Callee()).IsFunction():
			left.other, left.function = true, in.CalleeName()
		default:
			left.other = true
		}
		stays[w] = left
	}
	return stays
}}
