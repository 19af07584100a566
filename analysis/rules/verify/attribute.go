package verify

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/facts/reading"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

var attributeUse = &analysis.Analyzer{
	ID:       "verify/attribute",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "An attribute in a place or on a type that it does not apply to, or beside one that it contradicts.",
		Detail: "Each attribute is for functions, parameters or results, and many only for pointers or for integers. " +
			"`byval` and its kin name a sized type once pointers are `ptr`. `immarg` and `elementtype` are for intrinsics. " +
			"`optnone` needs `noinline`, `allocsize` names integer parameters, and `writable` needs a function that may write " +
			"through its arguments.",
		Fix:     "Unsafe, because the type or the place may be what is wrong: remove the attribute.",
		Example: "declare void @f(i32 nonnull)\n",
	},
	Global:   eachGlobal(checkHeaderAttributes),
	Function: eachInstr(checkCallAttributes, ir.Call, ir.Invoke, ir.CallBr),
	Chunk: func(pass *analysis.Pass, c *ir.Chunk) {
		for _, group := range c.AttrGroups() {
			checkPlaces(group.Attrs(), onFunction).report(pass)
		}
	},
}

func badAttribute(attr ir.Attr, format string, args ...any) *fault {
	span := attr.Span()
	f := faultf(span, format, args...)
	if text := span.Chunk.Span().Text(); span.Start > 0 && text[span.Start-1] == ' ' {
		span.Start--
	}
	return f.rewrite("Remove "+attr.Keyword(), span, "")
}

func checkPlaces(attrs ir.Attrs, place attributeTraits) *fault {
	for attr := range attrs.All() {
		if traits := traitsOfAttribute(attr); traits != 0 && traits&place == 0 {
			return misplaced(attr, place)
		}
	}
	return nil
}

func misplaced(attr ir.Attr, place attributeTraits) *fault {
	names := map[attributeTraits]string{onFunction: "a function", onParam: "a parameter", onResult: "a result"}
	return badAttribute(attr, "%s does not apply to %s", attr.Keyword(), names[place])
}

// checkValueAttributes checks those of a parameter, an argument or a result of type t.
func checkValueAttributes(pass *analysis.Pass, attrs ir.Attrs, place attributeTraits, t *ir.Type) *fault {
	var earlier attributeTraits
	for attr := range attrs.All() {
		traits := traitsOfAttribute(attr)
		if traits == 0 {
			continue
		} else if traits&place == 0 {
			return misplaced(attr, place)
		}
		if suitsAnyPointer := traits&(forIntegers|forNumbers|namesType) == 0; !suitsAnyPointer || !t.IsPointer() {
			if f := checkAttributeType(pass, attr, traits, t); f != nil {
				return f
			}
		}
		if earlier&traits&exclusiveGroups != 0 {
			for other := range attrs.All() {
				if other.Keyword() != attr.Keyword() && traitsOfAttribute(other)&traits&exclusiveGroups != 0 {
					return badAttribute(attr, "%s contradicts %s", attr.Keyword(), other.Keyword())
				}
			}
		}
		if traits&hasRivals != 0 {
			if f := checkRivals(pass, attrs, attr); f != nil {
				return f
			}
		}
		earlier |= traits
	}
	return nil
}

func checkRivals(pass *analysis.Pass, attrs ir.Attrs, attr ir.Attr) *fault {
	for other := range attrs.All() {
		switch name := other.Keyword(); {
		case slices.Contains(rivals[attr.Keyword()], name):
			return badAttribute(other, "%s contradicts %s", name, attr.Keyword())
		case attr.Keyword() != "immarg" || name == "immarg" || name == "":
		case name == "range":
			return badAttribute(other, "immarg allows no other attribute").during(pass, 19, 20)
		default:
			return badAttribute(other, "immarg allows no other attribute but range").since(pass, release.Oldest)
		}
	}
	return nil
}

func checkAttributeType(pass *analysis.Pass, attr ir.Attr, traits attributeTraits, t *ir.Type) *fault {
	name, wanted := attr.Keyword(), ""
	switch {
	case !known(t):
	case traits&forPointers != 0 && !t.Scalar().IsPointer(), name == "align" && !t.Scalar().IsPointer() && reading.Modern(pass):
		wanted = "a pointer"
	case traits&forPointers != 0 && t.IsVector():
		return badAttribute(attr, "%s applies to a pointer, not to %s", name, t)
	case traits&forIntegers != 0 && !t.IsInt() && t.Kind() != ir.ByteType:
		wanted = "an integer"
	case name == "nofpclass" && !holdsOnlyFloats(t):
		wanted = "a floating-point type"
	case name == "noundef" && t == ir.Void:
		wanted = "a value"
	case name == "range" && differ(attr.Type(), t.Scalar()):
		wanted = brief(attr.Type())
	case traits&namesType == 0:
	case attr.Type() == nil && reading.SpellsPtr(pass):
		return faultf(attr.Span(), "%s must name the type that is pointed to, as in %[1]s(i32)", name)
	case known(attr.Type()):
		return checkPassedType(pass, attr)
	}
	if wanted == "" {
		return nil
	}
	return badAttribute(attr, "%s applies to %s, not to %s", name, wanted, t)
}

// checkPassedType checks the type of an argument that is in memory.
func checkPassedType(pass *analysis.Pass, attr ir.Attr) *fault {
	const limit = 1 << 32
	name, t := attr.Keyword(), attr.Type()
	switch {
	case name == "sret":
		return nil
	case !t.IsSized():
		return faultf(attr.Span(), "%s needs a type with a size, and %s has none", name, t)
	}
	found := checkTargetSized(pass, attr.Span(), t, name)
	if name == "byval" {
		found = worst(found, checkOnStack(pass, attr.Span(), t))
	}
	fits := func(l *ir.Layout) bool {
		size, _ := l.Size(t)
		return size < limit
	}
	if !fits(builtInLayout) && !suitsLayout(pass, fits) {
		found = worst(found, faultf(attr.Span(), "%s needs a type of less than 4 GiB, and %s is larger", name, t).since(pass, 19))
	}
	return found
}

func checkCallAttributes(pass *analysis.Pass, in ir.Instr) *fault {
	if in.BodySpan().Attrs().Len() == 0 {
		return nil
	}
	own, h := in.CallAttrs(), attributeHolder{pass: pass, call: in}
	if attr, ok := own.Find("align"); ok {
		return badAttribute(attr, "a call cannot have an alignment")
	}
	return worst(checkValueAttributes(pass, in.ResultAttrs(), onResult, in.Type()), h.checkParams(), checkPlaces(own, onFunction), h.checkFunctionAttributes())
}

func checkHeaderAttributes(pass *analysis.Pass, g *ir.Global) *fault {
	if !g.IsFunction() {
		return nil
	} else if f := checkPlaces(g.Attrs(), onFunction); f != nil {
		return f
	} else if !keepsAttributes(g) {
		f = checkPlaces(g.ResultAttrs(), onResult)
		for i := 0; i < g.NumParams() && f == nil; i++ {
			f = checkPlaces(g.Param(i).Attrs(), onParam)
		}
		return f
	}
	if attr, ok := g.Param(0).Attrs().Find("sret"); ok && g.ValueType.Result() != ir.Void {
		return badAttribute(attr, "%s returns through an sret parameter, so its result must be void", g)
	}
	h := attributeHolder{pass: pass, header: g}
	return worst(h.checkFunctionAttributes(), checkValueAttributes(pass, g.ResultAttrs(), onResult, g.ValueType.Result()), h.checkParams())
}
