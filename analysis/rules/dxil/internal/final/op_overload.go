package final

import (
	"fmt"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
)

var OpOverload = &analysis.Analyzer{
	ID:       "dxil/op-overload",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Doc: analysis.Doc{
		Summary: "An operation is called for a type that it does not have.",
		Detail: "The suffix of a `dx.op.*` function chooses the type that the operation works on, and each operation has only " +
			"some: there is no `Sin` for `double`. Hover over the opcode to see them.",
		Example: pixelExample(`define void @main() {
  %y = call double @dx.op.unary.f64(i32 13, double 1.0)
  ret void
}

declare double @dx.op.unary.f64(i32, double)
`),
	},
	Function: reportOpFault(badOverload),
}

func overloadFault(o dxilmodule.Overload) string {
	i := o.Illegal()
	if i < 0 {
		return ""
	}
	return fmt.Sprintf("%s (opcode %d) has no overload for %s, only for %s: the validator refuses the call",
		o.Name, o.Code, printable.Short(o.Suffixes[i], maxQuoted), strings.Join(o.Overloads[i], ", "))
}
