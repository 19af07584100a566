package spirv

import (
	"maps"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/facts/union"
	"github.com/llegal/llegal/internal/legalize/retype"
	"github.com/llegal/llegal/ir"
)

// A parameter is one of a defined function.
type parameter struct {
	function string
	position int
}

// A parameterUse says how a function uses a pointer parameter.
type parameterUse struct {
	parameter
	// first is the pointee that its first use asks for, or nil.
	first *ir.Type
	// firstIsDeleted reports that this use is an all-zero GEP.
	firstIsDeleted bool
	// passedTo is the parameter that it is first used for, if it is passed on.
	passedTo parameter
	// strays reports that some use does not suit that pointee.
	strays bool
}

var ownParameterUses = &analysis.Fact[[]parameterUse]{
	Compute: func(pass *analysis.Pass, f *ir.Function) (uses []parameterUse) {
		for i := 0; i < f.NumParams() && !f.Incomplete; i++ {
			if f.Param(i).Type().IsPointer() {
				uses = append(uses, useOf(pass, f, i))
			}
		}
		return uses
	},
	Equal: slices.Equal[[]parameterUse],
}

var parameterUses = &analysis.ModuleFact[map[parameter]parameterUse]{
	Compute: func(pass *analysis.Pass) map[parameter]parameterUse {
		all := map[parameter]parameterUse{}
		for _, uses := range ownParameterUses.All(pass) {
			for _, use := range uses {
				all[use.parameter] = use
			}
		}
		return all
	},
	Equal: maps.Equal[map[parameter]parameterUse, map[parameter]parameterUse],
}

// finalUse is how a parameter is used by the function that it is at last passed on to.
func finalUse(pass *analysis.Pass, p parameter) parameterUse {
	const deepest = 16
	all := parameterUses.Of(pass)
	use := all[p]
	for i := 0; i < deepest && use.passedTo.function != ""; i++ {
		strays := use.strays
		use = all[use.passedTo]
		use.strays = use.strays || strays
	}
	return use
}

func firstUse(v ir.Local) ir.Operand {
	for use := range v.Uses() {
		return use
	}
	return ir.Operand{}
}

func useOf(pass *analysis.Pass, f *ir.Function, position int) parameterUse {
	local := f.Local(position)
	use, first := parameterUse{parameter: parameter{f.Name, position}}, firstUse(local)
	user := first.User()
	switch {
	case user.Op() == ir.Call && first.Index() > 0:
		use.passedTo = parameter{user.CalleeName(), first.Index() - 1}
	case user.Pointer() != first || !first.Valid() || model.IsDead(pass, user):
	case user.Op() == ir.GetElementPtr:
		use.first, use.firstIsDeleted = user.StatedType(), isAllZero(user)
	default:
		use.first = user.AccessType()
	}
	use.strays = strays(pass, local, use.first, 0)
	return use
}

// strays reports whether a pointer, or one that is derived from it, has a use that a shader cannot make of its pointee.
func strays(pass *analysis.Pass, pointer ir.Local, pointee *ir.Type, depth int) bool {
	for use := range pointer.Uses() {
		user := use.User()
		switch {
		case pass.Faulty(user) || depth > ir.MaxDepth:
		case user.Op() == ir.Phi || user.Op() == ir.Select || user.Op() == ir.ICmp || user.Op() == ir.PtrToInt || retype.IsFill(user):
			return true
		case retype.IsCopy(user):
			if pointee == nil || byteOperation(pass, user, pointee, pointee) != "" {
				return true
			}
		case model.Uses(pass, judgeUse(pass, use, pointee).affects()):
			return true
		case user.Op() == ir.GetElementPtr && strays(pass, user.Local(), pointeeAfter(pass, user, pointee), depth+1):
			return true
		}
	}
	return false
}

// An argument is a whole variable that is passed for a parameter.
type argument struct {
	parameter
	pointee *ir.Type
}

var ownArguments = &analysis.Fact[[]argument]{
	Compute: func(pass *analysis.Pass, f *ir.Function) (passed []argument) {
		for call := range pass.Instrs(f, ir.Call) {
			for i, arg := range call.Args() {
				if t := rootPointee(pass, arg); t.IsAggregate() {
					passed = append(passed, argument{parameter{call.CalleeName(), i}, t})
				}
			}
		}
		return passed
	},
	Equal: slices.Equal[[]argument],
}

var arguments = union.Of(ownArguments)

// isPassedWhole reports whether some call gives a parameter an array or a struct of type t.
func isPassedWhole(pass *analysis.Pass, local ir.Local, t *ir.Type) bool {
	return arguments.Of(pass)[argument{parameter{local.Function().Name, local.Index()}, t}]
}
