package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var StructMember = &analysis.Analyzer{
	ID:       "dxil/struct-member",
	Severity: analysis.Error,
	Applies:  verdict.ForDirectX21,
	Step:     phase.Split,
	Doc: analysis.Doc{
		Summary: "A member of a struct is addressed in a way that LLVM 21 gets wrong.",
		Detail: "LLVM 21's back end rewrites each GEP into an array as one to a whole element, so it loses the field of an " +
			"array of structs. It crashes on a GEP of a GEP that does not start from an array, and it casts a pointer to an " +
			"aggregate member when a scalar is accessed through it. This is reported only under `--llvm 21`.",
		Fix: "Safe, for an array of structs: give each member that is accessed an array of its own, and rewrite the accesses " +
			"in every function. The address must go nowhere else, so a `phi` or a `select` of it is turned into indices first, " +
			"and a function that is passed it is inlined. It is unsafe if another module could link to the variable, and " +
			"where `dxil/access-type` is.\n\nSafe, for a struct: make the access by one GEP that leads to the scalar.",
		Example: `; llegal: llvm 21
target triple = "dxil-pc-shadermodel6.3-library"

%Pair = type { i32, i32 }

@pairs = internal global [8 x %Pair] zeroinitializer, align 4

define i32 @second(i32 %i) {
  %p = getelementptr inbounds [8 x %Pair], ptr @pairs, i32 0, i32 %i, i32 1
  %x = load i32, ptr %p, align 4
  ret i32 %x
}
`,
	},
	Function: checkStructMembers,
}

func checkStructMembers(pass *analysis.Pass, f *ir.Function) {
	for access := range pass.Instrs(f, ir.Load, ir.Store) {
		if shader.MemoryOf(pass, access) != shader.PlainMemory || access.AccessType().IsAggregate() {
			continue
		}
		reason := memberFault(pass, access)
		if reason == "" {
			continue
		}
		d := verdict.ReportIn21(pass, access.Span(), "%s of %s in %s: %s", access.Op(), access.AccessType(), address.Root(pass, access.Pointer()), reason)
		if o, _ := object.AtRoot(pass, access.Pointer()); o.ValueType().IsArray() {
			object.OfferSplit(pass, d, o)
		} else {
			object.Retyper.OfferAt(pass, d, "Write one GEP on "+o.String(), access)
		}
	}
}

func memberFault(pass *analysis.Pass, access ir.Instr) string {
	o, _ := object.AtRoot(pass, access.Pointer())
	gep, t := address.Folded(access.Pointer()).Def(), o.ValueType()
	switch {
	case t.IsArray() && object.Innermost(t).IsStruct() && !isHarmlessCast(pass, object.Innermost(t), access):
		return "the back end addresses only whole elements of an array of structs"
	case gep.Op() != ir.GetElementPtr || !t.IsStruct() || object.IsByteGEP(gep):
	case object.IsDerived(gep.Pointer()):
		return "the back end crashes on a chain of GEPs into a struct"
	case gep.IndexedType().IsAggregate() && !isHarmlessCast(pass, gep.IndexedType(), access):
		return "the back end casts the pointer to " + gep.IndexedType().String()
	case !gep.IsConstant() && gep.StatedType() != t && !hasSameSize(pass, gep.StatedType(), t):
		return "the back end casts the pointer to the struct, for a GEP on " + gep.StatedType().String()
	}
	return ""
}

// isHarmlessCast reports whether the validator may pass the cast from a pointer to an aggregate that an access needs.
func isHarmlessCast(pass *analysis.Pass, aggregate *ir.Type, access ir.Instr) bool {
	return hasSameSize(pass, aggregate, access.AccessType().Scalar()) && (aggregate.IsArray() || shader.IsLibrary(pass))
}

func hasSameSize(pass *analysis.Pass, a, b *ir.Type) bool {
	x, _ := pass.Layout.Size(a)
	y, _ := pass.Layout.Size(b)
	return x == y
}
