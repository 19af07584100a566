package verify

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/base/rare"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

var operandBundle = &analysis.Analyzer{
	ID:       "verify/operand-bundle",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "An operand bundle that is repeated, or has other operands than its tag takes.",
		Detail: "A call has at most one bundle of each tag that LLVM knows, such as `\"deopt\"` or `\"funclet\"`. `\"ptrauth\"` " +
			"takes an `i32` constant and an `i64` on an indirect call, and `\"kcfi\"` an `i32` constant. On `llvm.assume` " +
			"each tag is an attribute, with the value that it describes and the attribute's own argument.",
		Example: "declare void @g()\n\ndefine void @f() {\n  call void @g() [ \"deopt\"(i32 1), \"deopt\"(i32 2) ]\n  ret void\n}\n",
	},
	Function: onlyWith(rare.Bundle, eachInstr(checkBundles, ir.Call, ir.Invoke, ir.CallBr)),
}

const attachedCallTag = "clang.arc.attachedcall"

// A bundleTag is one that LLVM knows. A call has one bundle of it at most.
type bundleTag struct {
	name     string
	since    int // the first release that knows it
	operands int // -1 for any number
}

var bundleTags = [...]bundleTag{
	{"deopt", release.Oldest, -1}, {"gc-transition", release.Oldest, -1}, {"gc-live", release.Oldest, -1},
	{"funclet", release.Oldest, 1}, {"cfguardtarget", release.Oldest, 1}, {"preallocated", release.Oldest, 1},
	{attachedCallTag, release.Oldest, 1}, {"ptrauth", 15, 2}, {"kcfi", 16, 1}, {convergenceTag, 17, 1},
}

func hasBundles(in ir.Instr) bool {
	for range in.Bundles() {
		return true
	}
	return false
}

func checkBundles(pass *analysis.Pass, in ir.Instr) (found *fault) {
	var first [len(bundleTags)]ir.Span
	for b := range in.Bundles() {
		if intrinsicOf(in) == "assume" {
			found = worst(found, checkAssumption(pass, in, b))
			continue
		}
		i := slices.IndexFunc(bundleTags[:], func(tag bundleTag) bool { return tag.name == b.Tag })
		if i >= 0 {
			found = worst(found, checkBundle(pass, in, b, bundleTags[i], first[i]).since(pass, bundleTags[i].since))
			first[i] = b.Span
		}
	}
	return found
}

func checkBundle(pass *analysis.Pass, in ir.Instr, b ir.Bundle, tag bundleTag, earlier ir.Span) *fault {
	v := b.Operand(0)
	switch {
	case earlier.Valid():
		return faultf(b.Span, "this call already has a %q bundle", b.Tag).see(earlier, "the earlier one")
	case tag.operands >= 0 && b.Len() != tag.operands:
		return wrongOperandCount(b, printable.Plural(tag.operands, "operand"))
	}
	switch b.Tag {
	case "funclet":
		return bundleNeeds(isFuncletPad(v.Def().Op()) || isObscure(pass, v), b, 0, "a catchpad or a cleanuppad")
	case "preallocated":
		return bundleNeeds(intrinsicOf(v.Def()) == setupName || isObscure(pass, v), b, 0, "a token from llvm."+setupName)
	case convergenceTag:
		return bundleNeeds(convergenceRole(v.Def()) != "" || isObscure(pass, v), b, 0, "a token from a convergence intrinsic")
	case "kcfi":
		return bundleNeeds(isIntConstant(v, ir.I32), b, 0, "an i32 constant")
	case "ptrauth":
		if g := pass.GlobalOf(in.Callee()); g.IsFunction() && callFits(in, g.ValueType) {
			return faultf(b.Span, "%s is called directly, so there is no pointer to authenticate", g)
		}
		return worst(bundleNeeds(isIntConstant(v, ir.I32), b, 0, "an i32 constant"), bundleNeeds(b.Operand(1).Type() == ir.I64, b, 1, "an i64"))
	case attachedCallTag:
		return checkAttachedCall(pass, in, b)
	}
	return nil
}

// isIntConstant allows an expression, which LLVM may fold.
func isIntConstant(v ir.Operand, t *ir.Type) bool { return v.Type() == t && isImmediate(v) }

func wrongOperandCount(b ir.Bundle, wanted string) *fault {
	return faultf(b.Span, "a %q bundle takes %s, but this has %d", b.Tag, wanted, b.Len())
}

func bundleNeeds(ok bool, b ir.Bundle, i int, wanted string) *fault {
	if v := b.Operand(i); !ok && known(v.Type()) {
		return faultf(v.FullSpan(), "operand %d of a %q bundle must be %s, but %s %s is not", i+1, b.Tag, wanted, v.Type(), v)
	}
	return nil
}

// isAttachedCall reports whether an operand is in the one bundle that can hold an intrinsic.
func isAttachedCall(v ir.Operand) bool {
	for b := range v.User().Bundles() {
		if b.Tag == attachedCallTag && b.Span.Contains(v.Span()) {
			return true
		}
	}
	return false
}

var attachedCallees = []string{"retainAutoreleasedReturnValue", "claimAutoreleasedReturnValue", "unsafeClaimAutoreleasedReturnValue"}

func checkAttachedCall(pass *analysis.Pass, in ir.Instr, b ir.Bundle) *fault {
	if t := in.Type(); known(t) && !t.IsPointer() && (t != ir.Void || !mayHaveAttribute(pass, in, "noreturn")) {
		return faultf(b.Span, "a call with a %q bundle must return a pointer or never return, but this returns %s", b.Tag, t)
	}
	name := b.Operand(0).GlobalName()
	name = strings.TrimPrefix(strings.TrimPrefix(name, "llvm.objc."), "objc_")
	return bundleNeeds(slices.Contains(attachedCallees, name), b, 0, "a function that retains or claims an autoreleased result")
}

// mayHaveAttribute reports whether a call or its callee has a function attribute, or may for all we know.
func mayHaveAttribute(pass *analysis.Pass, in ir.Instr, name string) bool {
	if _, has := pass.Attr(in.CallAttrs(), name); has || pass.Partial() || !callsIntrinsic(in) && isObscure(pass, in.Callee()) {
		return true
	}
	g := calledFunction(pass, in)
	if g == nil {
		return false
	}
	_, has := pass.Attr(g.Attrs(), name)
	return has
}
