// Package inline puts a function's body in place of its calls, for a target that cannot pass or return what it takes or
// gives.
package inline

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/callgraph"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

type key struct{ name string }

// Offer offers to inline a function at all its calls. One that only this module can call is then deleted.
func Offer(pass *analysis.Pass, d *analysis.Diagnostic, name string) {
	f := pass.Module().Function(name)
	if f == nil || !inlinable.Of(pass, f) {
		return
	}
	title, unsafe := "Inline "+f.String(), changesMode.Of(pass, f)
	if unsafe {
		title += " (denormals are then treated as in its callers)"
	}
	d.Offer(fixes.Fix{Title: title, Unsafe: unsafe, Key: key{name}, Apply: func(e *fixes.Editor) {
		calls, onlyCalled := callsOf(e.Module(), f)
		for _, call := range calls {
			expand(e, f, call)
		}
		if onlyCalled && IsLocal(f.Global) {
			e.DeleteGlobal(f.Global)
		}
	}})
}

// IsLocal reports whether no other module can name a global.
func IsLocal(g *ir.Global) bool { return g.Linkage() == "internal" || g.Linkage() == "private" }

func callsOf(m *ir.Module, f *ir.Function) (calls []ir.Instr, onlyCalled bool) {
	onlyCalled = true
	for _, use := range m.GlobalUses(f.Name) {
		if call := use.User(); call.Op().IsCall() && call.Callee() == use {
			calls = append(calls, call)
		} else {
			onlyCalled = false
		}
	}
	return calls, onlyCalled
}

var inlinable = &analysis.Fact[bool]{Compute: func(pass *analysis.Pass, f *ir.Function) bool {
	isReplaceable := f.Linkage() == "weak" || f.Linkage() == "linkonce"
	_, isStrict := pass.Attr(f.Attrs(), "strictfp")
	if isReplaceable || isStrict || !f.Editable() || f.Headless || pass.Partial() || f.ValueType.IsVariadic() || isRecursive(pass, f) {
		return false
	}
	if !canCopyArguments(f.Global) {
		return false
	}
	needsToken := false
	for in := range f.Instrs() {
		if pass.Faulty(in) || !isMovable(in) {
			return false
		}
		needsToken = needsToken || isEntryToken(in)
	}
	calls, _ := callsOf(pass.Module(), f)
	if size := (sizes{}).of(pass, f); len(calls)*size >= maxGrowth {
		return false
	}
	return len(calls) > 0 && !slices.ContainsFunc(calls, func(call ir.Instr) bool {
		isPlain := call.Op() == ir.Call && !call.Has(ir.MustTail) && call.CallType() == f.ValueType
		return !isPlain || pass.Faulty(call) || !call.Function().Editable() || needsToken && !tokenOf(call).Valid()
	})
}}

// changesMode says whether some caller treats denormals otherwise than the function does.
var changesMode = &analysis.Fact[bool]{Compute: func(pass *analysis.Pass, f *ir.Function) bool {
	calls, _ := callsOf(pass.Module(), f)
	own := denormalMode(pass, f)
	return slices.ContainsFunc(calls, func(call ir.Instr) bool { return denormalMode(pass, call.Function()) != own })
}}

func denormalMode(pass *analysis.Pass, f *ir.Function) (mode string) {
	for _, name := range []string{`"denormal-fp-math"`, `"denormal-fp-math-f32"`, "denormal_fpenv"} {
		if attr, found := pass.Attr(f.Attrs(), name); found {
			mode += attr.Span().Text()
		}
	}
	return mode
}

func isRecursive(pass *analysis.Pass, f *ir.Function) bool {
	graph := callgraph.Of(pass)
	return graph.HasCycle() && graph.Reachable(callgraph.Callees.Of(pass, f)...)[f.Name]
}

func isMovable(in ir.Instr) bool {
	switch in.Op() {
	case ir.Alloca:
		return in.Block().Index() == 0 && in.Operand(0).Kind() != ir.LocalRef
	case ir.Invoke, ir.CallBr, ir.IndirectBr, ir.Resume, ir.LandingPad:
		return false
	}
	return !in.Has(ir.MustTail)
}

func isEntryToken(in ir.Instr) bool {
	return intrinsic.Is(in.CalleeName(), "llvm.experimental.convergence.entry")
}

// tokenOf is the convergence token in a call's bundles.
func tokenOf(call ir.Instr) ir.Operand {
	for i := call.NumArgs() + 1; i < call.NumOperands(); i++ {
		if call.Operand(i).Type() == ir.TokenTy {
			return call.Operand(i)
		}
	}
	return ir.Operand{}
}
