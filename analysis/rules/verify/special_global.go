package verify

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/llvm/datalayout"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

var specialGlobal = &analysis.Analyzer{
	ID:       "verify/special-global",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "`@llvm.used`, `@llvm.compiler.used`, `@llvm.global_ctors` or `@llvm.global_dtors` in the wrong form.",
		Detail: "Each is an `appending` array. The first two list named globals. The others list structs of a priority, " +
			"a function and a pointer.",
		Example: "@x = global i32 0\n@llvm.used = global [1 x ptr] [ptr @x]\n",
	},
	Global: eachGlobal(checkSpecialGlobal),
}

func isUsedList(g *ir.Global) bool { return g.Name == "llvm.used" || g.Name == "llvm.compiler.used" }

func isSpecialGlobal(g *ir.Global) bool {
	return isUsedList(g) || g.Name == "llvm.global_ctors" || g.Name == "llvm.global_dtors"
}

func checkSpecialGlobal(pass *analysis.Pass, g *ir.Global) *fault {
	if !g.IsVariable() || !isSpecialGlobal(g) {
		return nil
	}
	used := isUsedList(g)
	switch elem := g.ValueType.Elem(); {
	case g.Defined && g.Linkage() != "appending":
		return faultf(g.NameSpan(), "%s must have appending linkage", g)
	case !g.ValueType.IsArray():
		return nil
	case used && !elem.IsPointer():
		return faultf(g.TypeSpan(), "%s must be an array of pointers, not of %s", g, elem)
	case used:
		return checkUsedList(g)
	case !elem.IsStruct() || elem.Member(0) != ir.I32 || !elem.Member(1).IsPointer() || elem.Len() > 3 || elem.Len() == 3 && !elem.Member(2).IsPointer():
		return faultf(g.TypeSpan(), "%s must be an array of { i32, ptr, ptr }, not of %s", g, elem)
	}
	space, wanted := g.ValueType.Elem().Member(1).AddrSpace(), datalayout.ProgramSpace(stated.Of(pass).layout)
	if space == wanted || mayHoldProgram(pass, space) || pass.Partial() {
		return nil
	}
	return faultf(g.TypeSpan(), "%s must point to functions in address space %d, not %d", g, wanted, space).since(pass, release.Oldest)
}

func checkUsedList(g *ir.Global) *fault {
	list := g.Initializer()
	if list.Kind() == ir.ZeroInitializer || list.IsUndefined() {
		return faultf(list.Span(), "%s must list globals, so it cannot be %s", g, list)
	}
	for member := range list.Elements() {
		if name := addressBase(member).GlobalName(); name == "" || isNumber(name) {
			return faultf(member.Span(), "%s can only list globals with a name, and %s is none", g, member)
		}
	}
	return nil
}
