package verify

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

var attributeUse = &analysis.Analyzer{
	ID:       "verify/attribute",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "An attribute in a place or on a type that it does not apply to, or beside one that it contradicts.",
		Detail: "Each attribute is for functions, parameters or results, and many only for pointers or for integers. " +
			"`byval` and its kin name a sized type once pointers are `ptr`. `optnone` needs `noinline`.",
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
		if traits, listed := attributeTable()[attr.Keyword()]; listed && traits&place == 0 {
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
		traits, listed := attributeTable()[attr.Keyword()]
		if !listed {
			continue
		} else if traits&place == 0 {
			return misplaced(attr, place)
		} else if f := checkAttributeType(pass, attr, traits, t); f != nil {
			return f
		}
		if earlier&traits&exclusiveGroups != 0 {
			for other := range attrs.All() {
				if other.Keyword() != attr.Keyword() && attributeTable()[other.Keyword()]&traits&exclusiveGroups != 0 {
					return badAttribute(attr, "%s contradicts %s", attr.Keyword(), other.Keyword())
				}
			}
		}
		earlier |= traits
	}
	return nil
}

func checkAttributeType(pass *analysis.Pass, attr ir.Attr, traits attributeTraits, t *ir.Type) *fault {
	name, wanted := attr.Keyword(), ""
	switch {
	case !known(t):
	case traits&forPointers != 0 && !t.Scalar().IsPointer(), name == "align" && !t.Scalar().IsPointer() && spellsPtr.Of(pass):
		wanted = "a pointer"
	case traits&forIntegers != 0 && !t.IsInt() && t.Kind() != ir.ByteType:
		wanted = "an integer"
	case name == "nofpclass" && t.Find((*ir.Type).IsFloat) == nil:
		wanted = "a floating-point type"
	case name == "noundef" && t == ir.Void:
		wanted = "a value"
	case name == "range" && differ(attr.Type(), t.Scalar()):
		wanted = brief(attr.Type())
	case traits&namesType == 0:
	case attr.Type() == nil && spellsPtr.Of(pass):
		return faultf(attr.Span(), "%s must name the type that is pointed to, as in %[1]s(i32)", name)
	case known(attr.Type()) && !attr.Type().IsSized():
		return faultf(attr.Span(), "%s needs a type with a size, and %s has none", name, attr.Type())
	}
	if wanted == "" {
		return nil
	}
	return badAttribute(attr, "%s applies to %s, not to %s", name, wanted, t)
}

// checkSignatureAttributes checks the attributes of a function's or a call's result and parameters.
func checkSignatureAttributes(pass *analysis.Pass, resultAttrs ir.Attrs, result *ir.Type, count int, param func(int) (ir.Attrs, *ir.Type)) *fault {
	if f := checkValueAttributes(pass, resultAttrs, onResult, result); f != nil {
		return f
	}
	var taken []string
	for i := range count {
		attrs, t := param(i)
		if f := checkValueAttributes(pass, attrs, onParam, t); f != nil {
			return f
		}
		before := len(taken)
		for attr := range attrs.All() {
			switch name := attr.Keyword(); name {
			case "inalloca":
				if i != count-1 {
					return badAttribute(attr, "only the last parameter can be inalloca")
				}
			case "sret", "returned", "nest", "swiftself", "swifterror", "swiftasync":
				if slices.Contains(taken[:before], name) {
					return badAttribute(attr, "only one parameter can be %s", name)
				} else if name == "sret" && i > 1 {
					return badAttribute(attr, "only the first or second parameter can be sret")
				} else if name == "returned" && known(t) && known(result) && !sameButForPointees(t, result) && !(t.IsVector() && result.IsVector()) {
					return badAttribute(attr, "a parameter of type %s cannot be returned as %s", t, result)
				}
				taken = append(taken, name)
			}
		}
	}
	return nil
}

func checkCallAttributes(pass *analysis.Pass, in ir.Instr) *fault {
	own := in.CallAttrs()
	if attr, ok := own.Find("align"); ok {
		return badAttribute(attr, "a call cannot have an alignment")
	}
	f := checkSignatureAttributes(pass, in.ResultAttrs(), in.Type(), in.NumArgs(), func(i int) (ir.Attrs, *ir.Type) {
		return in.Arg(i).Attrs(), in.Arg(i).Type()
	})
	return worst(f, checkPlaces(own, onFunction))
}

func checkHeaderAttributes(pass *analysis.Pass, g *ir.Global) *fault {
	if !g.IsFunction() {
		return nil
	} else if f := checkPlaces(g.Attrs(), onFunction); f != nil {
		return f
	} else if g.IsIntrinsic() { // LLVM replaces its attributes once they are parsed
		f = checkPlaces(g.ResultAttrs(), onResult)
		for i := 0; i < g.NumParams() && f == nil; i++ {
			f = checkPlaces(g.Param(i).Attrs(), onParam)
		}
		return f
	}
	if attr, ok := g.Param(0).Attrs().Find("sret"); ok && g.ValueType.Result() != ir.Void {
		return badAttribute(attr, "%s returns through an sret parameter, so its result must be void", g)
	}
	for i := range g.NumParams() {
		if attr, ok := g.Param(i).Attrs().Find("immarg"); ok {
			return badAttribute(attr, "immarg applies only to an intrinsic's parameters")
		}
	}
	return worst(checkFunctionAttributes(pass, g), checkSignatureAttributes(pass, g.ResultAttrs(), g.ValueType.Result(), g.NumParams(), func(i int) (ir.Attrs, *ir.Type) {
		return g.Param(i).Attrs(), g.Param(i).Type()
	}))
}

// checkFunctionAttributes checks those written on a function together with those of its groups.
func checkFunctionAttributes(pass *analysis.Pass, g *ir.Global) *fault {
	if pass.Partial() {
		return nil
	}
	keywords := appendKeywords(pass, make([]string, 0, 32), g.Attrs())
	has := func(name string) bool { return slices.Contains(keywords, name) }
	var why string
	switch noInline, optNone := has("noinline"), has("optnone"); {
	case noInline && has("alwaysinline"):
		why = "is both noinline and alwaysinline"
	case optNone && !noInline:
		why = "is optnone, which needs noinline too"
	case optNone && (has("optsize") || has("minsize")):
		why = "is optnone, so it cannot be optimized for size"
	case has("builtin"):
		why = "is builtin, which applies only to a call"
	case has("jumptable") && !g.UnnamedAddr:
		why = "is jumptable, which needs unnamed_addr"
	}
	if why == "" {
		return nil
	}
	return faultf(g.NameSpan(), "%s %s", g, why)
}

// appendKeywords adds those of a list and of its groups, which hold no further groups.
func appendKeywords(pass *analysis.Pass, keywords []string, attrs ir.Attrs) []string {
	for attr := range attrs.All() {
		if id, isGroup := attr.Group(); isGroup {
			group, _ := pass.AttrGroup(id)
			for member := range group.Attrs().All() {
				keywords = append(keywords, member.Keyword())
			}
		}
		keywords = append(keywords, attr.Keyword())
	}
	return keywords
}
