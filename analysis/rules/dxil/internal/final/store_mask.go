package final

import (
	"math/bits"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var StoreMask = &analysis.Analyzer{
	ID:       "dxil/store-mask",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Step:     phase.Expand,
	Doc: analysis.Doc{
		Summary: "The mask of a store does not fit its resource or its values.",
		Detail: "A mask has a bit for each of the four values. It must start at x and have no gap, so it is 1, 3, 7 or 15, " +
			"and always 15 for a texture or a typed buffer. The values in the mask must be defined, and the others " +
			"`undef`.",
		Fix: "Safe: if the mask is legal, values outside it become `undef`.",
		Example: shaderExample("ps", `%dx.types.Handle = type { i8* }
%RWByteAddressBuffer = type { i32 }

define void @main() {
  %out = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %out, i32 0, i32 undef, i32 1, i32 2, i32 0, i32 0, i8 3)
  ret void
}

declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1)
declare void @dx.op.bufferStore.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i8)
`, `!2 = !{void ()* @main, !"main", null, !{null, !{!3}, null, null}, !{i32 0, i64 16}}
!3 = !{i32 0, %RWByteAddressBuffer* undef, !"out", i32 0, i32 0, i32 1, i32 11, i1 false, i1 false, i1 false, null}
`),
	},
	Function: eachOperation(checkStoreMask),
}

const allComponents = 15

func checkStoreMask(pass *analysis.Pass, module *dxilmodule.Module, call dxilmodule.Call) {
	name := call.Operation.Name
	if name != "BufferStore" && name != "RawBufferStore" && name != "TextureStore" {
		return
	}
	mask, literal := call.Named("mask").Uint()
	handle, _ := suitableResource(module, call)
	values, count := argumentRun(call, "value"), bits.Len64(mask)
	switch {
	case !literal:
	case mask == 0 || mask > allComponents || mask&(mask+1) != 0:
		pass.Report(call.Span(), "the mask of %s is %d, but must be 1 (x), 3 (xy), 7 (xyz) or 15 (xyzw)", name, mask)
	case mask != allComponents && (name == "TextureStore" || handle.Kind == dxilmodule.TypedBuffer || handle.Kind == dxilmodule.TBuffer):
		pass.Report(call.Span(), "the mask of %s is %d, but a store to a texture or a typed buffer must write all four components", name, mask)
	case slices.ContainsFunc(values[:count], ir.Operand.IsUndefined):
		pass.Report(call.Span(), "the mask of %s is %d (%s), but value %d is undef: the validator refuses to store it",
			name, mask, dxilmodule.ComponentMask(mask), slices.IndexFunc(values, ir.Operand.IsUndefined))
	case slices.ContainsFunc(values[count:], func(value ir.Operand) bool { return !value.IsUndefined() }):
		pass.Report(call.Span(), "the mask of %s is %d (%s), so the validator needs undef for the other values", name, mask, dxilmodule.ComponentMask(mask)).
			Fix("Replace the values outside the mask with undef", makeUndef(values[count:]...))
	}
}
