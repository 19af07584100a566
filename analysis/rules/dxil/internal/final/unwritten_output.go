package final

import (
	"fmt"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/ir"
)

var UnwrittenOutput = &analysis.Analyzer{
	ID:       "dxil/unwritten-output",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Doc: analysis.Doc{
		Summary: "A system-value output has a component that is never stored.",
		Detail: "The pipeline reads every component of an output such as `SV_Position`, so the entry needs a store for each; " +
			"whether it runs on every path is not checked. Arbitrary semantics and `SV_Target` may be left unwritten. In " +
			"a hull shader it is the patch constants that must be stored, by the patch-constant function.",
		Example: shaderExample("vs", `define void @main() {
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float 0.0)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float 0.0)
  ret void
}

declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float)
`, `!2 = !{void ()* @main, !"main", !{null, !{!3}, null}, null, null}
!3 = !{i32 0, !"SV_Position", i8 9, i8 3, !{i32 0}, i8 4, i32 1, i8 4, i32 0, i8 0, null}
`),
	},
	Module: inFinalModule(checkUnwrittenOutput),
}

func checkUnwrittenOutput(r *shader.NodeReporter, module *dxilmodule.Module) {
	for _, entry := range module.Entries {
		signature, writer := dxilmodule.Output, entry.Function
		if entry.Stage == dxilmodule.Hull {
			signature, writer = dxilmodule.PatchConstant, entry.Tessellation.PatchConstantFunction
		}
		for _, element := range entry.Signatures[signature].Items {
			if !element.IsSystemValue() || element.Role == dxilmodule.RenderTarget || element.Columns > rowWidth {
				continue
			}
			f := r.Module().Function(writer)
			if f == nil || writtenColumns.Of(r.Pass, f) == nil {
				break
			}
			written, all := writtenColumns.Of(r.Pass, f)[outputID{signature, element.ID}], uint64(1)<<element.Columns-1
			if missing := all &^ written; missing != 0 {
				r.Once(element.Span, fmt.Sprintf("%s never stores %s.%s: the validator needs every component of a system value written",
					f, semanticOf(element), dxilmodule.ComponentMask(missing)))
			} else if written != all {
				r.Once(element.Span, fmt.Sprintf("%s stores column %d of %s, which has %d: the validator needs exactly its components written",
					f, element.Columns, semanticOf(element), element.Columns))
			}
		}
	}
}

type outputID struct {
	signature dxilmodule.Signature
	element   uint32
}

// writtenColumns has a mask of the stored columns of each output. It is nil if a store has a fault of its own.
var writtenColumns = &analysis.Fact[map[outputID]uint64]{Compute: func(pass *analysis.Pass, f *ir.Function) map[outputID]uint64 {
	calls, sound := soundOperations(pass, f)
	if !sound {
		return nil
	}
	module, written := dxilmodule.Of(pass), map[outputID]uint64{}
	for _, call := range calls {
		signature, accesses := call.Operation.Signature()
		if !accesses || !strings.HasPrefix(call.Operation.Name, "Store") {
			continue
		}
		element := module.ElementOf(call.Call)
		if element == nil || placeFault(call.Call, element) != "" {
			return nil
		}
		_, _, column := call.Place()
		n, _ := column.Uint()
		written[outputID{signature, element.ID}] |= 1 << n
	}
	return written
}}
