package verify

import (
	"iter"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/ir"
)

var useListOrder = &analysis.Analyzer{
	ID:       "verify/use-list-order",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A `uselistorder` that does not have one index for each use of its value.",
		Detail:  "It goes stale when a use is added or removed. Deleting the line changes nothing but the order in memory.",
		Example: "define i32 @f(i32 %x) {\n  ret i32 %x\n  uselistorder i32 %x, { 1, 0 }\n}\n",
	},
	Chunk: func(pass *analysis.Pass, c *ir.Chunk) {
		for _, order := range c.UseListOrders() {
			if !pass.Partial() {
				checkUseListOrder(pass, order).report(pass)
			}
		}
	},
}

// maxSurplusUses keeps the counting in proportion to the length of the line.
const maxSurplusUses = 256

func checkUseListOrder(pass *analysis.Pass, order ir.UseListOrder) *fault {
	var uses iter.Seq[ir.Operand]
	switch v := order.Value; {
	case order.Block.Valid():
		return checkBlockName(pass, v, order.Block)
	case v.Local().Valid() && !v.Local().Function().Incomplete && !v.Block().Valid():
		uses = v.Local().Uses()
	case pass.GlobalOf(v) != nil:
		uses = slices.Values(pass.Module().GlobalUses(v.Name()))
	default:
		return nil
	}
	// Equal constants are one user, and within a function LLVM has not seen the later ones yet.
	count, exact := 0, order.Value.Local().Valid() || order.Span.Chunk.FunctionAt(order.Span.Start) == nil
	seen := 0
	for use := range uses {
		seen++
		if seen > order.Count+maxSurplusUses {
			return nil
		} else if !use.InMetadata() || use.User().IsConstant() {
			count, exact = count+1, exact && !use.User().IsConstant()
		}
	}
	if count < order.Count || exact && count > order.Count {
		return faultf(order.Span, "this order has %d indices, but %s has %s", order.Count, order.Value, printable.Plural(count, "use"))
	}
	return nil
}
