package verify

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

// contextConditions are about the function, the block and the neighbours of a call.
var contextConditions = map[string]condition{
	"gcread gcwrite experimental.gc.statepoint experimental.gc.result": needsCollector,

	"gcroot":       func(c intrinsicCall) *fault { return worst(checkRoot(c), needsCollector(c)) },
	"localescape":  checkEscape,
	"localrecover": checkRecover,
	"va_start": since(19, func(c intrinsicCall) *fault {
		if f := c.Function(); hasHeader(f) && !f.ValueType.IsVariadic() {
			return c.bad("needs a variadic function, but %s has no '...'", f)
		}
		return nil
	}),
	"eh.exceptioncode eh.exceptionpointer": func(c intrinsicCall) *fault {
		if mayComeFrom(c.pass, c.Arg(0), ir.CatchPad) {
			return nil
		}
		return c.badValue(0, "a catchpad")
	},
	"experimental.guard":      needsDeoptState,
	"experimental.deoptimize": func(c intrinsicCall) *fault { return worst(needsDeoptState(c), checkDeoptimizeReturn(c)) },
	"experimental.patchpoint": func(c intrinsicCall) *fault {
		if t := c.Type(); c.ResultAttrs().Convention() == "anyregcc" && (t.IsAggregate() || t == ir.Void) {
			return c.bad("must return one register under anyregcc, not %s", t).since(c.pass, 19)
		}
		return nil
	},
	"experimental.gc.get.pointer.base": func(c intrinsicCall) *fault {
		if differ(c.Arg(0).Type(), c.Type()) {
			return c.badValue(0, "of the result's type")
		}
		return nil
	},
	"callbr.landingpad":                checkAsmLanding,
	"dbg.declare dbg.value dbg.assign": checkDebugForm,
}

func needsCollector(c intrinsicCall) *fault {
	f := c.Function()
	if _, has := f.GC(); has || !hasHeader(f) {
		return nil
	}
	return c.bad("needs a garbage collector, but %s has no 'gc'", f)
}

func checkRoot(c intrinsicCall) *fault {
	slot := withoutCasts(c.Arg(0)).Def()
	switch {
	case slot.Op() != ir.Alloca:
		return c.needsAlloca(0)
	case !c.Arg(1).IsConstant():
		return c.badValue(1, "a constant")
	case !slot.StatedType().IsPointer() && c.Arg(1).IsZero():
		return c.badArg(c.Arg(1), "cannot be null, since %s holds no pointer", slot)
	}
	return nil
}

func checkEscape(c intrinsicCall) *fault {
	f := c.Function()
	if f.Headless || f.Incomplete {
		return nil
	} else if c.Block().Index() != 0 {
		return c.bad("must be in the entry block")
	}
	for before := c.Prev(); before.Valid(); before = before.Prev() {
		if intrinsicOf(before) == "localescape" {
			return c.bad("can be called only once in a function").see(before.Span(), "it is also called here")
		}
	}
	for i, arg := range c.Args() {
		v := withoutCasts(arg)
		slot := v.Def()
		isStatic := slot.Op() == ir.Alloca && slot.Block().Index() == 0 && slot.Operand(0).Kind() != ir.LocalRef && !slot.Has(ir.InAlloca)
		if !isStatic && !arg.IsZero() && !isObscure(c.pass, v) {
			return c.badValue(i, "an alloca of fixed size in the entry block")
		}
	}
	return nil
}

// escapedCount is the number of a function's escaped allocas, or -1 if that is not known.
var escapedCount = &analysis.Fact[int]{
	Compute: func(_ *analysis.Pass, f *ir.Function) int {
		if f.Incomplete {
			return -1
		}
		for in := range f.Instrs(ir.Call) {
			if intrinsicOf(in) == "localescape" {
				return in.NumArgs()
			}
		}
		return 0
	},
}

// checkRecover reads another function's body, so its chunk is checked again after every edit. Few have one.
func checkRecover(c intrinsicCall) *fault {
	v := withoutCasts(c.Arg(0))
	if isObscure(c.pass, v) || c.pass.Partial() {
		return nil
	}
	parent := c.pass.Module().Function(v.GlobalName())
	if parent == nil || v.Kind() != ir.GlobalRef {
		return c.badValue(0, "a function that this module defines")
	}
	if count := escapedCount.Of(c.pass, parent); count >= 0 && c.number(2) >= uint64(count) {
		return c.badArg(c.Arg(2), "is out of range: %s passes %s to llvm.localescape", parent, printable.Plural(count, "alloca"))
	}
	return nil
}

func needsDeoptState(c intrinsicCall) *fault {
	if _, has := c.Bundle("deopt"); has {
		return nil
	}
	return c.bad(`needs a "deopt" operand bundle`)
}

func checkDeoptimizeReturn(c intrinsicCall) *fault {
	f, next := c.Function(), nextReal(c.Instr)
	switch {
	case hasHeader(f) && differ(c.Type(), f.ValueType.Result()):
		return c.bad("must return %s like %s, not %s", f.ValueType.Result(), f, c.Type())
	case next.Broken() || next.Op() == ir.Ret && (c.Type() == ir.Void || next.Operand(0).Def() == c.Instr):
		return nil
	}
	return c.bad("must be followed by a ret of its result").see(next.Span(), "this follows it")
}

const deoptimize = "llvm.experimental.deoptimize"

// firstDeoptimize is the name of the first declaration of that intrinsic.
var firstDeoptimize = &analysis.ModuleFact[string]{
	Compute: func(pass *analysis.Pass) string {
		for g := range pass.Module().Globals() {
			if intrinsic.Is(g.Name, deoptimize) && g.IsFunction() && !g.Broken {
				return g.Name
			}
		}
		return ""
	},
	Equal: func(a, b string) bool { return a == b },
}

func checkDeoptimizeConvention(pass *analysis.Pass, g *ir.Global) *fault {
	first := pass.Global(firstDeoptimize.Of(pass))
	if first == nil || !conventionsDiffer(conventionOf(first.ResultAttrs()), conventionOf(g.ResultAttrs())) {
		return nil
	}
	return faultf(g.NameSpan(), "%s must have the calling convention of %s", g, first).see(first.NameSpan(), "that is declared here").since(pass, release.Oldest)
}

// conventionsDiffer is false if a number may stand for the other's name.
func conventionsDiffer(a, b string) bool {
	return (a == "") != (b == "") || a != b && !strings.HasPrefix(a, "cc") && !strings.HasPrefix(b, "cc")
}

func checkAsmLanding(c intrinsicCall) *fault {
	branch := c.Arg(0).Def()
	if !mayComeFrom(c.pass, c.Arg(0), ir.CallBr) {
		return c.badValue(0, "the result of a callbr")
	} else if branch.Op() != ir.CallBr || c.Function().Incomplete {
		return nil
	}
	isIndirect := false
	for i := branch.NumOperands() - indirectCount(branch); i < branch.NumOperands(); i++ {
		isIndirect = isIndirect || branch.Operand(i).Block() == c.Block()
	}
	if !isIndirect || !onlyPredecessor(c.Block()).Valid() || c.Prev().Valid() && c.Prev().Op() != ir.DebugRecord {
		return c.bad("must start a block that only an indirect edge of %s leads to", branch)
	}
	return nil
}
