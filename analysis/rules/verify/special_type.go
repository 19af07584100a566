package verify

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

var specialType = &analysis.Analyzer{
	ID:       "verify/special-type",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A scalable vector or a target type in a place that cannot hold it.",
		Detail: "No global holds a scalable vector, and no `getelementptr` steps over a struct with one. Such a struct has a " +
			"size only if all its fields are the same vector. LLVM decides by a target type's name which parameters it " +
			"takes, whether it has a size and a zero, and whether a global or an alloca can hold it. One that it does not " +
			"know has none of these.",
		Example: "@lanes = global { <vscale x 4 x i32> } zeroinitializer\n",
	},
	Global: eachGlobal(checkSpecialGlobalType),
	Function: func(pass *analysis.Pass, f *ir.Function) {
		if f.HasType(holdsSpecial) {
			checkInstrs(pass, f, checkSpecialAccess, []ir.Opcode{ir.Alloca, ir.Load, ir.Store, ir.GetElementPtr})
		}
	},
	Chunk: func(pass *analysis.Pass, c *ir.Chunk) {
		for _, def := range c.TypeDefs() {
			checkTargetParams(pass, def.NameSpan, def.Type).report(pass)
		}
	},
}

// targetTraits are the releases in which a target type has each property.
type targetTraits struct{ sized, zero, global, local release.Set }

func traitsOf(t *ir.Type) targetTraits {
	switch name := t.Name(); {
	case name == "spirv.IntegralConstant" || name == "spirv.Literal":
		before := release.All &^ from(21)
		return targetTraits{before, before, before, before}
	case name == "spirv.Padding":
		return targetTraits{release.All, release.All &^ from(22), release.All, release.All &^ from(22)}
	case name == "dx.Padding":
		return targetTraits{release.All, release.All &^ from(22), from(20), release.All &^ from(22)}
	case name == "spirv.Image":
		return targetTraits{release.All, release.All &^ from(18), release.All, release.All}
	case name == "spirv.SignedImage" || name == "spirv.Type":
		return targetTraits{release.All, release.All &^ from(21), release.All, release.All}
	case strings.HasPrefix(name, "spirv."):
		return targetTraits{release.All, release.All, release.All, release.All}
	case strings.HasPrefix(name, "dx."): // syntax/release and verify/constant say what these lack
		return targetTraits{release.All, release.All, from(20), release.All}
	case name == "aarch64.svcount":
		return targetTraits{from(17), from(18), 0, release.All}
	case name == "riscv.vector.tuple":
		return targetTraits{from(20), from(20), 0, release.All}
	case name == "amdgcn.named.barrier":
		return targetTraits{from(20), 0, from(20), 0}
	case name == "llvm.test.vectorelement":
		return targetTraits{from(21), 0, 0, release.All}
	case name == "wasm.externref" || name == "wasm.funcref":
		return targetTraits{from(23), from(23), from(23), from(23)}
	}
	return targetTraits{}
}

// lacking judges a value of type t that needs a property of each target type in it.
func lacking(pass *analysis.Pass, span ir.Span, t *ir.Type, property func(targetTraits) release.Set, format string) *fault {
	part := t.FindSpecial(func(part *ir.Type) bool {
		return part.Kind() == ir.TargetType && property(traitsOf(part)) != release.All
	})
	if part == nil {
		return nil
	}
	return faultf(span, format, part).refusedBy(pass, release.All&^property(traitsOf(part)))
}

func isScalable(t *ir.Type) bool {
	return t.IsScalable() || t.Name() == "aarch64.svcount" || t.Name() == "riscv.vector.tuple"
}

// isSized is false only of a type that has a size in no release.
func isSized(t *ir.Type) bool {
	return t.IsSized() && t.FindSpecial(func(part *ir.Type) bool { return part.Kind() == ir.TargetType && traitsOf(part).sized == 0 }) == nil
}

