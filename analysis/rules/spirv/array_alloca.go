package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/verdict"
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
		Detail: "Any count but 1 is taken for a variable-length array, even a constant one. `SPV_INTEL_variable_length_array` allows " +
			"it in a kernel.",
		Fix: "Safe, for a constant count: allocate an array of that length. Also for a count that a mask, a remainder or a choice " +
			"keeps within 4,096: allocate the most that it can be.",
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
		d := model.At(alloca).EvenIfUnused().LiftedBy(extVariableArrays).
			Report(pass, "%s has the element count %s: that makes it a variable-length array", alloca, count)
		n, bounded := count.Uint()
		if !bounded {
			n, bounded = upperBound(count, 0)
		}
		if element := alloca.StatedType(); bounded && !element.IsScalable() && !pass.TypedPointers() && !alloca.Has(ir.InAlloca|ir.SwiftError) {
			d.Fix("Allocate an array", func(e *fixes.Editor) {
				e.ReplaceText(alloca.StatedTypeSpan().Through(count.Span()), "$V", ir.ArrayOf(max(n, 1), element))
			})
		}
		verdict.Advise(d, "allocate an array of the largest length that is needed")
	}
}

// upperBound is the most that a count can be, if the few instructions before it keep it small.
func upperBound(v ir.Operand, depth int) (uint64, bool) {
	const maxCount, maxDepth = 4096, 4
	def := v.Def()
	if n, constant := v.Uint(); constant || depth == maxDepth {
		return n, constant && n <= maxCount
	}
	bound := func(i int) (uint64, bool) { return upperBound(def.Operand(i), depth+1) }
	switch def.Op() {
	case ir.ZExt:
		return bound(0)
	case ir.And, ir.URem:
		return bound(1)
	case ir.Add, ir.Or:
		a, first := bound(0)
		b, second := bound(1)
		return a + b, first && second && a+b <= maxCount
	case ir.Select:
		a, first := bound(1)
		b, second := bound(2)
		return max(a, b), first && second
	}
	return 0, false
}

func isArrayAlloca(alloca ir.Instr) bool {
	n, _ := alloca.Operand(0).Uint()
	return alloca.NumOperands() > 0 && n != 1
}
