package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

var typePunning = &analysis.Analyzer{
	ID:       "spirv/type-punning",
	Severity: analysis.Error,
	Applies:  inShaders,
	Step:     stepAccess,
	Doc: analysis.Doc{
		Summary: "Memory is accessed as another type than it has.",
		Detail: "A shader cannot cast a pointer, so llc crashes or writes an invalid module, even for `float` against `i32`. " +
			"It does convert between vectors of one size, between vectors of one element, and between a vector and an " +
			"array of its element; those are not reported.",
		Fix: "Safe, if the memory starts with a number of the same width: access that, and `bitcast` the value.",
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
		pointer, t := m.access.Pointer(), m.access.AccessType()
		d := at(m.access).report(pass, "%s of %s through %s, which points to %s: a shader cannot cast a pointer, so llc fails on it",
			m.access.Op(), t, pointer, m.pointee).
			See(originOf(pass, pointer), "it gets that type here")
		m.member, m.depth = leadingMember(m.pointee, (*ir.Type).IsNumber)
		if t.IsNumber() && m.member.Bits() == t.Bits() && !pass.TypedPointers() {
			d.Fix("Access the declared type and bitcast the value", func(e *fixes.Editor) { accessAsDeclared(pass, e, m) })
		}
	}
}

func accessAsDeclared(pass *analysis.Pass, e *fixes.Editor, m misfit) {
	access, t := m.access, m.access.AccessType()
	if m.depth > 0 {
		descend(e, access, m.pointee, m.member, m.depth)
	}
	if align := pass.Layout.Align(t); access.Align() == 0 && align != pass.Layout.Align(m.member) {
		end := access.BodySpan()
		end.Start = end.End
		e.ReplaceText(end, ", align $V", align)
	}
	if access.Op() == ir.Store {
		value := access.Operand(0)
		e.Replace(value, e.Before(access).Emit(fixes.Hint(value.Name(), "cast"), m.member, "bitcast $T to $V", value, m.member))
		return
	}
	e.ReplaceText(access.StatedTypeSpan(), "$V", m.member)
	e.DropAttachments(access, func(kind string) bool { return kind == "range" || kind == "nofpclass" })
	e.Retype(access.Local())
	cast := e.After(access).Emit(fixes.Hint(access.Local().Name(), "cast"), t, "bitcast $T to $V", fixes.Of(access).As(m.member), t)
	for use := range access.Uses() {
		e.Replace(use, cast)
	}
}
