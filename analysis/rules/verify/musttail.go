package verify

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

var mustTail = &analysis.Analyzer{
	ID:       "verify/musttail",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A `musttail` call that cannot replace its caller's frame.",
		Detail: "The call is followed by a `ret` of its result, and has the caller's calling convention and, except " +
			"under `tailcc` and `swifttailcc`, its parameters. In a variadic function its arguments end in `...`.",
		Example: "declare void @next(i32)\n\ndefine void @f() {\n  musttail call void @next(i32 1)\n  ret void\n}\n",
	},
	Function: eachInstr(checkMustTail, ir.Call),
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
	anyParams := convention == "tailcc" || convention == "swifttailcc" || strings.HasPrefix(in.CalleeName(), "llvm.")
	forwards := ir.Span{Chunk: f.Span.Chunk, Start: in.Operand(in.NumArgs()).Span().End, End: in.BodySpan().End}.Word("...").Valid()
	switch own := conventionOf(f.ResultAttrs()); {
	case forwards != caller.IsVariadic():
		return faultf(in.BodySpan(), "a musttail call ends its arguments in '...' exactly if its function is variadic, and %s is %s", f, caller)
	case own != convention && !strings.HasPrefix(own, "cc") && !strings.HasPrefix(convention, "cc"), (own == "") != (convention == ""):
		return faultf(in.BodySpan(), "a musttail call must have the calling convention of %s", f)
	case caller.IsVariadic() != callee.IsVariadic() || !sameButForPointees(caller.Result(), callee.Result()) ||
		!anyParams && !slices.EqualFunc(caller.Fields(), callee.Fields(), sameButForPointees):
		return faultf(in.BodySpan(), "a musttail call must have the type of %s, which is %s, not %s", f, caller, callee)
	}
	return checkReturnsAtOnce(pass, in)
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
