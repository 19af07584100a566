package backend

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/constant"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var ResourceAccess = &analysis.Analyzer{
	ID:       "dxil/resource-access",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL),
	Step:     phase.Scalar,
	Doc: analysis.Doc{
		Summary: "A store goes to a read-only resource or stores `undef`, or a pointer into a resource cannot be lowered.",
		Detail: "Each access through `llvm.dx.resource.getpointer` becomes one operation. The validator refuses a store " +
			"to a resource that is not a UAV (`Instr.ResourceClassForUAVStore`), and one of `undef` or `poison` in any lane " +
			"(`Instr.UndefinedValueForUAVStore`).\n\nUnder `--llvm 21` such a pointer may not be stored, passed to a " +
			"function, used in an atomic or stepped by a variable, nor accessed as `i1` or `i8`, and a library may bind no resource. " +
			"Nor may a buffer's element be an array, unless a struct wraps it.",
		Fix: "Safe: store zero in place of `undef` and `poison`, and load a vector of 32, 64, 96 or 128 `i1` as words.",
		Example: `target triple = "dxil-pc-shadermodel6.6-library"

define void @clear(i32 %i) {
  %out = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %out, i32 %i)
  store i32 poison, ptr %p, align 4
  ret void
}
`,
	},
	Function: checkResourceAccesses,
}

func checkResourceAccesses(pass *analysis.Pass, f *ir.Function) {
	for call := range pass.Instrs(f, ir.Call) {
		switch {
		case shader.IsLibrary(pass) && strings.HasPrefix(call.CalleeName(), shader.ResourceIntrinsics+".handlefrom"):
			verdict.ReportIn21(pass, call.Span(), "%s binds a resource in a library: the back end never uses the global that it makes "+
				"for it, which the validator refuses", call)
		case isBinding(call) && isBufferOfArrays(call.Type()):
			d := verdict.ReportIn21(pass, call.Span(), "%s binds a buffer of %s: the back end aborts on an element that is an array",
				call, call.Type().Fields()[0])
			verdict.Advise(d, "wrap the array in a struct")
		case shader.IsGetPointer(call):
			checkResourcePointer(pass, call)
		case intrinsic.Is(call.CalleeName(), shader.ResourceIntrinsics+".store"):
			checkResourceStore(pass, call, call.Arg(0), call.Arg(call.NumArgs()-1))
		}
	}
}

func isBufferOfArrays(handle *ir.Type) bool {
	return handle.Name() == "dx.RawBuffer" && len(handle.Fields()) > 0 && handle.Fields()[0].IsArray()
}

func checkResourcePointer(pass *analysis.Pass, origin ir.Instr) {
	for pending := []ir.Instr{origin}; len(pending) > 0; pending = pending[1:] {
		for use := range pending[0].Uses() {
			user := use.User()
			if pass.Faulty(user) {
				continue
			}
			if user.Op() == ir.Store && user.Pointer() == use {
				checkResourceStore(pass, user, origin.Arg(0), user.Operand(0))
			} else if object.IsGEPBase(use) {
				pending = append(pending, user)
			}
			if reason := whyNotLoweredIn21(use); reason != "" {
				offerWords(pass, verdict.ReportIn21(pass, user.Span(), "%s points into a resource: %s", use, reason), user)
			}
		}
	}
}

// whyNotLoweredIn21 leaves merges, copies and fills to their own rules.
func whyNotLoweredIn21(use ir.Operand) string {
	user := use.User()
	switch op := user.Op(); {
	case op == ir.GetElementPtr && user.NumOperands() == 2 && !user.Operand(1).IsConstant():
		return "the back end crashes on a step by the variable " + user.Operand(1).String()
	case (op == ir.Load || op == ir.Store) && user.Pointer() == use && hasNoOverload(user.AccessType()):
		return "the back end has no operation that accesses " + user.AccessType().String()
	case op == ir.Store && user.Pointer() != use, op == ir.Call && !shader.CallsIntrinsic(user),
		op == ir.AtomicRMW, op == ir.CmpXchg, op == ir.ICmp, op == ir.Ret:
		return "the back end lowers only loads and stores through it, and no " + op.String()
	}
	return ""
}

// offerWords is for the loads that LLVM's optimizer makes when one bit of a vector of bool is read.
func offerWords(pass *analysis.Pass, d *analysis.Diagnostic, load ir.Instr) {
	t := load.Type()
	if load.Op() != ir.Load || t.Elem() != ir.I1 || t.Len()%32 != 0 || t.Len() > 128 || load.Has(ir.Atomic) {
		return
	}
	words := ir.I32
	if t.Len() > 32 {
		words = ir.VectorOf(t.Len()/32, ir.I32)
	}
	d.Fix("Load words", func(e *fixes.Editor) {
		b := e.Before(load)
		loaded := b.Emit(fixes.Hint(load.Local().Name(), "words"), words, "load $F$V, $T, align $V",
			load.Flags(), words, load.Pointer(), address.AlignOf(pass.Layout, load))
		e.ReplaceInstr(load, b.Emit("bits", t, "bitcast $T to $V", loaded, t))
	})
}

func hasNoOverload(t *ir.Type) bool { return t.Scalar() == ir.I1 || t.Scalar() == ir.I8 }

func checkResourceStore(pass *analysis.Pass, store ir.Instr, handle, value ir.Operand) {
	if handle.Type().Kind() == ir.TargetType && shader.RegisterClassOf(handle.Type()) == dxilmodule.SRV {
		pass.Report(store.Span(), "store to %s, which is read-only: the validator allows stores to a UAV only", handle)
		return
	}
	var undefined []ir.Operand
	if value.IsUndefined() {
		undefined = append(undefined, value)
	} else if value.Kind() == ir.VectorLiteral {
		undefined = slices.DeleteFunc(slices.Collect(value.Elements()), func(lane ir.Operand) bool { return !lane.IsUndefined() })
	} else if base := unfilledBase(value); base.Valid() && !pass.Target.ShaderModel.AtLeast(6, 9) {
		undefined = append(undefined, base)
	}
	if len(undefined) == 0 || !value.Type().Scalar().IsNumber() {
		return
	}
	pass.Report(store.Span(), "store of %s to %s: the validator refuses an undefined value for a UAV", undefined[0], handle).
		Fix("Store zero instead", func(e *fixes.Editor) {
			for _, v := range undefined {
				e.Replace(v, constant.Zero(v.Type()))
			}
		})
}

// unfilledBase is the undefined vector that a chain of inserts starts from, if they leave a lane of it.
func unfilledBase(v ir.Operand) ir.Operand {
	const longest = 64
	filled := map[uint64]bool{}
	for range longest {
		if v.Def().Op() != ir.InsertElement {
			break
		}
		lane, isLiteral := v.Def().Operand(2).Uint()
		if !isLiteral {
			return ir.Operand{}
		}
		filled[lane], v = true, v.Def().Operand(0)
	}
	if !v.IsUndefined() || uint64(len(filled)) >= v.Type().Len() {
		return ir.Operand{}
	}
	return v
}
