package restructure

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// maxCallees bounds the copies of one call.
const maxCallees = 16

// OfferDirectCalls offers to branch to one call of each function among which selects choose a call's callee.
func OfferDirectCalls(pass *analysis.Pass, d *analysis.Diagnostic, call ir.Instr) {
	budget := 2 * maxCallees
	if call.Function().Headless || call.Has(ir.MustTail) || call.Type() == ir.TokenTy || !choosesFunction(pass, call.Callee(), &budget) {
		return
	}
	fix := fixes.Fix{Title: "Branch to a direct call of each function", Apply: func(e *fixes.Editor) {
		head := e.Before(call)
		c := calls{call: call, join: head.Split(fixes.Hint(call.Local().Name(), "called"))}
		c.write(head, call.Callee())
		if call.Local().Valid() {
			e.ReplaceInstr(call, c.join.Emit("result", call.Type(), "phi $V $V", call.Type(), fixes.Join(", ", c.results...)))
		} else {
			e.Erase(call)
		}
	}}
	if isConvergent(pass, call) {
		fix.Title, fix.Unsafe = fix.Title+" (other threads may take part in it)", true
	}
	d.Offer(fix)
}

func choosesFunction(pass *analysis.Pass, v ir.Operand, budget *int) bool {
	*budget--
	if choice := v.Def(); choice.Op() == ir.Select && !choice.IsConstant() && *budget > 0 {
		return choosesFunction(pass, choice.Operand(1), budget) && choosesFunction(pass, choice.Operand(2), budget)
	}
	return pass.GlobalOf(v).IsFunction()
}

type calls struct {
	call    ir.Instr
	join    fixes.Builder
	results []fixes.Text
}

func (c *calls) write(b fixes.Builder, callee ir.Operand) {
	if choice := callee.Def(); choice.Op() == ir.Select {
		name := choice.Local().Name()
		yes, no := b.NewBlock(fixes.Hint(name, "true")), b.NewBlock(fixes.Hint(name, "false"))
		b.Do("br $T, $T, $T", choice.Operand(0), yes.Label(), no.Label())
		c.write(yes, choice.Operand(1))
		c.write(no, choice.Operand(2))
		return
	}
	before, after := c.call.BodySpan(), c.call.BodySpan()
	before.End, after.Start = c.call.Callee().Span().Start, c.call.Callee().Span().End
	if c.call.Local().Valid() {
		result := b.Emit(fixes.Hint(c.call.Local().Name(), callee.Name()), c.call.Type(), "$V$V$V", before, callee, after)
		c.results = append(c.results, fixes.Format("[ $V, $V ]", result, b.Label()))
	} else {
		b.Do("$V$V$V", before, callee, after)
	}
	b.Do("br $T", c.join.Label())
}