func checkSpecialGlobalType(pass *analysis.Pass, g *ir.Global) (found *fault) {
	t := g.ValueType
	if g.IsFunction() {
		found = checkTargetParams(pass, g.TypeSpan(), t.Result())
		for i, param := range t.Fields() {
			found = worst(found, checkTargetParams(pass, g.Param(i).TypeSpan(), param))
		}
		return found
	} else if !g.IsVariable() || t.IsScalable() {
		return nil
	} else if part := t.FindSpecial((*ir.Type).IsScalable); part != nil {
		found = faultf(g.TypeSpan(), "a global variable cannot hold %s, whose size is not fixed", part)
		if !slices.Contains(t.Fields(), part) {
			return found.since(pass, 18)
		}
		return found
	}
	found = lacking(pass, g.TypeSpan(), t, func(traits targetTraits) release.Set { return traits.global }, "a global variable cannot hold %s")
	if t.Kind() != ir.TargetType {
		found = found.since(pass, 20)
	}
	return worst(checkTargetParams(pass, g.TypeSpan(), t), found)
}

func holdsSpecial(t *ir.Type) bool { return t.FindSpecial(func(*ir.Type) bool { return true }) != nil }

func checkSpecialAccess(pass *analysis.Pass, in ir.Instr) *fault {
	t, span := in.StatedType(), in.StatedTypeSpan()
	if in.Op() == ir.Store {
		t, span = in.AccessType(), in.Operand(0).TypeSpan()
	}
	if !holdsSpecial(t) {
		return nil
	}
	switch part := t.FindSpecial(isScalable); {
	case part == nil:
	case in.Op() == ir.GetElementPtr && t.IsStruct():
		return faultf(span, "getelementptr cannot step over %s, which holds %s", t, part)
	case innermost(t).IsStruct() && slices.ContainsFunc(innermost(t).Fields(), func(field *ir.Type) bool { return field != part || !part.IsVector() }):
		return faultf(span, "%s needs a type with a size, and %s has none: it holds %s beside other fields", in.Op(), t, part)
	}
	found := checkTargetSized(pass, span, t, in.Op().String())
	if in.Op() == ir.Alloca {
		found = worst(found, checkOnStack(pass, span, t))
	}
	return worst(checkTargetParams(pass, span, t), found)
}

// innermost is the element of nested arrays, and any other type itself.
func innermost(t *ir.Type) *ir.Type {
	for t.IsArray() {
		t = t.Elem()
	}
	return t
}

func checkTargetSized(pass *analysis.Pass, span ir.Span, t *ir.Type, user string) *fault {
	part := t.FindSpecial(func(part *ir.Type) bool { return part.Kind() == ir.TargetType && traitsOf(part).sized != release.All })
	if part == nil {
		return nil
	}
	return faultf(span, "%s needs a type with a size, and %s has none", user, part).refusedBy(pass, release.All&^traitsOf(part).sized)
}

func checkOnStack(pass *analysis.Pass, span ir.Span, t *ir.Type) *fault {
	return lacking(pass, span, t, func(traits targetTraits) release.Set { return traits.local }, "the stack cannot hold %s").since(pass, 20)
}

func checkTargetZero(pass *analysis.Pass, v ir.Operand) *fault {
	if v.Type().Kind() != ir.TargetType {
		return nil
	}
	return lacking(pass, v.Span(), v.Type(), func(traits targetTraits) release.Set { return traits.zero }, "there is no zeroinitializer of type %s")
}

// targetShapes has the numbers of type and integer parameters that LLVM insists on.
var targetShapes = map[string]struct {
	types, ints int
	wanted      string
}{
	"aarch64.svcount":      {0, 0, "no parameter"},
	"riscv.vector.tuple":   {1, 1, "one type and one integer"},
	"amdgcn.named.barrier": {0, 1, "one integer"},
}

func checkTargetParams(pass *analysis.Pass, span ir.Span, t *ir.Type) *fault {
	if lane := t.Scalar(); t.IsVector() && lane.Kind() == ir.TargetType && lane.Name() != "llvm.test.vectorelement" {
		return faultf(span, "%s cannot be the lane of a vector", lane).since(pass, 21) // syntax/release speaks for the earlier ones
	}
	part := t.FindSpecial(func(part *ir.Type) bool {
		shape, limited := targetShapes[part.Name()]
		return limited && (len(part.Fields()) != shape.types || len(part.IntParams()) != shape.ints)
	})
	if part == nil {
		return nil
	}
	return faultf(span, "%s must have %s after its name", part, targetShapes[part.Name()].wanted).since(pass, 20)
}
