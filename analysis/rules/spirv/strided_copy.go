package spirv

import (
	"fmt"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

const asyncCopy = "async_work_group_copy"

// offerStridedCopy names the overload that takes one more size_t, which is mangled "m", before the event.
func offerStridedCopy(pass *analysis.Pass, d *analysis.Diagnostic, g *ir.Global) {
	const strided, event = "async_work_group_strided_copy", "9ocl_event"
	params, isOpenCL := strings.CutPrefix(g.Name, fmt.Sprint("_Z", len(asyncCopy), asyncCopy))
	params, takesEvent := strings.CutSuffix(params, event)
	name := fmt.Sprint("_Z", len(strided), strided, params, "m", event)
	if !isOpenCL || !takesEvent || model.UsedNames.Of(pass)[g.Name] {
		return
	}
	d.Fix("Call "+strided+" with a stride of 1", func(e *fixes.Editor) {
		types := g.ValueType.Fields()
		e.Declare(name, fmt.Sprintf("declare spir_func %s @%s(%s, %s, i64, i64, %s) convergent",
			g.ValueType.Result(), ir.QuoteName(name), types[0], types[1], types[3]))
		for _, use := range pass.Module().GlobalUses(g.Name) {
			if call := use.User(); call.Callee() == use && call.CallType() == g.ValueType {
				e.ReplaceText(use.Span(), "@$V", ir.QuoteName(name))
				e.ReplaceText(call.Arg(2).Span(), "$V, i64 1", call.Arg(2))
			}
		}
	})
}
