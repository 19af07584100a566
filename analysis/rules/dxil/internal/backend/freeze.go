package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/constant"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/legalize/scalarize"
	"github.com/llegal/llegal/ir"
)

var Freeze = &analysis.Analyzer{
	ID:       "dxil/freeze",
	Severity: analysis.Warning,
	Applies:  target.In(target.DXIL),
	Step:     phase.Scalar,
	Doc: analysis.Doc{
		Summary: "A `freeze`, which DXIL does not have.",
		Detail: "The back end replaces every `freeze` with its operand. If that is undef or poison, its users may then see " +
			"different values, and a branch on it is undefined behavior.",
		Fix: "Replace the `freeze` with its operand. That is safe if the operand is known to be defined: a literal, an address, " +
			"a `noundef` parameter, call result or load, another `freeze`, or a lane of one of those. A literal `undef` or " +
			"`poison` safely becomes zero. Any other removal is unsafe, although it is what the back end does.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

define i32 @next(i32 noundef %x) {
  %fixed = freeze i32 %x
  %r = add i32 %fixed, 1
  ret i32 %r
}
`,
	},
	Function: checkFreeze,
}

func checkFreeze(pass *analysis.Pass, f *ir.Function) {
	for in := range pass.Instrs(f, ir.Freeze) {
		v := in.Operand(0)
		const removed = "freeze %s of %s %s is not in DXIL: the back end removes it"
		remove := func(e *fixes.Editor) { e.ReplaceInstr(in, fixes.Of(in.Operand(0))) }
		switch {
		case v.Def().Op() == ir.Freeze && v.Def().Index() >= in.Index() && !analysis.Flow.Of(pass, f).Reachable(in.Block()):
			offerZero(pass.Report(in.Span(), removed, in, in.Type(), v), in) // in unreachable code it may be its own operand
			continue
		case isDefinedValue(pass, v):
			pass.Report(in.Span(), removed, in, in.Type(), v).Fix("Remove freeze", remove)
			continue
		}
		d := pass.Report(in.Span(), removed+", so undef or poison may reach its users", in, in.Type(), v)
		if v.IsUndefined() {
			offerZero(d, in)
		}
		if v.IsUndefined() && in.Type().IsNumber() && in.Type() != ir.I8 && isComputedWith(in) {
			verdict.FailsIn21(pass, d, "then gives the validator an uninitialized value")
		}
		d.UnsafeFix("Remove freeze as the back end does (undef or poison may reach its users)", remove)
	}
}

func offerZero(d *analysis.Diagnostic, freeze ir.Instr) {
	if freeze.Type().Find(func(t *ir.Type) bool { return t.Kind() == ir.TargetType }) == nil { // not all of those have a zero
		d.Fix("Replace with zero", func(e *fixes.Editor) { e.ReplaceInstr(freeze, constant.Zero(freeze.Type())) })
	}
}

// isDefinedValue reports whether v is certainly neither undef nor poison, in any part.
func isDefinedValue(pass *analysis.Pass, v ir.Operand) bool {
	if def := v.Def(); def.Op() == ir.ExtractElement && !def.IsConstant() {
		if lane, literal := scalarize.LaneIndex(def).Uint(); literal && lane < def.Operand(0).Type().Len() {
			v = def.Operand(0)
		}
	}
	if v.IsConstant() {
		return v.Walk(func(part ir.Operand) bool { return !part.IsUndefined() && part.Kind() != ir.ConstantExpr })
	}
	switch def := v.Def(); def.Op() {
	case ir.Freeze, ir.Alloca:
		return true
	case ir.Load:
		_, promised := def.Attachment("noundef")
		return promised
	case ir.Call:
		callee := pass.GlobalOf(def.Callee())
		return def.ResultAttrs().Has("noundef") || callee.IsFunction() && callee.ValueType == def.CallType() && callee.ResultAttrs().Has("noundef")
	}
	return v.Local().Param().Attrs().Has("noundef")
}

func isComputedWith(in ir.Instr) bool {
	for use := range in.Uses() {
		if op := use.User().Op(); op.IsBinary() || op.IsCast() || op == ir.ICmp || op == ir.FCmp || op == ir.Br || op == ir.Ret {
			return true
		}
	}
	return false
}
