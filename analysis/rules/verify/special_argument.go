package verify

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/base/rare"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

var specialArgument = &analysis.Analyzer{
	ID:       "verify/special-argument",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A `swifterror`, `inalloca` or `preallocated` value with the wrong origin or use, or a used parameter of a `naked` function.",
		Detail: "A `swifterror` parameter or alloca is only loaded, stored to, or passed as `swifterror`. An `inalloca` " +
			"argument comes from an `alloca inalloca`. A call with `preallocated` arguments names, in a bundle, the " +
			"`llvm.call.preallocated.setup` that counts them, unless it is `musttail`.",
		Example: "declare void @g(ptr swifterror)\n\ndefine void @f() {\n  %error = alloca ptr\n  call void @g(ptr swifterror %error)\n  ret void\n}\n",
	},
	Function: func(pass *analysis.Pass, f *ir.Function) {
		checkSpecialParams(pass, f)
		if f.Span.Chunk.MayHave(rare.SpecialArgument | rare.Intrinsic) {
			checkInstrs(pass, f, checkSpecialInstr, allocasAndCalls)
		}
	},
}

var allocasAndCalls = []ir.Opcode{ir.Alloca, ir.Call, ir.Invoke}

const setupName = "call.preallocated.setup"

func checkSpecialParams(pass *analysis.Pass, f *ir.Function) {
	if !hasHeader(f) || f.NumParams() == 0 {
		return
	}
	isNaked := attributeHolder{pass: pass, header: f.Global}.has("naked")
	if !isNaked && !f.Span.Chunk.MayHave(rare.SpecialArgument) {
		return
	}
	for i := range f.NumParams() {
		if hasKeyword(f.Param(i).Attrs(), "swifterror") {
			checkErrorUses(pass, f.Local(i))
		}
		if uses := slices.Collect(f.Local(i).Uses()); isNaked && len(uses) > 0 {
			faultf(uses[0].Span(), "%s is naked, so it cannot use its parameter %s", f, uses[0]).since(pass, 20).report(pass)
		}
	}
}

func hasKeyword(attrs ir.Attrs, keywords ...string) bool {
	for attr := range attrs.All() {
		if slices.Contains(keywords, attr.Keyword()) {
			return true
		}
	}
	return false
}

func checkSpecialInstr(pass *analysis.Pass, in ir.Instr) (found *fault) {
	if in.Op() == ir.Alloca {
		return checkErrorSlot(pass, in)
	}
	if in.Span().Chunk.MayHave(rare.SpecialArgument) && hasKeyword(in.BodySpan().Attrs(), "swifterror", "inalloca", "preallocated") {
		found = checkSpecialArguments(pass, in)
	}
	switch intrinsicOf(in) {
	case setupName:
		return checkSetup(pass, in).since(pass, release.Oldest)
	case "call.preallocated.arg", "call.preallocated.teardown":
		return worst(found, checkSetupUser(pass, in).since(pass, release.Oldest))
	}
	return found
}

func checkErrorSlot(pass *analysis.Pass, in ir.Instr) *fault {
	if !in.Has(ir.SwiftError) {
		return nil
	}
	if count, _ := in.Operand(0).Uint(); !in.StatedType().IsPointer() || in.NumOperands() > 0 && count != 1 {
		return faultf(in.BodySpan(), "a swifterror alloca must hold one pointer").since(pass, 15)
	}
	checkErrorUses(pass, in.Local())
	return nil
}

func checkErrorUses(pass *analysis.Pass, slot ir.Local) {
	for use := range slot.Uses() {
		user := use.User()
		isCall := user.Op() == ir.Call || user.Op() == ir.Invoke
		switch {
		case pass.Faulty(user), user.Op() == ir.Load, user.Op() == ir.Store && user.Pointer().Local() == slot:
		case isCall && (user.Arg(use.Index()-1) != use || argumentHas(pass, user, use.Index()-1, "swifterror") || isObscure(pass, user.Callee())):
		default:
			pass.Report(use.Span(), "%s is swifterror, so it can only be loaded from, stored to, or passed as swifterror", use).
				See(definitionSpan(slot), "it is defined here")
		}
	}
}

func checkSpecialArguments(pass *analysis.Pass, in ir.Instr) *fault {
	_, hasBundle := in.Bundle("preallocated")
	for _, arg := range in.Args() {
		attrs, origin := arg.Attrs(), withoutOffsets(arg)
		slot := origin.Def()
		switch {
		case hasKeyword(attrs, "inalloca") && slot.Op() == ir.Alloca && !slot.Has(ir.InAlloca):
			return faultf(arg.Span(), "%s is passed as inalloca, so it must be allocated with 'alloca inalloca'", arg).see(slot.Span(), "it is allocated here")
		case hasKeyword(attrs, "swifterror") && !slot.Has(ir.SwiftError) && !hasKeyword(arg.Local().Param().Attrs(), "swifterror") && !isObscure(pass, origin):
			return faultf(arg.Span(), "%s is passed as swifterror, so it must be a swifterror alloca or parameter", arg)
		case hasKeyword(attrs, "preallocated") && hasBundle == in.Has(ir.MustTail) && intrinsicOf(in) != statepointName:
			return faultf(arg.Span(), "%s is preallocated, so the call needs either a \"preallocated\" bundle or musttail", arg)
		}
	}
	return nil
}

func checkSetup(pass *analysis.Pass, setup ir.Instr) *fault {
	count, isLiteral := setup.Arg(0).Int()
	if !isLiteral {
		return nil
	}
	var consumer ir.Instr
	for use := range setup.Uses() {
		user := use.User()
		if base := intrinsicOf(user); base == "call.preallocated.arg" || base == "call.preallocated.teardown" || user == consumer {
			continue
		}
		b, _ := user.Bundle("preallocated")
		switch {
		case b.Operand(0) != use:
			return faultf(use.Span(), "%s can only be in a \"preallocated\" bundle, or go to the intrinsics for preallocated arguments", use)
		case consumer.Valid():
			return faultf(use.Span(), "%s sets up one call, but this is a second", use).see(consumer.Span(), "the first")
		}
		consumer = user
		if passed := countPreallocated(pass, user); passed == 0 || int64(passed) != count {
			return faultf(use.Span(), "%s sets up %s, but this call passes %d", use, printable.Plural(int(count), "preallocated argument"), passed).
				see(setup.Span(), "the setup")
		}
	}
	return nil
}

func countPreallocated(pass *analysis.Pass, in ir.Instr) (count int) {
	for i := range in.NumArgs() {
		if argumentHas(pass, in, i, "preallocated") {
			count++
		}
	}
	return count
}

func checkSetupUser(pass *analysis.Pass, in ir.Instr) *fault {
	token, indexArg := in.Arg(0), in.Arg(1)
	switch {
	case isObscure(pass, token):
		return nil
	case intrinsicOf(token.Def()) != setupName:
		return faultf(token.Span(), "%s needs a token from llvm.%s, but %s is none", in.Callee(), setupName, token)
	case !indexArg.Valid():
		return nil
	}
	count, isCounted := token.Def().Arg(0).Int()
	if index, isLiteral := indexArg.Int(); !isImmediate(indexArg) || isCounted && isLiteral && (index < 0 || index >= count) {
		return faultf(indexArg.Span(), "the index of a preallocated argument must be a constant below the setup's count, but %s is not", indexArg)
	} else if !mayHaveAttribute(pass, in, "preallocated") {
		return faultf(in.BodySpan(), "a call of %s needs the argument's type, as in preallocated(i32)", in.Callee())
	}
	return nil
}
