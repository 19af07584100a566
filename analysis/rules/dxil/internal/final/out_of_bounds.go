package final

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/ir"
)

var OutOfBounds = &analysis.Analyzer{
	ID:       "dxil/out-of-bounds",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Doc: analysis.Doc{
		Summary: "A literal index lies outside its array or constant buffer.",
		Detail: "The result of a GEP whose indices are all literals must lie inside what its base points to. A literal row of " +
			"`cbufferLoadLegacy`, which is 16 bytes, or a literal offset of `cbufferLoad`, must start inside the " +
			"buffer's declared size. " +
			"Index -1 is only a warning, because the validator misses it.",
		Example: pixelExample(`define void @main() {
  %taps = alloca [4 x float], align 4
  %past = getelementptr [4 x float], [4 x float]* %taps, i32 0, i32 4
  ret void
}
`),
	},
	Function: inFinalFunction(checkOutOfBounds),
}

func checkOutOfBounds(pass *analysis.Pass, f *ir.Function) {
	for gep := range pass.Instrs(f, ir.GetElementPtr) {
		offset, literal := address.ConstantOffset(pass.Layout, gep)
		if !literal || slices.ContainsFunc(gep.Indices(), func(index ir.Operand) bool { return index.Kind() != ir.IntLiteral }) {
			continue
		}
		whole, sized := pass.Layout.Size(gep.StatedType())
		part, alsoSized := pass.Layout.Size(gep.IndexedType())
		if !sized || !alsoSized || offset >= 0 && uint64(offset)+part <= whole {
			continue
		}
		d := pass.Report(gep.Span(), "%s is at byte %d of %s, which has %d bytes: DXIL allows no access outside it", gep, offset, gep.StatedType(), whole)
		if offset < 0 && uint64(-offset) <= part {
			d.As(analysis.Warning) // its end wraps to 0, so the validator lets it pass, and DXC does emit it
		}
	}
	eachOperation(checkCBufferBounds)(pass, f)
}

func checkCBufferBounds(pass *analysis.Pass, module *dxilmodule.Module, call dxilmodule.Call) {
	if !strings.HasPrefix(call.Operation.Name, "CBufferLoad") {
		return
	}
	offset, literal := call.Arg(2).Int()
	if call.Operation.Name == "CBufferLoadLegacy" {
		offset *= 16
	}
	if buffer, _ := suitableResource(module, call); literal && buffer.Size > 0 && offset >= int64(buffer.Size) {
		d := pass.Report(call.Span(), "%s reads at byte %d of a constant buffer of %d bytes: the validator refuses the call", call.Operation.Name, offset, buffer.Size)
		if buffer.Record != nil {
			d.See(buffer.Record.Span, "the buffer's record is here")
		}
	}
}
