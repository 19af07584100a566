package model

import (
	"maps"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/callgraph"
	"github.com/llegal/llegal/ir"
)

// StageAttr marks a shader's entry point.
const StageAttr = `"hlsl.shader"`

// IsKernel reports whether a function is an entry point of OpenCL.
func IsKernel(g *ir.Global) bool { return g.ResultAttrs().Convention() == "spir_kernel" }

// IsEntry reports whether a global is an entry point.
func IsEntry(pass *analysis.Pass, g *ir.Global) bool {
	if !g.IsFunction() || g.Broken || g.IsIntrinsic() {
		return false
	} else if IsKernel(g) || pass.Target.Family != target.Shader {
		return IsKernel(g)
	}
	_, staged := pass.Attr(g.Attrs(), StageAttr)
	return staged
}

var hasEntry = &analysis.ModuleFact[bool]{
	Compute: func(pass *analysis.Pass) bool {
		return slices.ContainsFunc(pass.Module().Functions(), func(f *ir.Function) bool { return IsEntry(pass, f.Global) })
	},
	Equal: func(a, b bool) bool { return a == b },
}

// ReachedByEntries is the set of functions that an entry point calls, directly or not, and the entry points.
var ReachedByEntries = &analysis.ModuleFact[map[string]bool]{
	Compute: func(pass *analysis.Pass) map[string]bool {
		var entries []string
		for _, f := range pass.Module().Functions() {
			if IsEntry(pass, f.Global) {
				entries = append(entries, f.Name)
			}
		}
		return callgraph.Of(pass).Reachable(entries...)
	},
	Equal: maps.Equal[map[string]bool, map[string]bool],
}
