package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/aggregate"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var zeroLengthArray = &analysis.Analyzer{
	ID:       "spirv/zero-length-array",
	Severity: analysis.Error,
	Applies:  everywhere,
	Step:     phase.Split,
	Doc: analysis.Doc{
		Summary: "An array has no elements.",
		Detail: "llc turns `[0 x T]` into a runtime array, which only a shader's buffer may hold. It does so for a struct with such a " +
			"field, and llc 22 for the constant that it makes for an `llvm.memset` of no bytes. Indexing a bare `[0 x T]` passes, " +
			"and so does a kernel's global of that type. The translator refuses the type anywhere.",
		Fix: "Write `{}` for each such array in the module, and step from there where a GEP went into it. That is safe unless a " +
			"struct took its alignment from the array. Also safe: delete a `memset` of no bytes, unless it is volatile.",
		Example: kernelTriple + `
define void @clear(ptr addrspace(1) %p) {
  call void @llvm.memset.p1.i64(ptr addrspace(1) %p, i8 0, i64 0, i1 false)
  ret void
}

declare void @llvm.memset.p1.i64(ptr addrspace(1), i8, i64, i1)
`,
	},
	Function: checkZeroLengthArrays,
	Global:   checkZeroLengthGlobal,
}

func isBufferSpace(space int) bool {
	return space == addrspace.StorageBuffer || space == addrspace.Uniform
}

var emptyArrays = aggregate.NewEmptyArrays(isBufferSpace)

const emptyAdvice = "give the array an element, or step past the other fields with a GEP"

func checkZeroLengthArrays(pass *analysis.Pass, f *ir.Function) {
	// A value's type is reported where the value is made, and a variable's where it is declared.
	for in, t := range model.Spellings(pass, f, model.FlexibleStruct|model.EmptyArray) {
		pointer := in.Pointer()
		if isBufferSpace(pointer.Type().AddrSpace()) || repeatsType(in) {
			continue
		}
		fails := backend.Translator | backend.LLC.If(t.IsStruct() || in.Op() == ir.Alloca && pass.Target.Family == target.Shader)
		if pass.Target.Family == target.Shader && in.Op() == ir.GetElementPtr { // llc indexes the variable's own type
			continue
		}
		d := model.At(in).FailsIn(fails).EvenIfUnusedIn(backend.LLC.If(in.Op() == ir.Alloca && pass.Target.Family == target.Kernel)).
			Report(pass, "%s uses %s: a SPIR-V array has at least one element", in, t)
		offerEmptyArrays(pass, d)
	}
	for call := range pass.Instrs(f, ir.Call) {
		if call.NumArgs() == 4 && pass.Target.Family == target.Kernel && intrinsic.Is(call.CalleeName(), "llvm.memset") {
			checkEmptyMemset(pass, call)
		}
	}
}

func repeatsType(in ir.Instr) bool {
	source := in.Operand(0)
	switch in.Op() {
	case ir.GetElementPtr:
		return source.Def().Op() == ir.Alloca && source.Def().StatedType() == in.StatedType() && in.Local().NumUses() > 0
	case ir.ExtractValue, ir.InsertValue, ir.Ret, ir.Store:
		return source.Local().Valid()
	}
	return false
}

func offerEmptyArrays(pass *analysis.Pass, d *analysis.Diagnostic) {
	if d.Rule != nil {
		emptyArrays.Offer(pass, d)
	}
	verdict.Advise(d, emptyAdvice)
}

func checkZeroLengthGlobal(pass *analysis.Pass, g *ir.Global) {
	t := model.SpelledByGlobal(pass, g, model.FlexibleStruct|model.EmptyArray)
	if t == nil || g.IsVariable() && isBufferSpace(g.AddrSpace()) {
		return
	}
	inLLC := t.IsStruct() && (g.IsFunction() || pass.Target.Family == target.Shader)
	d := model.AtGlobal(g).FailsIn(backend.Translator|backend.LLC.If(inLLC)).Report(pass, "%s uses %s: a SPIR-V array has at least one element", g, t)
	if aggregate.IsEmptyArray(g.ValueType) {
		verdict.Advise(d, "give it its real length, or pass the memory as a kernel's argument")
		return
	}
	offerEmptyArrays(pass, d)
}

func checkEmptyMemset(pass *analysis.Pass, call ir.Instr) {
	if !call.Arg(2).IsZero() || call.Arg(1).Kind() != ir.IntLiteral {
		return
	}
	d := model.At(call).FailsIn(backend.LLC22|backend.Translator).
		Report(pass, "memset of no bytes at %s: it becomes a copy from an array of no elements", call.Arg(0))
	if call.Arg(3).IsZero() {
		d.Fix("Delete the call", func(e *fixes.Editor) { e.Erase(call) })
	}
	verdict.Advise(d, "delete the call")
}
