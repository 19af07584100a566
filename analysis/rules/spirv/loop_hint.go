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
		Summary: "A loop of one block, or one whose first block ends in a `switch`, has a hint about unrolling.",
		Detail: "The translator writes the hint as an `OpLoopMerge`, and for such a loop not just before a branch, so spirv-val " +
			"refuses it. With a `switch`, llc 23 does so too, and the finding is a warning, since some such loops pass. " +
			"`clang -O2` gives the hint to the loop that is left after it unrolls, and `clang -O1` to every loop.",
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
	if !model.Uses(pass, backend.Translator) && !(f.Has(ir.Switch) && model.Uses(pass, backend.LLC23)) {
		return
	}
	for latch := range pass.Instrs(f, ir.Br) {
		hint := unrollHint(pass, latch)
		if hint == "" {
			continue
		}
		for head := range latch.Block().Successors() {
			site, shape := model.At(latch), "is one block"
			conditional := latch.NumOperands() == 3
			switch {
			case head == latch.Block() && conditional:
				site = site.FailsIn(backend.Translator)
			case head.Last().Op() == ir.Switch && !f.Incomplete && analysis.Flow.Of(pass, f).Dominates(head, latch.Block()):
				site, shape = site.FailsIn(backend.None).MayFailIn(backend.LLC23|backend.Translator.If(conditional)), "begins with a switch"
			default:
				continue
			}
			site.Report(pass, "the loop %s %s and has the hint %s: its merge instruction is put in the wrong place", head, shape, hint).
				Fix("Drop the loop's hints", func(e *fixes.Editor) { e.DropAttachments(latch, func(kind string) bool { return kind == "llvm.loop" }) })
			break
		}
	}
}

func unrollHint(pass *analysis.Pass, latch ir.Instr) string {
	hints, attached := latch.Attachment("llvm.loop")
	if !attached {
		return ""
	}
	for _, hint := range pass.Deref(hints.Decode()).Elements {
		if name := pass.Deref(hint).At(0).Text; slices.Contains(unrollHints, name) {
			return name
		}
	}
	return ""
}
