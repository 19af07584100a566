package final

import (
	"fmt"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/ir"
)

func limitFault(call dxilmodule.Call, param string, count uint64) string {
	if n, _ := call.Named(param).Uint(); n >= count {
		return fmt.Sprintf("%s of %s is %s, outside 0 to %d", param, call.Operation.Name, call.Named(param), count-1)
	}
	return ""
}

// isUnknownValue reports whether v is a name that is undefined, or defined by an instruction with an error.
func isUnknownValue(pass *analysis.Pass, v ir.Operand) bool {
	return v.Kind() == ir.LocalRef && (!v.Local().Valid() || v.Def().Valid() && pass.Faulty(v.Def()))
}
