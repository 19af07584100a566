package final

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
)

// CheckCBufferBounds is the part of dxil/out-of-bounds about operations.
var CheckCBufferBounds = eachOperation(checkCBufferBounds)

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
