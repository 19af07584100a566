package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var typePunning = &analysis.Analyzer{
	ID:       "spirv/type-punning",
	Severity: analysis.Error,
	Applies:  inShaders,
	Step:     phase.Access,
	Doc: analysis.Doc{
		Summary: "Memory is accessed as another type than it has.",
		Detail: "A shader cannot cast a pointer, so llc crashes or writes an invalid module, even for `float` against " +
			"`i32`. It does convert between vectors of one size, between vectors of one element, and between a vector and " +
			"an array of its element. llc 23 also does so for a first member. Those are reported only if the access runs " +
			"past the end.",
		Fix: "Safe: access the declared members that hold those bytes, and shift, join and `bitcast` the values. A " +
			"store to a part of a member loads it, changes it and stores it. That is unsafe in workgroup memory and in " +
			"buffers, where another thread may write the rest. Reading a part is unsafe from a variable that starts as `poison`, " +
			"which the rest may still be. The fix is also unsafe if it touches padding, which a " +
			"shader's variable lacks, or splits a volatile access. An atomic access has a fix only if it is a load or a " +
			"store of one whole member.",
		Example: shaderTriple + `
@gain = internal addrspace(10) global float 2.0
@bits = internal addrspace(10) global i32 0

define void @main() #0 {
  %x = load i32, ptr addrspace(10) @gain
  store i32 %x, ptr addrspace(10) @bits
  ret void
}
` + computeEntry,
	},
	Function: checkTypePunning,
}

func checkTypePunning(pass *analysis.Pass, f *ir.Function) {
	for _, m := range misfits.Of(pass, f) {
		if m.member != nil {
			continue
		}
		pointer := m.access.Pointer()
		d := m.at(m.access).Report(pass, "%s of %s through %s, which points to %s: a shader cannot cast a pointer",
			m.access.Op(), m.access.AccessType(), pointer, m.pointee).
			See(originOf(pass, pointer), "it gets that type here")
		retyper.OfferAt(pass, d, "Access the declared type and convert the value", m.access)
		verdict.Advise(d, "declare the variable with the type that is accessed")
	}
}
