package verify

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

var intrinsic = &analysis.Analyzer{
	ID:       "verify/intrinsic",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A common intrinsic with a signature that it never had, or with a variable where it needs a constant.",
		Detail: "The arithmetic, bit, memory, lifetime, reduction and debug intrinsics are checked against every form " +
			"that they have had since LLVM 3.7. An old LLVM takes an intrinsic that it does not know for any other " +
			"function, so the finding is a warning if such a version could read the buffer. An `immarg` parameter of any " +
			"intrinsic takes only a literal, and no intrinsic's address can be taken.",
		Example: "declare i32 @llvm.sqrt.i32(i32)\n\ndefine i32 @root(i32 %x) {\n  %y = call i32 @llvm.sqrt.i32(i32 %x)\n  ret i32 %y\n}\n",
	},
	Function: eachInstr(checkIntrinsicUse, ir.Call, ir.Invoke, ir.Store),
}

func checkIntrinsicUse(pass *analysis.Pass, in ir.Instr) *fault {
	for v := range in.Operands() {
		if v.Kind() == ir.GlobalRef && v != in.Callee() && strings.HasPrefix(v.Name(), "llvm.") && (in.Op() == ir.Store || v.Index() <= in.NumArgs()) &&
			pass.GlobalOf(v).IsFunction() {
			return faultf(v.Span(), "%s is an intrinsic, so it can only be called", v)
		}
	}
	name, ok := strings.CutPrefix(in.CalleeName(), "llvm.")
	if !ok {
		return nil
	}
	declared := pass.GlobalOf(in.Callee())
	base, known := findIntrinsic(name)
	if known == nil {
		return checkImmediates(in, declared)
	}
	f := worst(checkForms(in, base, known.forms), checkIntrinsicContext(in, base))
	if f == nil || declared == nil {
		return f
	}
	return f.unless(known.since > 16 || known.since > 3 && !spellsPtr.Of(pass), "only an LLVM that is too old to know it accepts that")
}

func isImmediate(v ir.Operand) bool {
	return v.Kind() != ir.LocalRef && v.Kind() != ir.GlobalRef && !v.IsUndefined()
}

func notImmediate(in ir.Instr, i int) *fault {
	return faultf(in.Arg(i).Span(), "argument %d of %s must be a literal, but %s is not", i+1, in.Callee(), in.Arg(i))
}

func checkImmediates(in ir.Instr, declared *ir.Global) *fault {
	if !declared.IsFunction() || declared.Broken {
		return nil
	}
	for i, arg := range in.Args() {
		if !isImmediate(arg) && declared.Param(i).Attrs().Has("immarg") {
			return notImmediate(in, i).see(declared.Param(i).Span(), "it is declared immarg")
		}
	}
	return nil
}

func checkForms(in ir.Instr, base string, forms []form) *fault {
	for _, form := range forms {
		if !form.fits(in) {
			continue
		}
		for i, param := range form.params {
			if param.immediate && !isImmediate(in.Arg(i)) {
				return notImmediate(in, i)
			}
		}
		return nil
	}
	return faultf(in.BodySpan(), "%s is called as %s, but llvm.%s is %s", in.Callee(), in.CallType(), base, forms[0])
}

// checkIntrinsicContext checks what a few intrinsics need of their arguments or of their function.
func checkIntrinsicContext(in ir.Instr, base string) *fault {
	switch f := in.Function(); base {
	case "lifetime.start", "lifetime.end":
		// Only the form without a size, which is new in LLVM 22, is so limited.
		object := in.Arg(0)
		if def := object.Def(); in.NumArgs() == 1 && !strings.HasPrefix(def.CalleeName(), "llvm.structured.alloca") &&
			(def.Valid() && !def.Broken() && def.Op() != ir.Alloca || object.Local().IsParam() || object.Kind() == ir.GlobalRef) {
			return faultf(object.Span(), "llvm.%s takes an alloca, but %s is none", base, object)
		}
	case "gcroot", "gcread", "gcwrite":
		if !f.Headless && !f.Broken && !f.HeaderSpan().Word("gc").Valid() {
			return faultf(in.BodySpan(), "llvm.%s needs a garbage collector, but %s has no 'gc'", base, f)
		}
	case "localescape":
		if !f.Headless && !f.Incomplete && in.Block().Index() != 0 {
			return faultf(in.BodySpan(), "llvm.localescape must be in the entry block")
		}
	}
	return nil
}
