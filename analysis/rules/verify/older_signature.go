package verify

import (
	"cmp"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// A lostArgument is a literal that an intrinsic took before LLVM 22.
type lostArgument struct {
	position, left int  // where it stood, and how many arguments are left without it
	isAlignment    bool // of the pointer before it, which has an attribute instead; else it is a size
}

var lostArguments = intrinsic.Table[lostArgument]{
	"lifetime.start": {0, 1, false}, "lifetime.end": {0, 1, false},
	"masked.load": {1, 3, true}, "masked.gather": {1, 3, true}, "masked.store": {2, 3, true}, "masked.scatter": {2, 3, true},
}

func (a lostArgument) isMissingFrom(call ir.Instr) bool {
	pointer := call.Arg(max(a.position-1, 0))
	return call.Op() == ir.Call && call.NumArgs() == a.left && pointer.Type().Scalar().IsPointer() && call.StatedType() == call.Type()
}

// olderSignature respells all calls of an intrinsic at once, since they share its declaration. It is the zero Fix if the
// call lacks no such argument.
func olderSignature(pass *analysis.Pass, call ir.Instr) fixes.Fix {
	name := call.CalleeName()
	_, lost, found := lostArguments.Lookup(name)
	if !found || !lost.isMissingFrom(call) {
		return fixes.Fix{}
	}
	title, t := "Give each call the size -1, for the whole object", ir.I64
	if lost.isAlignment {
		title, t = "Give each call its alignment as an argument", ir.I32
	}
	type key struct{ name string }
	return fixes.Fix{Title: title, Key: key{name}, Apply: func(e *fixes.Editor) {
		prepend := func(span ir.Span, value any) {
			span.End = span.Start
			e.ReplaceText(span, "$V $V, ", t, value)
		}
		if declared := pass.Module().Global(name); declared.IsFunction() && declared.NumParams() == lost.left {
			prepend(declared.Param(lost.position).Span(), "immarg")
		}
		for _, use := range pass.Module().GlobalUses(name) {
			if call := use.User(); call.Callee() == use && lost.isMissingFrom(call) {
				prepend(call.Arg(lost.position).FullSpan(), lost.value(call))
			}
		}
	}}
}

func (a lostArgument) value(call ir.Instr) string {
	if !a.isAlignment {
		return "-1"
	}
	align, _ := call.Arg(a.position - 1).Attrs().Find("align")
	return cmp.Or(align.Value(), "1")
}
