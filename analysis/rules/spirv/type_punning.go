package spirv

import (
	"fmt"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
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
		d := model.At(m.access).Report(pass, "%s of %s through %s, which points to %s: a shader cannot cast a pointer, so llc fails on it",
			m.access.Op(), t, pointer, m.pointee).
			See(originOf(pass, pointer), "it gets that type here")
		m.member, m.depth = address.LeadingMember(m.pointee, (*ir.Type).IsNumber)
		if t.IsNumber() && m.member.Bits() == t.Bits() && !pass.TypedPointers() {
			d.Fix("Access the declared type and bitcast the value", func(e *fixes.Editor) { accessAsDeclared(pass, e, m) })
		}
	}
}

func accessAsDeclared(pass *analysis.Pass, e *fixes.Editor, m misfit) {
	access, t, b := m.access, m.access.AccessType(), e.Before(m.access)
	pointer, body := fixes.Of(access.Pointer()), access.BodySpan()
	if m.depth > 0 {
		pointer = m.emitGEP(e)
	}
	// The keywords before the first type, and the ordering and alignment after the address, stay as written.
	head, tail := body, body
	head.End, tail.Start = access.StatedTypeSpan().Start, access.Pointer().Span().End
	align := ""
	certain := address.AlignOf(pass.Layout, access)
	if least, greatest, _ := pass.Layout.AlignRange(m.member); access.Align() == 0 && (certain != least || certain != greatest) {
		align = fmt.Sprint(", align ", certain)
	}
	if value := access.Operand(0); access.Op() == ir.Store {
		head.End = value.TypeSpan().Start
		cast := b.Emit(fixes.Hint(value.Name(), "cast"), m.member, "bitcast $T to $V", value, m.member)
		e.Rewrite(access, ir.Void, "$V$T, $T$V$V", head, cast, pointer, tail, align)
		return
	}
	kept := ""
	for _, a := range access.Attachments() {
		if a.Kind != "dbg" && a.Kind != "range" && a.Kind != "nofpclass" {
			kept += fmt.Sprintf(", !%s %s", a.Kind, a.NodeSpan.Text())
		}
	}
	raw := b.Emit(fixes.Hint(access.Local().Name(), "raw"), m.member, "$V$V, $T$V$V$V", head, m.member, pointer, tail, align, kept)
	e.Rewrite(access, t, "bitcast $T to $V", raw, t)
	e.KeepAttachments(access)
}
