package verify

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/base/rare"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

var unknownIntrinsic = &analysis.Analyzer{
	ID:       "verify/unknown-intrinsic",
	Severity: analysis.Warning,
	Applies:  func(t target.Target) bool { return t.Family != target.DXC && t.Family != target.IGC },
	Doc: analysis.Doc{
		Summary: "A call of a name that starts with `llvm.` and is no intrinsic.",
		Detail: "With a declaration, LLVM accepts it and llc calls a function of that name, which nothing can define, so it " +
			"is a warning. With none, LLVM refuses the text, and it is an error. A name is known if a release from 14 to 23 " +
			"has it or upgrades it; with `--llvm`, one that came after every named release is not, except for DXIL and SPIR-V. Each name is reported " +
			"at its first call in a function. The intrinsics of Intel's compilers and of Julia are left alone.",
		Fix:     "Unsafe, because it guesses: write the nearest intrinsic's name, in every call and in the declaration.",
		Example: "declare float @llvm.sqr.f32(float)\n\ndefine float @root(float %x) {\n  %y = call float @llvm.sqr.f32(float %x)\n  ret float %y\n}\n",
	},
	Function: onlyWith(rare.Intrinsic, checkIntrinsicNames),
}

// forkPrefixes are those of the intrinsics that compilers built on LLVM add.
var forkPrefixes = []string{"llvm.genx", "llvm.GenISA", "llvm.vc", "llvm.fpbuiltin", "llvm.julia"}

// isUnknownIntrinsic reports whether a name starts with llvm., and no LLVM that we know gives it a meaning.
func isUnknownIntrinsic(name string) bool {
	return strings.HasPrefix(name, "llvm.") && intrinsic.Resolve(name) == nil && !intrinsic.MayBeUpgraded(name)
}

func checkIntrinsicNames(pass *analysis.Pass, f *ir.Function) {
	named := pass.Target.Toolchain.Named()
	var seen map[string]bool
	for in := range f.Instrs(ir.Call, ir.Invoke) {
		name := in.CalleeName()
		if !strings.HasPrefix(name, "llvm.") || seen[name] {
			continue
		}
		var found *fault
		if isUnknownIntrinsic(name) {
			found = unknownName(pass, in, len(seen) < maxSearches)
		} else if named != nil && pass.Target.Family == target.Other { // the rules of DXIL and SPIR-V may have a fix
			found = tooNew(in, slices.Max(named))
		}
		if found == nil || pass.Faulty(in) {
			continue
		}
		if seen == nil {
			seen = map[string]bool{}
		}
		seen[name] = true
		judgeUnknown(pass, in, found).report(pass)
	}
}

func judgeUnknown(pass *analysis.Pass, in ir.Instr, f *fault) *fault {
	named := pass.Target.Toolchain.Named()
	switch declared := pass.GlobalOf(in.Callee()); {
	case declared != nil && (declared.Broken || declared.Defined || !declared.IsFunction()):
		return nil
	case named != nil && slices.Max(named) > release.Newest:
		return f.unless(true, "it may come from a newer LLVM")
	}
	return f.unless(pass.GlobalOf(in.Callee()) != nil || pass.Partial(), "LLVM takes it for a function that is defined elsewhere")
}

func tooNew(in ir.Instr, newest int) *fault {
	name := in.CalleeName()
	known := intrinsic.Resolve(name)
	if known == nil || known.Releases.First() <= newest || intrinsic.MayBeUpgraded(name) {
		return nil
	}
	return faultf(in.Callee().Span(), "%s is no intrinsic in LLVM %d: it came in %d", in.Callee(), newest, known.Releases.First())
}

func unknownName(pass *analysis.Pass, in ir.Instr, search bool) *fault {
	name := in.CalleeName()
	if slices.ContainsFunc(forkPrefixes, func(prefix string) bool { return intrinsic.Is(name, prefix) }) {
		return nil
	}
	f := faultf(in.Callee().Span(), "%s is no intrinsic", in.Callee())
	if !search {
		return f
	}
	possible := release.Of(pass.Target.Toolchain.Possible()...)
	meant := intrinsic.Nearest(name, func(known *intrinsic.Intrinsic) bool {
		return known.Releases&possible != 0 && slices.ContainsFunc(known.Forms, func(form intrinsic.Form) bool { return form.Fits(in) })
	})
	if meant != "" {
		f.message += " (did you mean @" + meant + "?)"
		f.fix = renameIntrinsic(pass, name, meant)
	}
	return f
}

// renameIntrinsic changes all calls at once, since they share the declaration.
func renameIntrinsic(pass *analysis.Pass, name, meant string) fixes.Fix {
	type key struct{ name string }
	fix := guess("Change to @"+meant, func(e *fixes.Editor) {
		module := pass.Module()
		for _, use := range module.GlobalUses(name) {
			e.ReplaceText(use.Span(), "$V", "@"+meant)
		}
		switch declared := module.Global(name); {
		case declared == nil || pass.Partial():
		case module.Global(meant) == nil:
			e.ReplaceText(declared.NameSpan(), "$V", "@"+meant)
		default:
			e.DeleteGlobal(declared)
		}
	})
	fix.Key = key{name}
	return fix
}
