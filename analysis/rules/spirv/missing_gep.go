package spirv

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var missingGEP = &analysis.Analyzer{
	ID:       "spirv/missing-gep",
	Severity: analysis.Error,
	Applies:  inShaders,
	Step:     phase.Access,
	Doc: analysis.Doc{
		Summary: "A first member is accessed straight through the address of its container.",
		Detail: "A shader's pointer is a path into a variable, so reaching a member takes a GEP even at offset 0. The " +
			"optimizer deletes such GEPs. llc puts them back for a load or a store of a scalar or a vector, except that " +
			"llc 22 does not for a store to an array. For an array, a struct or an atomic operation, it crashes or casts " +
			"the pointer.",
		Fix: "Safe: insert an all-zero GEP before the access. If -O2 is possible, a `freeze` keeps that GEP from " +
			"being deleted again; see `spirv/zero-gep`.",
		Example: shaderTriple + `
@tile = internal addrspace(3) global [4 x i32] poison

define void @main() #0 {
  store i32 9, ptr addrspace(3) @tile
  ret void
}
` + computeEntry,
	},
	Function: checkMissingGEPs,
}

func checkMissingGEPs(pass *analysis.Pass, f *ir.Function) {
	for _, m := range misfits.Of(pass, f) {
		if m.member == nil {
			continue
		}
		pointer := m.access.Pointer()
		m.at(m.access).Report(pass, "%s of %s straight through %s, which points to %s: a shader needs a GEP to the first member",
			m.access.Op(), m.access.AccessType(), pointer, m.pointee).
			See(originOf(pass, pointer), "it gets that type here").
			Fix("Insert GEP", func(e *fixes.Editor) { insertGEP(pass, e, m) })
	}
}

func insertGEP(pass *analysis.Pass, e *fixes.Editor, m misfit) {
	b, pointer, first := e.Before(m.access), m.access.Pointer(), fixes.Int(ir.I32, 0)
	if model.Uses(pass, m.affects()&optimizing(pass, m.access.Function())) && !pass.TypedPointers() {
		first = hiddenZero(b, ir.I32)
	}
	container := fixes.Of(pointer)
	if pass.TypedPointers() { // a constant GEP of zeros has the member's type, although llc reads it as its base
		container = pointingTo(b, fixes.Of(address.Folded(pointer)), m.pointee)
	}
	member := b.Emit(fixes.Hint(pointer.Name(), "gep"), pass.PointerTo(m.member, pointer.Type().AddrSpace()),
		"getelementptr inbounds $V, $T, $T$V", m.pointee, container, first, strings.Repeat(", i32 0", m.depth))
	e.Replace(pointer, pointingTo(b, member, m.access.AccessType()))
}

// pointingTo casts a typed pointer that has another pointee. llc reads that cast as nothing.
func pointingTo(b fixes.Builder, pointer fixes.Value, pointee *ir.Type) fixes.Value {
	t := b.Editor.Module().PointerTo(pointee, pointer.Type.AddrSpace())
	if pointer.Type == t {
		return pointer
	}
	return b.Emit("cast", t, "bitcast $T to $V", pointer, t)
}
