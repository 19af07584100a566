package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/legalize/respace"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var lateAlloca = &analysis.Analyzer{
	ID:       "spirv/late-alloca",
	Severity: analysis.Error,
	Applies:  inKernels,
	Step:     phase.Address,
	Doc: analysis.Doc{
		Summary: "An `alloca` is outside the entry block.",
		Detail:  "The translator leaves the variable in its block, and spirv-val refuses that. llc moves it.",
		Fix: "Move it to the entry block. That is safe unless the function has a loop and the address is used for more than " +
			"accesses, since each turn has memory of its own.",
		Example: translatorTriple + `
define spir_func i32 @stage(i32 %v) {
entry:
  br label %body
body:
  %slot = alloca i32
  store i32 %v, ptr %slot
  %r = load i32, ptr %slot
  ret i32 %r
}
`,
	},
	Function: checkLateAllocas,
}

func checkLateAllocas(pass *analysis.Pass, f *ir.Function) {
	if !model.Uses(pass, backend.Translator) || f.Headless {
		return
	}
	for alloca := range pass.Instrs(f, ir.Alloca) {
		if alloca.Block().Index() == 0 || isArrayAlloca(alloca) {
			continue
		}
		fix := fixes.Fix{Title: "Move it to the entry block", Apply: func(e *fixes.Editor) {
			name := alloca.Local().Name()
			if _, numbered := alloca.Local().Number(); numbered || name == "" {
				name = "slot"
			}
			moved := e.Before(f.Block(0).First()).Emit(name, alloca.Type(), "$V", alloca.BodySpan())
			e.ReplaceInstr(alloca, moved)
		}}
		if len(analysis.Flow.Of(pass, f).RetreatingEdges()) > 0 && outlivesIteration(pass, alloca) {
			fix.Title, fix.Unsafe = fix.Title+" (the turns of a loop then share it)", true
		}
		model.At(alloca).FailsIn(backend.Translator).
			Report(pass, "%s is allocated in %s: a SPIR-V variable belongs in the function's first block", alloca, alloca.Block()).
			Offer(fix)
	}
}

// outlivesIteration reports whether the address of one turn's memory may be held until another turn's is allocated.
func outlivesIteration(pass *analysis.Pass, alloca ir.Instr) bool {
	var uses []ir.Operand
	for use := range alloca.Uses() {
		if !intrinsic.IsLifetimeMarker(use.User().CalleeName()) {
			uses = append(uses, use)
		}
	}
	_, onlyAccessed := respace.Follow(pass, uses)
	return !onlyAccessed
}
