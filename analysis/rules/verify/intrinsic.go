package verify

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

var intrinsicUse = &analysis.Analyzer{
	ID:       "verify/intrinsic",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "An intrinsic with a signature that it never had, or with a variable where it needs a constant.",
		Detail: "A call is checked against every signature that the intrinsic has from LLVM 14 on, and the older ones that " +
			"LLVM still upgrades; with `--llvm`, none that is newer than that release. An old LLVM takes an intrinsic that " +
			"it does not know for any other function, so the finding is a warning if such a version could read the buffer. " +
			"It is a warning too for the intrinsics of CPUs and of other GPUs, many of whose old signatures LLVM upgrades. An " +
			"`immarg` parameter takes only a literal, and no intrinsic's address can be taken.",
		Fix: "Safe, for a release before 22: give a lifetime marker the size -1, which is the whole object, and a masked " +
			"access its alignment as an argument.",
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
	name := in.CalleeName()
	if !strings.HasPrefix(name, "llvm.") {
		return nil
	}
	declared, known := pass.GlobalOf(in.Callee()), intrinsic.Lookup(name)
	if known == nil || known.Knowing(name) == 0 || pass.Target.Family == target.DXC && !known.IsAncient() {
		return checkImmediates(in, declared)
	}
	named := release.Of(pass.Target.Toolchain.Named()...)
	if named != 0 && named&known.Knowing(name) == 0 {
		return checkImmediates(in, declared)
	}
	f := worst(checkForms(in, known, named), checkIntrinsicContext(in, strings.TrimPrefix(known.Name, "llvm.")))
	if f != nil && named != 0 && named.Last() < known.Forms[0].Releases.First() {
		f.fix = olderSignature(pass, in)
	}
	if f == nil || declared == nil {
		return f
	}
	f.unless(!f.tolerated && mayBeUnknown(pass, known, name, named), "only an LLVM that does not know it accepts that")
	return worst(f, checkImmediates(in, declared))
}

// firstWithPtr is the oldest release that reads "ptr" without an option.
const firstWithPtr = 15

// mayBeUnknown reports whether a release that could read the module takes the name for an ordinary function.
func mayBeUnknown(pass *analysis.Pass, known *intrinsic.Intrinsic, name string, named release.Set) bool {
	switch {
	case named != 0:
		return named&^known.Knowing(name) != 0
	case known.IsAncient():
		return false
	}
	return !spellsPtr.Of(pass) || (release.All&^known.Knowing(name)).Last() >= firstWithPtr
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

// checkForms allows a form that is older than the named releases, since LLVM may upgrade it.
func checkForms(in ir.Instr, known *intrinsic.Intrinsic, named release.Set) (found *fault) {
	forms := known.Forms
	if intrinsic.Is(known.Name, "llvm.vector.reduce") { // before LLVM 23, only the verifier said which lanes each takes
		forms = forms[:1]
	}
	for named != 0 && len(forms) > 1 && forms[0].Releases.First() > named.Last() {
		forms = forms[1:]
	}
	for i := range forms {
		if !forms[i].Fits(in) {
			continue
		}
		found = checkLiterals(in, &forms[i])
		if found == nil {
			return nil
		}
	}
	if found != nil {
		return found
	}
	found = faultf(in.BodySpan(), "%s is called as %s, but %s is %s", in.Callee(), in.CallType(), known.Name, &forms[0])
	owner := intrinsic.TargetOf(known.Name)
	return found.unless(owner != "" && owner != "dx" && owner != "spv", "LLVM accepts that only if it is an old signature that it upgrades")
}

func checkLiterals(in ir.Instr, form *intrinsic.Form) *fault {
	for i := range form.Params {
		if form.Params[i].Immediate && !isImmediate(in.Arg(i)) {
			return notImmediate(in, i)
		}
	}
	return nil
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
