package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/expand"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var boolOperation = &analysis.Analyzer{
	ID:       "spirv/bool-operation",
	Severity: analysis.Error,
	Applies:  everywhere,
	Doc: analysis.Doc{
		Summary: "An `i1` is used as a number.",
		Detail: "In SPIR-V a boolean is no integer and has no bits. Each toolchain rewrites only some arithmetic on `i1`, and " +
			"none takes it as an index or converts a float to it. Optimizers test whether any or all lanes of a comparison " +
			"hold through a `bitcast` of the vector to an integer, which only llc 23 compiles.",
		Fix: "Safe: use the logic that agrees wherever the original is defined, since dividing by `false` is undefined and " +
			"shifting by `true` is poison. A `switch`, an index or a conversion goes through `i32`. What is asked of a " +
			"`bitcast`'s integer, such as a comparison or a count of its bits, is asked of the lanes instead.",
		Example: kernelTriple + `
define i1 @anyNegative(<4 x i32> %v) {
  %negative = icmp slt <4 x i32> %v, zeroinitializer
  %mask = bitcast <4 x i1> %negative to i4
  %r = icmp ne i4 %mask, 0
  ret i1 %r
}
`,
	},
	Function: checkBoolOperations,
}

// boolArithmetic has the toolchains that leave an operation on i1 as it is.
var boolArithmetic = map[ir.Opcode]backend.Set{
	ir.Add: backend.Translator, ir.Sub: backend.Translator, ir.Mul: backend.LLC22 | backend.Translator,
	ir.UDiv: backend.All, ir.SDiv: backend.All, ir.URem: backend.All, ir.SRem: backend.All,
	ir.Shl: backend.LLC, ir.LShr: backend.LLC, ir.AShr: backend.All, ir.FPToUI: backend.All, ir.FPToSI: backend.All,
}

var boolOpcodes = ir.Opcodes(func(op ir.Opcode) bool { return boolArithmetic[op] != 0 })

func checkBoolOperations(pass *analysis.Pass, f *ir.Function) {
	for in := range pass.Instrs(f, boolOpcodes...) {
		if in.Type().Scalar() == ir.I1 {
			model.At(in).FailsIn(boolArithmetic[in.Op()]).
				Report(pass, "%s is the %s of %s: SPIR-V booleans are not integers", in, in.Op(), in.Type()).Offer(expand.Boolean(in))
		}
	}
	for in := range pass.Instrs(f, ir.ICmp, ir.Switch, ir.BitCast, ir.Call, ir.GetElementPtr, ir.ExtractElement, ir.InsertElement) {
		switch in.Op() {
		case ir.ICmp:
			checkBoolOrder(pass, in)
		case ir.Switch:
			checkBoolSwitch(pass, in)
		case ir.BitCast:
			checkBoolBitcast(pass, in)
		case ir.Call:
			checkBoolIntrinsic(pass, in)
		default:
			checkBoolIndices(pass, in)
		}
	}
}

func checkBoolOrder(pass *analysis.Pass, compare ir.Instr) {
	if compare.Operand(0).Type().Scalar() == ir.I1 && compare.Predicate() != "eq" && compare.Predicate() != "ne" {
		model.At(compare).FailsIn(backend.Translator).
			Report(pass, "%s compares %s by %s: SPIR-V booleans have no order", compare, compare.Type(), compare.Predicate()).Offer(expand.Boolean(compare))
	}
}

func checkBoolSwitch(pass *analysis.Pass, in ir.Instr) {
	selector := in.Operand(0)
	if selector.Type() != ir.I1 {
		return
	}
	targets := map[ir.Block]bool{}
	for block := range in.Block().Successors() {
		targets[block] = true
	}
	refusers := backend.All
	if len(targets) < 3 { // llc makes a branch of it, in a shader or when it optimizes
		refusers = (backend.O0 | backend.Translator).If(pass.Target.Family == target.Kernel)
	}
	model.At(in).FailsIn(refusers).Report(pass, "switch on the i1 %s: a SPIR-V selector is an integer", selector).
		Fix("Switch on an i32", func(e *fixes.Editor) {
			widenBool(e, selector, ir.ZExt)
			for value := range in.Incoming() {
				n, _ := value.Uint()
				e.Replace(value, fixes.Int(ir.I32, int64(n)))
			}
		})
}

func checkBoolIndices(pass *analysis.Pass, in ir.Instr) {
	first, extend := in.NumOperands()-1, ir.ZExt
	if in.Op() == ir.GetElementPtr {
		first, extend = 1, ir.SExt
	}
	for i := first; i < in.NumOperands(); i++ {
		if index := in.Operand(i); index.Type() == ir.I1 && !index.IsConstant() {
			model.At(in).Report(pass, "%s has the i1 %s as an index: a SPIR-V index is an integer", in, index).
				Fix("Index by an i32", func(e *fixes.Editor) { widenBool(e, index, extend) })
		}
	}
}

func widenBool(e *fixes.Editor, v ir.Operand, extend ir.Opcode) {
	e.Replace(v, e.BeforeUse(v).Emit(fixes.Hint(v.Name(), "int"), ir.I32, "$V $T to i32", extend, v))
}

func checkBoolBitcast(pass *analysis.Pass, cast ir.Instr) {
	from, to := cast.Operand(0).Type(), cast.Type()
	if from == to || !isMask(from) && !isMask(to) {
		return
	}
	d := model.At(cast).FailsIn(backend.LLC22|backend.Translator).
		Report(pass, "%s is a bitcast from %s to %s: SPIR-V booleans have no bits", cast, from, to)
	if fix, found := expand.MaskBitcast(cast, pass.Layout, expansionTarget(pass)); found {
		d.Offer(fix)
	}
	verdict.Advise(d, "work on the lanes one by one")
}

func isMask(t *ir.Type) bool { return t.Elem() == ir.I1 && t.Len() > 1 }

func checkBoolIntrinsic(pass *analysis.Pass, call ir.Instr) {
	if !computesOnBooleans(call) {
		return
	}
	if refusers := refusersOf(pass, backend.OperationOf(call)); refusers != 0 {
		d := model.At(call).FailsIn(refusers).
			Report(pass, "%s applies %s to %s: SPIR-V booleans are not integers", call, call.Callee(), call.Arg(0).Type())
		offerExpansion(pass, d, call)
	}
}

// computesOnBooleans reports whether a call takes i1 first, and gives it.
func computesOnBooleans(call ir.Instr) bool {
	return call.Arg(0).Type().Scalar() == ir.I1 && (call.Type().Scalar() == ir.I1 || call.Type().IsStruct())
}
