package verify

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/facts/reading"
	"github.com/llegal/llegal/ir"
)

// firstWithRecord spells the first function that has a debug record, or "".
var firstWithRecord = &analysis.ModuleFact[string]{
	Compute: func(pass *analysis.Pass) string {
		for _, f := range pass.Module().Functions() {
			if f.Has(ir.DebugRecord) {
				return f.String()
			}
		}
		return ""
	},
	Equal: func(a, b string) bool { return a == b },
}

// checkDebugForm reports the first such call of each block. For a release without records, those are what is wrong.
func checkDebugForm(c intrinsicCall) *fault {
	other := firstWithRecord.Of(c.pass)
	if other == "" || !reading.Allows(c.pass, "#dbg_value") {
		return nil
	}
	for before := c.Prev(); before.Valid(); before = before.Prev() {
		if slices.Contains([]string{"dbg.declare", "dbg.value", "dbg.assign"}, intrinsicOf(before)) {
			return nil
		}
	}
	return c.bad("cannot be called, because %s has a #dbg_ record, and a module has only one of the two forms", other)
}
