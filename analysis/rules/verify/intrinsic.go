package verify

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/base/rare"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

var intrinsicUse = &analysis.Analyzer{
	ID:       "verify/intrinsic",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "An intrinsic with a signature that it never had, with an argument that it does not take, or out of place.",
		Detail: "A call is checked against every signature that the intrinsic has from LLVM 14 on, and the older ones that " +
			"LLVM still upgrades; with `--llvm`, none that is newer than that release. An `immarg` parameter takes only a " +
			"literal, within its range. Many intrinsics ask for more: an `elementtype`, lanes that agree, a power of two, " +
			"a rounding mode, a kind of caller. No intrinsic's address can be taken, and few can be invoked. " +
			"A module with `#dbg_` records cannot call `llvm.dbg.value`, `declare` or `assign` too.\n\n" +
			"An old LLVM takes an intrinsic that it does not know for any other function, so the finding is a warning if " +
			"such a version could read the buffer. It is a warning too for the signature of a target's intrinsic that " +
			"LLVM may upgrade from before 14.",
		Fix: "Safe, for a release before 22: give a lifetime marker the size -1, which is the whole object, and a masked " +
			"access its alignment as an argument.",
		Example: "declare i32 @llvm.sqrt.i32(i32)\n\ndefine i32 @root(i32 %x) {\n  %y = call i32 @llvm.sqrt.i32(i32 %x)\n  ret i32 %y\n}\n",
	},
	Function: onlyWith(rare.Intrinsic, eachInstr(checkIntrinsicUse, ir.Call, ir.Invoke, ir.CallBr)),
	Chunk:    checkReservedAddresses,
	Global:   eachGlobal(checkIntrinsicDeclaration),
}

// checkIntrinsicDeclaration leaves the signature of one that is used to its calls.
func checkIntrinsicDeclaration(pass *analysis.Pass, g *ir.Global) *fault {
	known := intrinsic.Resolve(g.Name)
	if known == nil || !g.IsFunction() {
		return nil
	} else if known.Name == deoptimize {
		return checkDeoptimizeConvention(pass, g)
	} else if slices.ContainsFunc(known.Forms, func(form intrinsic.Form) bool { return form.FitsType(g.ValueType) }) || intrinsic.MayBeUpgraded(g.Name) {
		return nil
	}
	f := faultf(g.NameSpan(), "%s is declared as %s, but %s is %s", g, g.ValueType, known.Name, &known.Forms[0]).refusedBy(pass, from(23)&known.Releases)
	if f == nil || len(pass.Module().GlobalUses(g.Name)) > 0 {
		return nil
	}
	return f
}

// checkReservedAddresses finds the uses of a name that starts with llvm., other than calls.
func checkReservedAddresses(pass *analysis.Pass, c *ir.Chunk) {
	if !c.MayHave(rare.Intrinsic) {
		return
	}
	for v := range c.Operands() {
		if v.Kind() == ir.GlobalRef {
			checkReservedAddress(pass, v)
		}
	}
}

func checkReservedAddress(pass *analysis.Pass, v ir.Operand) {
	if v.InMetadata() || isCallee(v) || !strings.HasPrefix(v.Name(), "llvm.") || isHidden(pass, v) {
		return
	}
	switch g := pass.GlobalOf(v); {
	case g.IsVariable() && isSpecialGlobal(g):
		faultf(v.Span(), "%s is for the code generator, so nothing may use it", v).since(pass, 17).report(pass)
	case g.IsFunction() && v.User().Op() != ir.BitCast && !isAttachedCall(v): // LLVM folds the cast of a callee away
		faultf(v.Span(), "%s is an intrinsic, so it can only be called", v).report(pass)
	}
}

