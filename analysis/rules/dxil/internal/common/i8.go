package common

import (
	"cmp"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/legalize/widen"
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
			"of code that relies on wrapping at 8 bits. It does not promote a `phi` or a `switch`, so those are errors, as is " +
			"an `i8` that cannot be widened. Byte offsets in a GEP, arguments of `llvm.*` calls, globals and function headers " +
			"are not reported.\n\n" +
			"In final DXIL it is always an error. There calls are free, but a pointer to `i8` or to an array of it is " +
			"refused too, except from shader model 6.6 for a `bitcast` that only lifetime markers use.",
		Fix: "Safe: carry the value in an `i32`, together with every `i8` joined to it by use or through a scalar `alloca`. " +
			"It is masked or sign-extended wherever the high bits matter, so 200 + 100 is still 44. There is no fix if one " +
			"of those values is a parameter, is returned, meets a call or a vector, or is in other memory.",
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

func checkI8(pass *analysis.Pass, f *ir.Function) {
	if !shader.MustBeLegal(pass) {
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
		pinned := widen.Offer(pass, d, in, t)
		switch {
		case profile.Final:
			d.As(analysis.Error).Message += "the validator refuses it"
		case in.Op() == ir.Phi || in.Op() == ir.Switch:
			d.As(analysis.Error).Message += "the back end does not promote a " + in.Op().String() + ", so the validator refuses it"
		case pinned && !promotesAnyway.Of(pass, f):
			d.As(analysis.Error).Message += "it cannot be widened without changing an interface or a layout"
		default:
			d.Message += "the back end must promote it, and may not wrap it at 8 bits"
			if in.Op().IsCast() && !extendsOrMakesByte(in) {
				verdict.FailsIn21(pass, d, "promotes no such cast")
			}
		}
	}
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

func extendsOrMakesByte(cast ir.Instr) bool {
	return cast.Op() == ir.ZExt || cast.Op() == ir.SExt || cast.Op() == ir.Trunc && cast.Type().Scalar() == ir.I8 || cast.Op() == ir.BitCast
}

// promotesAnyway reports whether a function has an i8 that we may not widen, but that the back end does: a lane, or a
// byte of a wider element.
var promotesAnyway = &analysis.Fact[bool]{Compute: func(pass *analysis.Pass, f *ir.Function) bool {
	for alloca := range pass.Instrs(f, ir.Alloca) {
		if object.Innermost(alloca.StatedType()) == ir.I8 {
			return false
		}
	}
	for in := range pass.Instrs(f, ir.InsertElement, ir.ExtractElement, ir.Load, ir.Store) {
		o, _ := object.AtRoot(pass, in.Pointer())
		element := object.Innermost(o.ValueType())
		if in.Op() != ir.Load && in.Type().Scalar() == ir.I8 || in.AccessType() == ir.I8 && element.IsInt() && element != ir.I8 {
			return true
		}
	}
	return false
}}
