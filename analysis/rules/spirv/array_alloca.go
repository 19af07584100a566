package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var arrayAlloca = &analysis.Analyzer{
	ID:       "spirv/array-alloca",
	Severity: analysis.Error,
	Applies:  everywhere,
	Step:     phase.Split,
	Doc: analysis.Doc{
		Summary: "An `alloca` has an element count.",
		Detail: "llc takes any count but 1 for a variable-length array, even a constant one, and aborts. " +
			"`SPV_INTEL_variable_length_array` allows it in a kernel.",
		Fix: "Safe, for a constant count: allocate an array of that length.",
		Example: kernelTriple + `
define void @scratch() {
  %four = alloca i32, i32 4
  store i32 1, ptr %four
  ret void
}
`,
	},
	Function: checkArrayAllocas,
}

func checkArrayAllocas(pass *analysis.Pass, f *ir.Function) {
	for alloca := range pass.Instrs(f, ir.Alloca) {
		if !isArrayAlloca(alloca) || model.Lifted(pass, extVariableArrays) {
			continue
		}
		count := alloca.Operand(0)
		n, constant := count.Uint()
		d := model.At(alloca).EvenIfUnused().LiftedBy(extVariableArrays).
			Report(pass, "%s has the element count %s: llc takes that for a variable-length array, and aborts", alloca, count)
		if element := alloca.StatedType(); constant && n > 1 && !element.IsScalable() && !pass.TypedPointers() && !alloca.Has(ir.InAlloca|ir.SwiftError) {
			d.Fix("Allocate an array", func(e *fixes.Editor) {
				e.ReplaceText(alloca.StatedTypeSpan().Through(count.Span()), "$V", ir.ArrayOf(n, element))
			})
		}
	}
}

func isArrayAlloca(alloca ir.Instr) bool {
	n, _ := alloca.Operand(0).Uint()
	return alloca.NumOperands() > 0 && n != 1
}
