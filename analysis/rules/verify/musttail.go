package verify

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/rare"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

var mustTail = &analysis.Analyzer{
	ID:       "verify/musttail",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A `musttail` call that cannot replace its caller's frame.",
		Detail: "The call is followed by a `ret` of its result, and has the caller's calling convention and, except " +
			"under `tailcc` and `swifttailcc`, its parameters with the attributes that decide how they are passed. Those two " +
			"allow fewer such attributes, and no variadic function. Elsewhere, in a variadic function its arguments end in `...`.",
		Example: "declare void @next(i32)\n\ndefine void @f() {\n  musttail call void @next(i32 1)\n  ret void\n}\n",
	},
	Function: onlyWith(rare.MustTail, eachInstr(checkMustTail, ir.Call)),
}

func checkMustTail(pass *analysis.Pass, in ir.Instr) *fault {
	if !in.Has(ir.MustTail) {
		return nil
	}
	f := in.Function()
	if f.Broken || f.Headless || f.Incomplete {
		return nil
	}
	caller, callee, convention := f.ValueType, in.CallType(), conventionOf(in.ResultAttrs())
	popsArguments := convention == "tailcc" || convention == "swifttailcc"
	anyParams := popsArguments || callsIntrinsic(in)
	forwards := ir.Span{Chunk: f.Span.Chunk, Start: in.Operand(in.NumArgs()).Span().End, End: in.BodySpan().End}.Word("...").Valid()
	switch own := conventionOf(f.ResultAttrs()); {
	case forwards != caller.IsVariadic():
		return faultf(in.BodySpan(), "a musttail call ends its arguments in '...' exactly if its function is variadic, and %s is %s", f, caller)
	case in.Callee().Kind() == ir.InlineAsm:
		return faultf(in.BodySpan(), "inline assembly cannot be called with musttail")
	case conventionsDiffer(own, convention):
		return faultf(in.BodySpan(), "a musttail call must have the calling convention of %s", f)
	case caller.IsVariadic() != callee.IsVariadic() || !sameButForPointees(caller.Result(), callee.Result()) ||
		!anyParams && !slices.EqualFunc(caller.Fields(), callee.Fields(), sameButForPointees):
		return faultf(in.BodySpan(), "a musttail call must have the type of %s, which is %s, not %s", f, caller, callee)
	}
	if popsArguments {
		return worst(checkPoppedArguments(in, convention).since(pass, release.Oldest), checkReturnsAtOnce(pass, in))
	} else if strings.HasPrefix(convention, "cc") {
		return checkReturnsAtOnce(pass, in) // the number may stand for one of those two
	}
	return worst(checkPassedAlike(in), checkReturnsAtOnce(pass, in))
}

// passingAttributes decide where an argument is.
var passingAttributes = []string{"sret", "byval", "inalloca", "inreg", "alignstack", "swiftself", "swiftasync", "swifterror", "preallocated", "byref"}

func checkPassedAlike(in ir.Instr) *fault {
	f := in.Function()
	for i := range min(f.NumParams(), in.NumArgs()) {
		param, arg := f.Param(i), in.Arg(i)
		if name := passingDifference(param.Attrs(), arg.Attrs()); name != "" {
			return faultf(arg.FullSpan(), "a musttail call must pass argument %d as %s takes it, but they differ in %s", i+1, f, name).see(param.Span(), "the parameter")
		}
	}
	return nil
}

func passingDifference(a, b ir.Attrs) string {
	differsIn := func(name string) bool {
		first, inFirst := a.Find(name)
		second, inSecond := b.Find(name)
		m, _ := first.Int()
		n, _ := second.Int()
		return inFirst != inSecond || m != n || differ(first.Type(), second.Type()) && !sameButForPointees(first.Type(), second.Type())
	}
	if i := slices.IndexFunc(passingAttributes, differsIn); i >= 0 {
		return passingAttributes[i]
	} else if (a.Has("byval") || a.Has("byref")) && differsIn("align") {
		return "align"
	}
	return ""
}

func checkPoppedArguments(in ir.Instr, convention string) *fault {
	f := in.Function()
	if f.ValueType.IsVariadic() {
		return faultf(in.BodySpan(), "%s is variadic, so it cannot make a musttail call under %s", f, convention)
	}
	for _, name := range [...]string{"inalloca", "inreg", "swifterror", "preallocated", "byref"} {
		for i := range max(f.NumParams(), in.NumArgs()) {
			if attr, has := in.Arg(i).Attrs().Find(name); has {
				return faultf(attr.Span(), "a musttail call under %s cannot have an argument that is %s", convention, name)
			} else if attr, has := f.Param(i).Attrs().Find(name); has {
				return faultf(in.BodySpan(), "%s has a parameter that is %s, so it cannot make a musttail call under %s", f, name, convention).see(attr.Span(), "the attribute")
			}
		}
	}
	return nil
}

// conventionOf is the calling convention, or "" for the default however it is spelled.
func conventionOf(attrs ir.Attrs) string {
	if convention := attrs.Convention(); convention != "ccc" && convention != "cc0" && convention != "cc 0" {
		return convention
	}
	return ""
}

func checkReturnsAtOnce(pass *analysis.Pass, call ir.Instr) *fault {
	result := call
	for in := call.Next(); in.Valid() && !pass.Faulty(in); in = in.Next() {
		switch v := in.Operand(0); {
		case in.Op() == ir.DebugRecord || strings.HasPrefix(in.CalleeName(), "llvm.dbg."):
		case in.Op() == ir.BitCast && v.Def() == call && result == call:
			result = in
		case in.Op() == ir.Ret && (!v.Valid() || v.Def() == result || v.IsUndefined()):
			return nil
		default:
			return faultf(call.BodySpan(), "a musttail call must be followed by a ret of its result").see(in.Span(), "this follows it")
		}
	}
	return nil
}
