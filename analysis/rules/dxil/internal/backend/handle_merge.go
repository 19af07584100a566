package backend

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/merge"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// offerOneHandleEach offers the next step from a merge of handles towards operations that each name one resource.
func offerOneHandleEach(pass *analysis.Pass, d *analysis.Diagnostic, in ir.Instr) {
	switch {
	case !in.Valid() || in.Function().Headless:
	case in.Op() == ir.Phi:
		offerNumberedHandles(pass, d, in)
	case in.Op() == ir.Select:
		offerBranchingCalls(pass, d, in)
	}
}

// offerNumberedHandles offers a phi of numbers, and selects that give the handle for each.
func offerNumberedHandles(pass *analysis.Pass, d *analysis.Diagnostic, phi ir.Instr) {
	var handles []ir.Operand
	for v := range phi.Incoming() {
		isAbove := isAvailable(pass, v, phi) && v.Def().Block() != phi.Block()
		if !isAbove && !isFixedBinding(pass, v.Def()) {
			return
		}
		if !v.IsUndefined() && !slices.ContainsFunc(handles, v.Same) {
			handles = append(handles, v)
		}
	}
	if len(handles) == 0 {
		return
	}
	d.Offer(fixes.Fix{Title: "Merge a number in place of the handles", Key: phi, Apply: func(e *fixes.Editor) {
		var edges []fixes.Text
		for v, from := range phi.Incoming() {
			edges = append(edges, fixes.Format("[ $V, $V ]", max(0, slices.IndexFunc(handles, v.Same)), from))
		}
		name, b := phi.Local().Name(), e.After(phi)
		tag := e.Before(phi).Emit(fixes.Hint(name, "tag"), ir.I32, "phi i32 $V", fixes.Join(", ", edges...))
		chosen := handleAt(pass, b, handles[0], phi)
		for i := 1; i < len(handles); i++ {
			is := b.Emit(fixes.Hint(name, "is"), ir.I1, "icmp eq $T, $V", tag, i)
			chosen = b.Emit(fixes.Hint(name, "chosen"), phi.Type(), "select $T, $T, $T", is, handleAt(pass, b, handles[i], phi), chosen)
		}
		e.ReplaceInstr(phi, chosen)
		for _, handle := range handles {
			if isBinding(handle.Def()) {
				e.EraseIfUnused(handle.Def())
			}
		}
	}})
}

func offerBranchingCalls(pass *analysis.Pass, d *analysis.Diagnostic, choice ir.Instr) {
	var calls []ir.Instr
	for use := range choice.Uses() {
		call := use.User()
		isOperation := call.Op() == ir.Call && intrinsic.Is(call.CalleeName(), shader.ResourceIntrinsics) && use == call.Arg(0)
		if isOperation && !pass.Faulty(call) && (!call.Type().IsPointer() || isKnownElement(pass, call)) {
			calls = append(calls, call)
		}
	}
	if len(calls) == 0 {
		return
	}
	title, isUnsafe := "Use each handle on its own", slices.ContainsFunc(calls, takesDerivatives)
	if isUnsafe {
		title += " (derivatives are undefined where a quad's lanes branch apart)"
	}
	d.Offer(fixes.Fix{Title: title, Unsafe: isUnsafe, Key: choice, Apply: func(e *fixes.Editor) {
		for _, call := range calls {
			if call.Type().IsPointer() {
				merge.SelectAddresses(e, call, choice)
			} else {
				branchOnHandle(e, call, choice)
			}
		}
	}})
}

// takesDerivatives reports whether an operation reads the coordinates of the other lanes of its quad.
func takesDerivatives(call ir.Instr) bool {
	return slices.ContainsFunc([]string{".sample", ".samplebias", ".samplecmp", ".calculate.lod"}, func(operation string) bool {
		return intrinsic.Is(call.CalleeName(), shader.ResourceIntrinsics+operation)
	})
}

// isKnownElement reports whether a call gives an address that dxil/pointer-merge can follow.
func isKnownElement(pass *analysis.Pass, call ir.Instr) (known bool) {
	for use := range call.Uses() {
		_, known = object.Memory(pass, use)
	}
	return known
}

func branchOnHandle(e *fixes.Editor, call, choice ir.Instr) {
	name, head := choice.Local().Name(), e.Before(call)
	arms := []fixes.Builder{head.NewBlock(fixes.Hint(name, "then")), head.NewBlock(fixes.Hint(name, "else"))}
	join := head.Split(fixes.Hint(name, "join"))
	head.Do("br $T, $T, $T", choice.Operand(0), arms[0].Label(), arms[1].Label())
	before, after := call.BodySpan(), call.BodySpan()
	before.End, after.Start = call.Arg(0).Span().Start, call.Arg(0).Span().End
	var results []fixes.Text
	for i, arm := range arms {
		text := fixes.Format("$V$V$V", before, choice.Operand(1+i), after)
		if call.Local().Valid() {
			result := arm.Emit(fixes.Hint(choice.Operand(1+i).Name(), "result"), call.Type(), "$V", text)
			results = append(results, fixes.Format("[ $V, $V ]", result, arm.Label()))
		} else {
			arm.Do("$V", text)
		}
		arm.Do("br $T", join.Label())
	}
	if len(results) == 0 {
		e.Erase(call)
		return
	}
	e.ReplaceInstr(call, join.Emit("result", call.Type(), "phi $V $V", call.Type(), fixes.Join(", ", results...)))
}
