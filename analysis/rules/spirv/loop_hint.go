package spirv

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var loopHint = &analysis.Analyzer{
	ID:       "spirv/loop-hint",
	Severity: analysis.Error,
	Applies:  inKernels,
	Doc: analysis.Doc{
		Summary: "A loop of one block has a hint about unrolling.",
		Detail: "The translator writes the hint as an `OpLoopMerge`, and for such a loop not just before the branch, so spirv-val " +
			"refuses it. `clang -O2` gives the hint to the loop that is left after it unrolls.",
		Fix: "Safe: drop the branch's `!llvm.loop`.",
		Example: translatorTriple + `
define spir_func void @count(ptr addrspace(1) %out, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 %i, ptr addrspace(1) %out
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %done, !llvm.loop !0
done:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
`,
	},
	Function: checkLoopHints,
}

var unrollHints = []string{"llvm.loop.unroll.disable", "llvm.loop.unroll.enable", "llvm.loop.unroll.full", "llvm.loop.unroll.count"}

func checkLoopHints(pass *analysis.Pass, f *ir.Function) {
	if !model.Uses(pass, backend.Translator) {
		return
	}
	for latch := range pass.Instrs(f, ir.Br) {
		if latch.NumOperands() != 3 || latch.Operand(1).Block() != latch.Block() && latch.Operand(2).Block() != latch.Block() {
			continue
		}
		hints, attached := latch.Attachment("llvm.loop")
		if !attached {
			continue
		}
		for _, hint := range pass.Deref(hints.Decode()).Elements {
			if name := pass.Deref(hint).At(0).Text; slices.Contains(unrollHints, name) {
				model.At(latch).FailsIn(backend.Translator).
					Report(pass, "the loop %s is one block and has the hint %s: its merge instruction is put in the wrong place", latch.Block(), name).
					Fix("Drop the loop's hints", func(e *fixes.Editor) { e.DropAttachments(latch, func(kind string) bool { return kind == "llvm.loop" }) })
				break
			}
		}
	}
}
