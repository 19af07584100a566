package merge

import (
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// SelectAddresses rewrites a call that gives the address of an element, and whose handle is a select. It leaves a select
// of pointers, which a Rewriter turns into a branch at each access.
func SelectAddresses(e *fixes.Editor, call, choice ir.Instr) {
	head, tail := call.BodySpan(), call.BodySpan()
	head.Start, head.End, tail.Start = call.StatedTypeSpan().Start, call.Arg(0).Span().Start, call.Arg(0).Span().End
	addressIn := func(handle ir.Operand) fixes.Value {
		return e.Before(call).Emit(fixes.Hint(handle.Name(), "element"), call.Type(), "call $V$V$V", head, handle, tail)
	}
	e.Rewrite(call, call.Type(), "select $T, $T, $T", choice.Operand(0), addressIn(choice.Operand(1)), addressIn(choice.Operand(2)))
	e.KeepAttachments(call)
}
