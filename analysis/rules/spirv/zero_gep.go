package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var zeroGEP = &analysis.Analyzer{
	ID:       "spirv/zero-gep",
	Severity: analysis.Error,
	Applies:  inShaders,
	Step:     phase.Shield,
	Doc: analysis.Doc{
		Summary: "At -O2, llc deletes a GEP that the shader needs.",
		Detail: "The pass CodeGenPrepare deletes a GEP whose indices are all 0, as it adds no bytes. Its users then " +
			"get a pointer to the container, and fail as `spirv/missing-gep` or `spirv/gep-type` " +
			"describe. A GEP is not reported if llc can mend all its users, or in a function " +
			"that is `optnone`.",
		Fix: "Safe: `freeze` the first 0, which hides it from that pass. llc drops that index, so the shader gains no " +
			"work.",
		Example: shaderTriple + `
@tile = internal addrspace(3) global [4 x i32] poison

define void @main() #0 {
  %first = getelementptr inbounds [4 x i32], ptr addrspace(3) @tile, i32 0, i32 0
  store i32 9, ptr addrspace(3) %first
  ret void
}
` + computeEntry,
	},
	Function: checkZeroGEPs,
}

func checkZeroGEPs(pass *analysis.Pass, f *ir.Function) {
	if !f.Has(ir.GetElementPtr) || !model.Uses(pass, optimizing(pass, f)) {
		return
	}
	for gep := range pass.Instrs(f, ir.GetElementPtr) {
		if !isAllZero(gep) || gep.NumOperands() < 2 || gep.Type().IsVector() {
			continue
		}
		e, doubtful := lossOf(pass, gep)
		if !model.Uses(pass, e.affects()|doubtful) {
			continue
		}
		d := e.at(gep).MayFailIn(doubtful&^e.fails).Report(pass, "%s has only zeros for indices: it is deleted, although a shader needs it to reach the first member of %s", gep, gep.StatedType())
		if first := gep.Operand(1); !pass.TypedPointers() {
			d.Fix("Hide the first zero with a freeze", func(e *fixes.Editor) { e.Replace(first, hiddenZero(e.Before(gep), first.Type())) })
		}
		verdict.Advise(d, "compile it at -O0")
	}
}

func hiddenZero(b fixes.Builder, t *ir.Type) fixes.Value { return b.Emit("zero", t, "freeze $V 0", t) }

// lossOf is what comes of deleting an all-zero GEP, for the users that are sound as they are written.
func lossOf(pass *analysis.Pass, gep ir.Instr) (loss effect, doubtful backend.Set) {
	base := declarations.Of(pass, gep.Pointer()).optimized
	container := base.resolve(pass)
	if parameter := base.root.Local(); parameter.IsParam() {
		// A parameter gets its pointee from its first use.
		container = gep.StatedType()
		if firstUse(parameter).User() == gep && gep.Local().NumUses() > 0 {
			doubtful = backend.O2
			loss.fails = backend.O2.If(model.IsLoadOrStore(firstUse(gep.Local()).User()) && isPassedWhole(pass, parameter, container))
		}
	}
	for use := range gep.Uses() {
		if pass.Faulty(use.User()) || model.IsDead(pass, use.User()) {
			continue
		}
		before, after := judgeUse(pass, use, gep.IndexedType()), judgeUse(pass, use, container)
		after = after.only(backend.O2 &^ before.affects())
		loss = effect{loss.fails | after.fails, loss.wrong | after.wrong}
	}
	return loss, doubtful
}

// judgeUse says what comes of a use of a pointer, if that has the given pointee.
func judgeUse(pass *analysis.Pass, use ir.Operand, pointee *ir.Type) effect {
	switch user := use.User(); {
	case user.Op() == ir.GetElementPtr && !isAllZero(user):
		e := judgeGEP(pass, user, pointee).effect
		if pointee != nil && e.affects() == 0 && !countsBytes(user, pointee) && pointee != user.StatedType() && !stepsThroughArray(user, pointee) {
			e.wrong = backend.LLC // the indices fit by chance
		}
		return e
	case user.Pointer() == use && user.AccessType() != nil:
		e := judgeAccess(user, pointee)
		if !model.IsLoadOrStore(user) {
			e.fails |= e.wrong
		}
		return e
	}
	return effect{}
}
