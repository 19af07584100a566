package common

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/constant"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var UndefOperand = &analysis.Analyzer{
	ID:       "dxil/undef-operand",
	Severity: analysis.Warning,
	Applies:  target.In(target.DXIL, target.DXC),
	Step:     phase.Scalar,
	Doc: analysis.Doc{
		Summary: "An instruction computes with `undef` or `poison`.",
		Detail: "The validator takes such an operand for a read of an uninitialized value (Instr.NoReadingUninitialized), even in " +
			"the arm of a `select` that is never chosen (llvm/llvm-project#139011). Before the back end, " +
			"scalar operands of arithmetic, compares, casts, `select`, GEPs, branches and `ret` are reported, and " +
			"lanes of constants in arithmetic whose result is extracted. That is a warning where " +
			"the back end may still fold or delete the instruction.\n\n" +
			"In final DXIL it is an error in any instruction, except in a call or a `phi`, as a stored value, as the vector of an " +
			"`insertelement` and as the second vector of a `shufflevector`.",
		Fix: "Safe: write zero, or 1 for a divisor. There is no fix for an operand that is not a number.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

define i32 @level(i1 %known, i32 %x) {
  %r = select i1 %known, i32 %x, i32 poison
  ret i32 %r
}
`,
	},
	Function: checkUndefOperand,
}

func checkUndefOperand(pass *analysis.Pass, f *ir.Function) {
	if !shader.MustBeLegal(pass) {
		return
	}
	final := pass.Target.Family == target.DXC
	if !final && !pass.Target.ShaderModel.AtLeast(6, 9) {
		checkUndefinedLanes(pass, f)
	}
	var reported ir.Instr
	for v := range f.Operands() {
		if !v.IsUndefined() || v.User() == reported || !readsUndefined(v, final) || pass.Faulty(v.User()) {
			continue
		}
		in := v.User()
		reported = in
		d := pass.Report(in.Span(), "%s reads %s %s, which the validator refuses as an uninitialized value", shader.DescribeInstr(in), v.Type(), v)
		if final || survivesLowering(in) {
			d.As(analysis.Error)
		}
		fixable := true
		for other := range in.Operands() {
			fixable = fixable && (other.Type().IsNumber() || !readsUndefined(other, final))
		}
		if fixable {
			d.Fix("Replace "+v.Text()+" with a number", func(e *fixes.Editor) { defineOperands(e, in, final) })
		}
	}
}

// checkUndefinedLanes finds arithmetic on an undefined lane of a constant, which is left once that lane is split off.
func checkUndefinedLanes(pass *analysis.Pass, f *ir.Function) {
	reported := map[ir.Instr]bool{}
	for extract := range pass.Instrs(f, ir.ExtractElement) {
		in := extract.Operand(0).Def()
		index, literal := extract.Operand(1).Uint()
		if !literal || !in.Op().IsBinary() || in.IsConstant() || reported[in] || pass.Faulty(in) || index >= in.Type().Len() {
			continue
		}
		for vector := range in.Operands() {
			if vector.Kind() != ir.VectorLiteral || !vector.Element(int(index)).IsUndefined() || in.Operand(1-vector.Index()).IsConstant() {
				continue
			}
			reported[in] = true
			d := pass.Report(in.Span(), "%s reads %s in lane %d, which the validator refuses as an uninitialized value",
				shader.DescribeInstr(in), vector.Element(int(index)), index)
			if survivesLowering(extract) {
				d.As(analysis.Error)
			}
			d.Fix("Replace the undefined lanes with numbers", func(e *fixes.Editor) {
				for lane := range vector.Elements() {
					if lane.IsUndefined() {
						e.Replace(lane, standIn(vector, lane.Type()))
					}
				}
			})
		}
	}
}

var scalarReaders = []ir.Opcode{ir.FNeg, ir.ICmp, ir.FCmp, ir.Select, ir.Br, ir.Switch, ir.Ret, ir.GetElementPtr}

// survivesLowering is false of what the back end may delete, or build again and so fold.
func survivesLowering(in ir.Instr) bool {
	if in.Op().IsTerminator() {
		return true
	}
	isRebuilt := in.Op() == ir.FNeg || in.Op() == ir.GetElementPtr || in.Type().IsVector() || in.Type() == ir.I8 || in.Operand(0).Type() == ir.I8
	return !isRebuilt && in.Local().NumUses() > 0 && !shader.DiesWithLane(in)
}

// readsUndefined reports whether v is undef or poison in a place where that is refused.
func readsUndefined(v ir.Operand, final bool) bool {
	in := v.User()
	op := in.Op()
	switch {
	case !v.IsUndefined() || in.IsConstant():
		return false
	case !final:
		return v.Type().IsNumber() && (op.IsBinary() || op.IsCast() || slices.Contains(scalarReaders, op))
	case op == ir.Store || op == ir.InsertElement: // the validator compares values, not positions
		return !v.Same(in.Operand(0))
	case op == ir.ShuffleVector:
		return !v.Same(in.Operand(1))
	}
	return op != ir.Call && op != ir.Phi
}

func defineOperands(e *fixes.Editor, in ir.Instr, final bool) {
	for v := range in.Operands() {
		if readsUndefined(v, final) {
			e.Replace(v, standIn(v, v.Type()))
		}
	}
}

// standIn is the number of type t that takes the place of an undefined operand, or of a lane of it.
func standIn(v ir.Operand, t *ir.Type) fixes.Value {
	if v.Index() == 1 {
		switch v.User().Op() {
		case ir.UDiv, ir.SDiv, ir.URem, ir.SRem:
			return fixes.Int(t, 1)
		case ir.FDiv, ir.FRem:
			return fixes.Const(t, "1.000000e+00")
		}
	}
	return constant.Zero(t)
}
