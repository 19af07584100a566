package verify

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/facts/reading"
	"github.com/llegal/llegal/ir"
)

var linkage = &analysis.Analyzer{
	ID:       "verify/linkage",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A linkage, visibility, DLL storage class or comdat that a global cannot have.",
		Detail: "A declaration is `external` or `extern_weak`, and in no comdat. A `private` or `internal` symbol has " +
			"default visibility and no DLL storage class, and a `dllimport` one is not `dso_local`. `common` is for zeroed variables, and `appending` for arrays.",
		Example: "declare internal void @helper()\n",
	},
	Global: eachGlobal(checkLinkage),
}

func checkLinkage(pass *analysis.Pass, g *ir.Global) *fault {
	why := linkageObstacle(g)
	if g.Name == "" && reading.Modern(pass) {
		return faultf(g.Span, "this global needs a name: only LLVM 3.7 numbers one by itself")
	} else if why != "" {
		return faultf(g.NameSpan(), "%s %s", g, why)
	} else if g.Name == "" {
		return nil // the checks below came after LLVM 3.7
	}
	if linkage := g.Linkage(); g.Kind == ir.GlobalIFunc && (linkage == "extern_weak" || linkage == "available_externally") {
		return faultf(g.NameSpan(), "%s is an ifunc, so it cannot be %s", g, linkage).since(pass, 15)
	}
	return worst(checkStorageClass(pass, g), checkComdatKey(pass, g))
}

func checkStorageClass(pass *analysis.Pass, g *ir.Global) *fault {
	switch storage, visibility := g.DLLStorage(), g.Visibility(); {
	case storage == "":
	case storage == "dllimport" && g.DSOLocal():
		return faultf(g.NameSpan(), "%s is dllimport, so it cannot be dso_local", g)
	case g.Linkage() == "private" || g.Linkage() == "internal":
		return faultf(g.NameSpan(), "%s is %s, so it cannot be %s", g, g.Linkage(), storage).since(pass, 16)
	case visibility == "hidden" || visibility == "protected" && storage == "dllimport":
		return faultf(g.NameSpan(), "%s is %s, so it cannot be %s", g, storage, visibility).since(pass, 16)
	}
	return nil
}

// checkComdatKey checks the global that has a comdat's name, which COFF needs in its table of symbols.
func checkComdatKey(pass *analysis.Pass, g *ir.Global) *fault {
	if g.Linkage() != "private" || !isCOFF(pass.Target.Triple) || !isCOFF(stated.Of(pass).triple) {
		return nil
	} else if comdat, isKey := pass.Comdat(g.Name); isKey {
		return faultf(g.NameSpan(), "%s has the name of a comdat, so it cannot be private in COFF", g).see(comdat.NameSpan, "the comdat")
	}
	return nil
}

func isCOFF(triple string) bool {
	return (strings.Contains(triple, "-windows") || strings.Contains(triple, "-win32")) && !strings.HasSuffix(triple, "elf") && !strings.HasSuffix(triple, "macho")
}

func linkageObstacle(g *ir.Global) string {
	linkage := g.Linkage()
	_, comdat := g.Comdat()
	elsewhere := !g.Defined || linkage == "available_externally"
	switch local := linkage == "private" || linkage == "internal"; {
	case local && (g.Visibility() == "hidden" || g.Visibility() == "protected"):
		return "is " + linkage + ", so it cannot be " + g.Visibility()
	case !g.Defined && linkage != "" && linkage != "external" && linkage != "extern_weak":
		return "is only declared, so it cannot be " + linkage
	case g.Defined && linkage == "extern_weak" && g.Kind != ir.GlobalIFunc:
		return "is defined, so it cannot be extern_weak"
	case (linkage == "common" || linkage == "appending") && !g.IsVariable():
		return "is no variable, so it cannot be " + linkage
	case linkage == "appending" && !g.ValueType.IsArray():
		return "is appending, so it must be an array"
	case linkage == "common" && (g.Constant || comdat.Valid() || isNonZero(g.Initializer())):
		return "is common, so it must be a zeroed variable that is not constant and has no comdat"
	case comdat.Valid() && elsewhere:
		return "is defined in another module, so it cannot be in a comdat"
	case g.DLLStorage() == "dllimport" && !elsewhere:
		return "is defined here, so it cannot be dllimport"
	case g.IsFunction() && g.IsIntrinsic() && g.Defined:
		return "cannot be defined: names that start with llvm. are for intrinsics"
	case g.IsFunction() && !g.Defined && g.Personality().Valid():
		return "is only declared, so it cannot have a personality"
	}
	return ""
}

// isNonZero reports whether a constant certainly has a bit set, or is undefined.
func isNonZero(v ir.Operand) bool {
	return !v.Walk(func(part ir.Operand) bool {
		n, _ := part.Int()
		x, _ := part.Float()
		return v.Kind() == ir.ConstantExpr || n == 0 && x == 0 && part.Kind() != ir.GlobalRef && !v.IsUndefined()
	})
}
