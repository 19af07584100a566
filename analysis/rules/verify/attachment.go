package verify

import (
	"math"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

var attachment = &analysis.Analyzer{
	ID:       "verify/attachment",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "`!range`, `!fpmath`, `!nonnull`, `!align` or `!dereferenceable` that does not fit its instruction.",
		Detail: "These go stale when an instruction's type changes. A range lists pairs of bounds of the result's integer " +
			"type, `!fpmath` gives a positive `float` for a floating-point result, and the others describe a loaded pointer.",
		Example: "define i64 @f(ptr %p) {\n  %x = load i64, ptr %p, !range !0\n  ret i64 %x\n}\n\n!0 = !{i32 0, i32 10}\n",
	},
	Function: checkAttachments,
}

var attachmentChecks = []struct {
	kind  string
	check func(*analysis.Pass, ir.Instr, ir.Attachment) *fault
}{
	{"range", checkRange}, {"fpmath", checkAccuracy}, {"nonnull", checkPointerPromise}, {"align", checkPointerPromise},
	{"dereferenceable", checkPointerPromise}, {"dereferenceable_or_null", checkPointerPromise},
}

func checkAttachments(pass *analysis.Pass, f *ir.Function) {
	for _, c := range attachmentChecks {
		if !f.HasInstrWith(c.kind) {
			continue
		}
		checkInstrs(pass, f, func(pass *analysis.Pass, in ir.Instr) *fault {
			if a, ok := in.Attachment(c.kind); ok && known(in.Type()) {
				return c.check(pass, in, a)
			}
			return nil
		}, nil)
	}
}

func checkPointerPromise(pass *analysis.Pass, in ir.Instr, a ir.Attachment) *fault {
	if in.Type().IsPointer() && (in.Op() == ir.Load || in.Op() == ir.IntToPtr) {
		return nil
	}
	if a.Kind != "nonnull" && !isModern(pass) {
		return nil // LLVM 3.7 checks no other
	}
	return faultf(a.Span, "!%s is for a load of a pointer, not for a %s of %s", a.Kind, in.Op(), in.Type())
}

func checkRange(pass *analysis.Pass, in ir.Instr, a ir.Attachment) *fault {
	node := pass.Deref(a.Decode())
	if in.Op() != ir.Load && !in.Op().IsCall() {
		return faultf(a.Span, "!range is for a load or a call, not for %s", in.Op())
	} else if node.Kind != ir.MetadataTuple {
		return nil
	}
	why := ""
	if len(node.Elements) == 0 || len(node.Elements)%2 != 0 {
		why = "must list pairs of bounds"
	}
	for i := 0; i < len(node.Elements) && why == ""; i++ {
		bound := node.At(i).Value
		low, lowOK := node.At(i - 1).Value.Int()
		switch high, highOK := bound.Int(); {
		case !bound.Type().IsInt() || bound.Type() != in.Type().Scalar():
			why = "must have bounds of the result's type, " + brief(in.Type().Scalar())
		case i%2 == 1 && lowOK && highOK && low == high:
			why = "has two equal bounds, which is an empty range"
		}
	}
	if why == "" {
		return nil
	}
	return faultf(a.Span, "this !range %s", why).see(node.Span, "the range is defined here")
}

func checkAccuracy(pass *analysis.Pass, in ir.Instr, a ir.Attachment) *fault {
	node := pass.Deref(a.Decode())
	if in.Type().Find((*ir.Type).IsFloat) == nil {
		return faultf(a.Span, "!fpmath needs a floating-point result, but this %s gives %s", in.Op(), in.Type())
	}
	if ulps, ok := node.At(0).Value.Float(); node.Kind == ir.MetadataTuple && (len(node.Elements) != 1 || !ok || !(ulps > 0) || math.IsInf(ulps, 0)) {
		return faultf(a.Span, "!fpmath must hold one positive, finite float").see(node.Span, "the accuracy is defined here")
	}
	return nil
}
