package common

import (
	"cmp"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/lowering"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var I8 = &analysis.Analyzer{
	ID:       "dxil/i8",
	Severity: analysis.Warning,
	Applies:  target.In(target.DXIL, target.DXC),
	Step:     phase.Scalar,
	Doc: analysis.Doc{
		Summary: "An instruction computes with `i8`, which DXIL has only for literal arguments of operations.",
		Detail: "The validator refuses `i8` (Types.I8). The back end promotes it to a wider type, which may change the result " +
			"of code that relies on wrapping at 8 bits. It does not promote a `phi`, a `switch`, a signature, an array or a " +
			"global, so those are errors. For LLVM 21 so is any cast but a `trunc` to `i8` and an extension of it. Byte offsets in a GEP, arguments of `llvm.*` calls, globals and function headers " +
			"are not reported.\n\n" +
			"In final DXIL it is always an error. There calls are free, but a pointer to `i8` or to an array of it is " +
			"refused too, except from shader model 6.6 for a `bitcast` that only lifetime markers use.",
		Fix: "Safe: carry the value in an `i32`, together with every `i8` joined to it by use or through a scalar `alloca`. " +
			"It is masked or sign-extended wherever the high bits matter, so 200 + 100 is still 44. A vector of bytes is split, " +
			"an intrinsic is written out, and a function takes and returns `i32`, which is unsafe if other modules can call it. " +
			"This rule does not change other memory.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

define i32 @halve(i32 %x) {
  %byte = trunc i32 %x to i8
  %sum = add i8 %byte, 100
  %half = lshr i8 %sum, 1
  %r = zext i8 %half to i32
  ret i32 %r
}
`,
	},
	Function: checkI8,
}

// mayBeBytes is true of every type that checkI8 reports.
func mayBeBytes(t *ir.Type) bool {
	return t.Scalar() == ir.I8 || object.Innermost(t) == ir.I8 || object.Innermost(t.Pointee()) == ir.I8
}

func checkI8(pass *analysis.Pass, f *ir.Function) {
	if !shader.MustBeLegal(pass) || !f.HasType(mayBeBytes) {
		return
	}
	profile := dxilmodule.ProfileOf(pass)
	for in := range f.Instrs() {
		t := integerIn(in, profile.Final, func(bits int) bool { return bits == 8 })
		if t == nil && holdsBytes(in, profile) {
			t = cmp.Or(in.Type().Pointee(), in.StatedType())
		}
		if t == nil || pass.Faulty(in) {
			continue
		}
		d := pass.Report(in.Span(), "%s uses %s, but DXIL has no 8-bit integers: ", shader.DescribeInstr(in), t)
		lowering.Integers.Offer(pass, d, in, t)
		if fault := byteFault(pass, in); profile.Final {
			d.As(analysis.Error).Message += "the validator refuses it"
		} else if fault != "" {
			d.As(analysis.Error).Message += fault
		} else {
			d.Message += "the back end must promote it, and may not wrap it at 8 bits"
		}
		if !isPromotedBy21(in) {
			verdict.FailsIn21(pass, d, "cannot promote this cast")
		}
	}
}

// byteFault says why the back end cannot promote an instruction on i8, or is "".
func byteFault(pass *analysis.Pass, in ir.Instr) string {
	switch op := in.Op(); {
	case op == ir.Phi || op == ir.Switch || op == ir.ExtractValue || op == ir.AtomicRMW:
		return "the back end does not promote this " + op.String() + ", so the validator refuses it"
	case op == ir.Ret || op == ir.Call && !shader.CallsIntrinsic(in) || takesByteParameter(in):
		return "the back end does not change a function's signature"
	case op == ir.Alloca && in.StatedType().IsArray() || in.AccessType() == ir.I8 && isByteVariable(pass, in.Pointer()):
		return "the back end does not change the layout of memory"
	}
	return ""
}

// isPromotedBy21 is false of the casts that LLVM 21 deletes without a replacement, or leaves as they are.
func isPromotedBy21(in ir.Instr) bool {
	if in.Operand(0).Type().Scalar() == ir.I8 {
		return !in.Op().IsCast() || in.Op() == ir.ZExt || in.Op() == ir.SExt
	}
	return !in.Op().IsCast() || in.Op() == ir.Trunc
}

func takesByteParameter(in ir.Instr) bool {
	for v := range in.Operands() {
		if v.Local().IsParam() && v.Type().Scalar() == ir.I8 {
			return true
		}
	}
	return false
}

// isByteVariable reports whether a pointer leads into a global of i8, or an array of them.
func isByteVariable(pass *analysis.Pass, pointer ir.Operand) bool {
	variable, found := object.At(pass, address.Root(pass, pointer))
	return found && object.Innermost(variable.ValueType()) == ir.I8 && (variable.Global != nil || variable.ValueType().IsArray())
}

// holdsBytes reports whether in allocates, or in final DXIL points to, an i8 or an array of them.
func holdsBytes(in ir.Instr, profile dxilmodule.Profile) bool {
	var t *ir.Type
	if in.Op() == ir.Alloca {
		t = in.StatedType()
	} else if profile.Final && in.Op() != ir.Call {
		t = in.Type().Pointee()
	}
	return object.Innermost(t) == ir.I8 && !(in.Op() == ir.BitCast && (profile.AtLeast(6) || !profile.Known()) && onlyMarksLifetime(in))
}

func onlyMarksLifetime(cast ir.Instr) bool {
	for use := range cast.Uses() {
		if user := use.User(); !user.Broken() && !intrinsic.IsLifetimeMarker(user.CalleeName()) {
			return false
		}
	}
	return true
}
