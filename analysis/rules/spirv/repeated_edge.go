package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/legalize/restructure"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var repeatedEdge = &analysis.Analyzer{
	ID:       "spirv/repeated-edge",
	Severity: analysis.Error,
	Applies:  inKernels,
	Step:     phase.Restructure,
	Doc: analysis.Doc{
		Summary: "Several edges from one block lead to a `phi`.",
		Detail:  "The translator writes an entry for each edge, and spirv-val wants one for each block. llc merges them.",
		Fix:     "Safe: lead the edges through one new block.",
		Example: translatorTriple + `
define spir_func i32 @days(i32 %month) {
entry:
  switch i32 %month, label %long [ i32 4, label %join i32 6, label %join ]
long:
  br label %join
join:
  %n = phi i32 [ 30, %entry ], [ 30, %entry ], [ 31, %long ]
  ret i32 %n
}
`,
	},
	Function: checkRepeatedEdges,
}

func checkRepeatedEdges(pass *analysis.Pass, f *ir.Function) {
	if !model.Uses(pass, backend.Translator) {
		return
	}
	for phi := range pass.Instrs(f, ir.Phi) {
		if phi != phi.Block().First() { // the others have the same edges
			continue
		}
		edges := map[ir.Block]int{}
		for _, label := range phi.Incoming() {
			from := label.Block()
			edges[from]++
			if !from.Valid() || edges[from] != 2 {
				continue
			}
			d := model.At(phi).FailsIn(backend.Translator).Report(pass, "%s names %s more than once: a SPIR-V phi has one entry for each block", phi, from)
			if last := from.Last(); (last.Op() == ir.Switch || last.Op() == ir.Br) && !pass.Faulty(last) {
				d.Fix("Lead those edges through one new block", func(e *fixes.Editor) { restructure.MergeEdges(e, from, phi.Block()) })
			}
			verdict.Advise(d, "lead those edges through one new block")
		}
	}
}
