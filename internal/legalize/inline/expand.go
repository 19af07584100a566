package inline

import (
	"strings"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// An expansion is one copy of a function's body.
type expansion struct {
	callee *ir.Function
	// values has what stands for each of the callee's locals, by index.
	values []fixes.Value
	// entry builds at the top of the caller.
	entry fixes.Builder
}

func expand(e *fixes.Editor, callee *ir.Function, call ir.Instr) {
	x := expansion{callee, make([]fixes.Value, callee.NumLocals()), e.Before(call.Function().Block(0).First())}
	head := e.Before(call)
	x.bindValues(head, call)
	blocks := []fixes.Builder{head}
	for i := 1; i < callee.NumBlocks(); i++ {
		blocks = append(blocks, head.NewBlock(x.nameOf(callee.Block(i).Local(), "block")))
	}
	tail, isStraight := head, callee.NumBlocks() == 1 && callee.Block(0).Last().Op() == ir.Ret
	if !isStraight {
		tail = head.Split(fixes.Hint(callee.Name, "exit"))
		for i, b := range blocks {
			x.values[callee.Block(i).Local().Index()] = b.Label()
		}
	}
	result := e.Undefined(call.Type())
	var incoming []fixes.Text
	for in := range callee.Instrs() {
		b := blocks[in.Block().Index()]
		if in.Op() != ir.Ret {
			x.copy(b, in)
			continue
		}
		if in.NumOperands() > 0 {
			result = x.valueOf(in.Operand(0))
		}
		if !isStraight {
			incoming = append(incoming, fixes.Format("[ $V, $V ]", result, b.Label()))
			b.Do("br $T", tail.Label())
		}
	}
	switch {
	case !call.Local().Valid():
		e.Erase(call)
	case len(incoming) > 1:
		e.ReplaceInstr(call, tail.Emit("result", call.Type(), "phi $V $V", call.Type(), fixes.Join(", ", incoming...)))
	default:
		e.ReplaceInstr(call, result)
	}
}

func (x expansion) bindValues(head fixes.Builder, call ir.Instr) {
	for i, arg := range call.Args() {
		x.values[i] = fixes.Of(arg)
		if x.callee.Param(i).Attrs().Has("byval") {
			x.values[i] = copyOf(x.entry, head, x.callee, i, x.values[i])
		}
	}
	for in := range x.callee.Instrs() {
		switch local := in.Local(); {
		case !local.Valid():
		case isEntryToken(in):
			x.values[local.Index()] = fixes.Of(tokenOf(call))
		default:
			x.values[local.Index()] = head.Editor.Reserve(x.nameOf(local, "value"), in.Type())
		}
	}
}

func (x expansion) nameOf(local ir.Local, unnamed string) string {
	if _, numbered := local.Number(); numbered || ir.QuoteName(local.Name()) != local.Name() {
		return fixes.Hint(x.callee.Name, unnamed)
	}
	return local.Name()
}

func (x expansion) valueOf(v ir.Operand) fixes.Value {
	if v.Local().Valid() {
		return x.values[v.Local().Index()]
	}
	return fixes.Of(v)
}

func (x expansion) copy(b fixes.Builder, in ir.Instr) {
	name := in.CalleeName()
	if in.Op() == ir.DebugRecord || isEntryToken(in) || strings.HasPrefix(name, "llvm.dbg.") || intrinsic.Is(name, "llvm.experimental.noalias.scope.decl") {
		return
	}
	if in.Op() == ir.Alloca {
		b = x.entry
	}
	if in.Local().Valid() {
		b.Define(x.values[in.Local().Index()], "$V", x.textOf(in))
	} else {
		b.Do("$V", x.textOf(in))
	}
}

// textOf is an instruction with the caller's values. It loses "tail", which promised not to touch the caller's allocas.
func (x expansion) textOf(in ir.Instr) fixes.Text {
	rest := in.BodySpan()
	if in.Has(ir.Tail) {
		rest.Start = rest.Word("call").Start
	}
	var parts []fixes.Text
	for operand := range in.Operands() {
		operand.Walk(func(v ir.Operand) bool {
			if v.Local().Valid() {
				before := rest
				before.End, rest.Start = v.Span().Start, v.Span().End
				parts = append(parts, fixes.Format("$V$V", before.Text(), x.valueOf(v)))
			}
			return true
		})
	}
	parts = append(parts, fixes.Format("$V", rest.Text()))
	_, hasLocation := in.Attachment("dbg")
	for _, a := range in.Attachments() {
		if !belongsToOneCall[a.Kind] && !(hasLocation && a.Kind == "llvm.loop") {
			parts = append(parts, fixes.Format(", !$V $V", a.Kind, a.NodeSpan.Text()))
		}
	}
	return fixes.Join("", parts...)
}

// belongsToOneCall lists the attachments that would be untrue of a copy in another function.
var belongsToOneCall = map[string]bool{"dbg": true, "DIAssignID": true, "alias.scope": true, "noalias": true}