func checkIntrinsicUse(pass *analysis.Pass, in ir.Instr) *fault {
	name := in.CalleeName()
	if !strings.HasPrefix(name, "llvm.") {
		return nil
	}
	declared, known := pass.GlobalOf(in.Callee()), intrinsic.Resolve(name)
	if in.Op() == ir.Invoke && !mayBeInvoked(name) && (declared == nil || declared.IsFunction()) {
		return faultf(in.Callee().Span(), "%s is an intrinsic that cannot be invoked; call it", in.Callee())
	}
	if known == nil || pass.Target.Family == target.DXC && !known.IsAncient() {
		return checkImmediates(in, declared)
	}
	named, knowing := release.Of(pass.Target.Toolchain.Named()...), known.Knowing(name)
	if named != 0 && named&knowing == 0 && (named.Last() < knowing.First() || !isRenamed(known)) {
		return checkImmediates(in, declared)
	}
	form, f := checkForms(in, known, named)
	if f != nil && named != 0 && named.Last() < known.Forms[0].Releases.First() {
		f.fix = olderSignature(pass, in)
	}
	if f == nil && form != nil {
		f = checkConditions(intrinsicCall{in, pass, known})
	}
	if f == nil || declared == nil {
		return f
	}
	if isRenamed(known) {
		knowing = from(knowing.First())
	}
	f.unless(!f.tolerated && !known.IsAncient() && mayBeReadBeyond(pass, knowing), "only an LLVM that does not know it accepts that")
	return worst(f, checkImmediates(in, declared))
}

// isRenamed reports whether the releases that lack an intrinsic read it as another with the same signature.
func isRenamed(known *intrinsic.Intrinsic) bool {
	return strings.HasPrefix(known.Name, "llvm.experimental.vector.") || known.Name == "llvm.experimental.stepvector" ||
		known.Name == "llvm.vector.splice"
}

// mayBeRewritten reports whether one of the releases at hand knows an intrinsic only by another name or signature.
func mayBeRewritten(pass *analysis.Pass, in ir.Instr) bool {
	known := intrinsic.Resolve(in.CalleeName())
	if known == nil {
		return callsIntrinsic(in) && intrinsic.MayBeUpgraded(in.CalleeName())
	}
	return slices.ContainsFunc(pass.Target.Toolchain.Possible(), func(major int) bool {
		return !slices.ContainsFunc(known.Forms, func(form intrinsic.Form) bool { return form.Releases.Has(major) && form.Fits(in) })
	})
}

var invokable = []string{
	"llvm.donothing", "llvm.seh", "llvm.coro.resume", "llvm.coro.destroy", "llvm.coro.await.suspend", "llvm.experimental.patchpoint",
	"llvm.experimental.gc.statepoint", "llvm.fake.use", "llvm.wasm.throw", "llvm.wasm.rethrow",
}

func mayBeInvoked(name string) bool {
	return slices.ContainsFunc(invokable, func(base string) bool { return intrinsic.Is(name, base) })
}

// isImmediate reports whether an operand is a number, or an expression that LLVM may fold to one.
func isImmediate(v ir.Operand) bool {
	switch v.Kind() {
	case ir.LocalRef, ir.GlobalRef, ir.Undef, ir.Poison, ir.NullLiteral, ir.ArrayLiteral, ir.StructLiteral:
		return false
	case ir.ZeroInitializer:
		return v.Type().IsNumber() || !known(v.Type())
	}
	return v.Def().Op() != ir.PtrToInt || v.Def().Operand(0).Kind() != ir.GlobalRef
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

// checkForms finds the form of a call. It allows one that is older than the named releases, since LLVM may upgrade it.
func checkForms(in ir.Instr, known *intrinsic.Intrinsic, named release.Set) (form *intrinsic.Form, found *fault) {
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
		if found == nil || named != 0 && forms[i].Releases.Has(named.First()) { // an old form that fits as well is not upgraded
			return &forms[i], found
		}
	}
	name := in.CalleeName()
	upgraded := intrinsic.MayBeUpgraded(name)
	if found != nil || upgraded && intrinsic.Lookup(name) != known {
		return nil, found
	}
	found = faultf(in.BodySpan(), "%s is called as %s, but %s is %s", in.Callee(), in.CallType(), known.Name, &forms[0])
	return nil, found.unless(upgraded, "LLVM accepts that only if it is an old signature that it upgrades")
}

func checkLiterals(in ir.Instr, form *intrinsic.Form) *fault {
	for i := range form.Params {
		if form.Params[i].Immediate && !isImmediate(in.Arg(i)) {
			return notImmediate(in, i)
		}
	}
	return nil
}
