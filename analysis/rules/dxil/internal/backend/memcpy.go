package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/legalize/retype"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/ir"
)

var Memcpy = &analysis.Analyzer{
	ID:       "dxil/memcpy",
	Severity: analysis.Warning,
	Applies:  target.In(target.DXIL),
	Step:     phase.Expand,
	Doc: analysis.Doc{
		Summary: "`llvm.memcpy` or `llvm.memmove` is called.",
		Detail: "DXIL has no block copy. The back end expands `llvm.memcpy` into loads and stores, but ignores padding when " +
			"it computes their offsets, and copies all of a scalar that the length only partly covers. It is an error if " +
			"the call is volatile, has a variable length, splits a scalar, joins different types or goes through a pointer " +
			"of unknown pointee, and for `llvm.memmove`, on which the back end aborts.\n\nLLVM 21 compiles only a copy of an array out of a constant " +
			"buffer, into a variable.",
		Fix: "Safe: load and store the members that the variables or buffers declare, converting where their types differ. " +
			"Over 16 members, or a variable length, take a loop, except inside a buffer's element. It is unsafe if the range " +
			"covers padding, which is then not copied, or may end inside a member that other threads can write. A pointer " +
			"that is a parameter, a `phi` or a `select` is first inlined or turned into indices.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

@defaults = internal constant [2 x float] [float 0.25, float 0.75], align 4
@current = internal global [2 x float] zeroinitializer, align 4

define void @reset() {
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 @current, ptr align 4 @defaults, i32 8, i1 false)
  ret void
}

declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)
`,
	},
	Function: checkMemcpy,
}

func checkMemcpy(pass *analysis.Pass, f *ir.Function) {
	for call := range pass.Instrs(f, ir.Call) {
		if !retype.IsCopy(call) {
			continue
		}
		name, severity, outcome := "memcpy", analysis.Warning, "the back end must expand it to loads and stores"
		switch why := whyUnexpandable(pass, call); {
		case retype.IsMove(call):
			name, severity, outcome = "memmove", analysis.Error, "the back end aborts on this one"
		case why != "":
			severity, outcome = analysis.Error, "the back end cannot expand it, because "+why
		}
		d := pass.Report(call.Span(), "llvm.%s from %s to %s: DXIL has no block copy, and %s", name, call.Arg(1), call.Arg(0), outcome).As(severity)
		if !call.Arg(2).IsZero() && !copiesConstantBuffer(pass, call) {
			verdict.FailsIn21(pass, d, "cannot")
		}
		offerExpansion(pass, d, "Expand to loads and stores", call)
	}
}

// whyUnexpandable says why no back end expands a copy, or is "".
func whyUnexpandable(pass *analysis.Pass, call ir.Instr) string {
	isUntyped := func(pointer ir.Operand) bool {
		_, known := object.Memory(pass, pointer)
		return pointer.Local().Valid() && !known && !object.IsDerived(pointer) && pointer.Def().Op() != ir.Call
	}
	switch {
	case !call.Arg(3).IsZero():
		return "it is volatile"
	case !call.Arg(2).IsConstant():
		return "its length is not a constant"
	case !call.Arg(2).IsZero() && (isUntyped(call.Arg(0)) || isUntyped(call.Arg(1))):
		return "nothing tells what one of its pointers points to"
	}
	to, _ := object.AtRoot(pass, call.Arg(0))
	from, _ := object.AtRoot(pass, call.Arg(1))
	written, read := object.Innermost(to.ValueType()).Scalar(), object.Innermost(from.ValueType()).Scalar()
	length, _ := call.Arg(2).Uint()
	switch size, _ := pass.Layout.StoreSize(written); {
	case !written.IsNumber() || !read.IsNumber() || length == 0:
	case written != read:
		return "the two ranges hold different types"
	case length%size != 0:
		return "it covers only part of a scalar"
	}
	return ""
}

func copiesConstantBuffer(pass *analysis.Pass, call ir.Instr) bool {
	_, toVariable := object.AtRoot(pass, call.Arg(0))
	from := pass.GlobalOf(address.Folded(call.Arg(1)))
	return toVariable && from.IsVariable() && from.AddrSpace() == addrspace.DXILCBuffer && from.ValueType.IsArray()
}

// offerExpansion offers to replace a memory intrinsic, or else the first step towards that.
func offerExpansion(pass *analysis.Pass, d *analysis.Diagnostic, title string, call ir.Instr) {
	if call.Arg(2).IsZero() {
		d.Fix("Delete the call, whose length is 0", func(e *fixes.Editor) { e.Erase(call) })
		return
	}
	object.Retyper.OfferAt(pass, d, title, call)
	for _, pointer := range []ir.Operand{call.Arg(0), call.Arg(1)} {
		if len(d.Fixes) == 0 {
			object.OfferToReveal(pass, d, pointer)
		}
	}
}
