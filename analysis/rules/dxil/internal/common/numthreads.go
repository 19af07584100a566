package common

import (
	"fmt"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/ir"
)

var NumThreads = &analysis.Analyzer{
	ID:       "dxil/numthreads",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL, target.DXC),
	Doc: analysis.Doc{
		Summary: "An entry's thread group size is missing or too large.",
		Detail: "A compute, mesh or amplification entry needs `\"hlsl.numthreads\"=\"X,Y,Z\"`, with no 0. In final DXIL the size " +
			"is a node among the entry's properties, and node entries have one too.\n\n" +
			"| Stage | Most threads | Largest Z |\n|---|---|---|\n| compute, node | 1024 | 64 |\n| mesh, amplification | 128 | 128 |",
		Example: `target triple = "dxil-pc-shadermodel6.0-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="64,32,1" {
  ret void
}
`,
	},
	Module: checkNumthreads,
}

type groupLimit struct{ threads, z uint32 }

var groupLimits = map[string]groupLimit{"compute": {1024, 64}, "node": {1024, 64}, "mesh": {128, 128}, "amplification": {128, 128}}

func checkNumthreads(pass *analysis.Pass) {
	nodes := shader.NewNodeReporter(pass)
	for _, entry := range shader.Entries.Of(pass) {
		limit, hasGroups := groupLimits[entry.Stage]
		switch record := entry.Record; {
		case !hasGroups:
		case record == nil:
			checkNumthreadsAttr(pass, entry, limit)
		case record.TagsBroken:
		case !record.ThreadsNode.Span.Valid():
			pass.Report(record.Span, "the %s entry %s has no thread group size among its properties: the validator requires one", entry.Stage, entry)
		default:
			if fault := limit.fault(record.Threads); fault != "" {
				nodes.Once(record.ThreadsNode.Span, fmt.Sprintf("the thread group of the %s entry %s %s", entry.Stage, entry, fault))
			}
		}
	}
}

func checkNumthreadsAttr(pass *analysis.Pass, entry shader.Entry, limit groupLimit) {
	attr, found := pass.Attr(entry.Attrs(), `"hlsl.numthreads"`)
	if !found {
		if entry.Stage != "node" && allGroupsDefined(pass, entry.Attrs()) {
			pass.Report(entry.HeaderSpan(), `the %s entry %s has no "hlsl.numthreads": the validator requires a thread group size`, entry.Stage, entry)
		}
		return
	}
	fault := `is not three numbers, as in "8,8,1": the back end cannot read it`
	if size, ok := shader.ThreeNumbers(attr.Value()); ok {
		fault = limit.fault(size)
	}
	if fault != "" {
		pass.Report(entry.HeaderSpan(), "the thread group of the %s entry %s %s", entry.Stage, entry, fault).See(attr.Span(), "its size is set here")
	}
}

// allGroupsDefined reports whether no attribute can be hidden in a group that a fragment leaves out.
func allGroupsDefined(pass *analysis.Pass, attrs ir.Attrs) bool {
	for attr := range attrs.All() {
		if id, isGroup := attr.Group(); isGroup && pass.Partial() {
			if _, defined := pass.AttrGroup(id); !defined {
				return false
			}
		}
	}
	return true
}

func (limit groupLimit) fault(size [3]uint32) string {
	x, y, z := size[0], size[1], size[2]
	switch {
	case min(x, y, z) == 0:
		return fmt.Sprintf("is %d x %d x %d: the validator requires at least 1 in each dimension", x, y, z)
	case max(x, y, z) > limit.threads || x*y*z > limit.threads:
		return fmt.Sprintf("is %d x %d x %d: the validator allows at most %d threads", x, y, z, limit.threads)
	case z > limit.z:
		return fmt.Sprintf("is %d x %d x %d: the validator allows at most %d in Z", x, y, z, limit.z)
	}
	return ""
}
