package debuginfo

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/internal/llvm/release"
)

// A link is what a field may name.
type link struct {
	kinds  mdnode.Kinds
	wanted string
	// elements is set for a field that names a tuple, and says what that may hold.
	elements *link
	// formerly are the other kinds that LLVM took before 7, when a string could stand for the type with that identifier.
	formerly mdnode.Kinds
	// later are the other kinds that are taken from some release on.
	later map[mdnode.Kind]int
}

const nothing mdnode.Kinds = 1 << mdnode.Nothing

func to(kind mdnode.Kind) *link { return &link{kinds: 1 << kind, wanted: metadata.Describe(kind)} }

func (l link) orNull() *link {
	l.kinds |= nothing
	return &l
}

func listOf(elements *link) *link {
	return &link{kinds: 1<<mdnode.Tuple | nothing, wanted: "a list", elements: elements}
}

var (
	aFile       = to(mdnode.File).orNull()
	aType       = &link{kinds: mdnode.Types | nothing, wanted: "a type", formerly: 1 << mdnode.Text}
	aScope      = &link{kinds: mdnode.Scopes | nothing, wanted: "a scope", formerly: 1 << mdnode.Text}
	aLocalScope = &link{kinds: mdnode.LocalScopes, wanted: "a subprogram or a lexical block"}
	aNumber     = &link{kinds: 1<<mdnode.Constant | nothing, wanted: "a number"}
	aQuantity   = &link{kinds: 1<<mdnode.Constant | 1<<mdnode.Expression | mdnode.Variables | nothing, wanted: "a number, a variable or an expression"}
	aLimit      = &link{kinds: aQuantity.kinds, wanted: aQuantity.wanted, later: map[mdnode.Kind]int{mdnode.DerivedType: 22}}
	parameters  = listOf(&link{kinds: mdnode.TemplateParts, wanted: "template parameters"})
	macros      = listOf(&link{kinds: mdnode.Macros, wanted: "macros"})
)

// linkLists gives the fields that LLVM checks. Several that take one link are parted by blanks.
var linkLists = map[mdnode.Kind]map[string]*link{
	mdnode.BasicType:   {"file": aFile, "scope": aScope, "size": aNumber},
	mdnode.CommonBlock: {"scope": aScope, "declaration": to(mdnode.GlobalVariable).orNull()},
	mdnode.CompileUnit: {
		"file": to(mdnode.File), "macros": macros,
		"enums":         listOf(&link{kinds: 1 << mdnode.CompositeType, wanted: "enumerations"}),
		"retainedTypes": listOf(&link{kinds: mdnode.Types | 1<<mdnode.Subprogram, wanted: "types and declarations"}),
		"subprograms":   listOf(&link{kinds: 1 << mdnode.Subprogram, wanted: "subprograms"}),
		"imports":       listOf(&link{kinds: 1 << mdnode.ImportedEntity, wanted: "imported entities"}),
		"globals": listOf(&link{
			kinds: 1 << mdnode.GlobalVariableExpression, wanted: "DIGlobalVariableExpression nodes", formerly: 1 << mdnode.GlobalVariable,
		}),
	},
	mdnode.CompositeType: {
		"file": aFile, "scope": aScope, "baseType vtableHolder": aType, "elements": listOf(nil), "templateParams": parameters,
		"discriminator": to(mdnode.DerivedType).orNull(), "size": aQuantity,
	},
	mdnode.DerivedType:              {"file": aFile, "scope": aScope, "baseType": aType, "size": aQuantity},
	mdnode.FixedPointType:           {"file": aFile, "scope": aScope, "size": aNumber},
	mdnode.GenericSubrange:          {"count lowerBound upperBound stride": aQuantity},
	mdnode.GlobalVariable:           {"scope": aScope, "file": aFile, "type": aType, "declaration": to(mdnode.DerivedType).orNull()},
	mdnode.GlobalVariableExpression: {"var": to(mdnode.GlobalVariable), "expr": to(mdnode.Expression).orNull()},
	mdnode.ImportedEntity: {
		"scope": aScope, "entity": {kinds: mdnode.Tagged | nothing, wanted: "a node of the program, such as a scope or a variable", formerly: 1 << mdnode.Text},
	},
	mdnode.Label:            {"scope": aLocalScope, "file": aFile},
	mdnode.LexicalBlock:     {"scope": aLocalScope},
	mdnode.LexicalBlockFile: {"scope": aLocalScope},
	mdnode.LocalVariable:    {"scope": aLocalScope, "file": aFile, "type": aType},
	mdnode.Location:         {"scope": aLocalScope, "inlinedAt": to(mdnode.Location).orNull()},
	mdnode.MacroFile:        {"file": aFile, "nodes": macros},
	mdnode.Namespace:        {"scope": aScope},
	mdnode.ObjCProperty:     {"file": aFile, "type": aType},
	mdnode.Subprogram: {
		"scope": aScope, "file": aFile, "type": to(mdnode.SubroutineType).orNull(), "containingType": aType, "templateParams": parameters,
		"declaration": to(mdnode.Subprogram).orNull(), "unit": to(mdnode.CompileUnit).orNull(),
		"thrownTypes": listOf(&link{kinds: mdnode.Types, wanted: "types"}),
		"variables":   listOf(&link{kinds: 1 << mdnode.LocalVariable, wanted: "local variables"}),
		"retainedNodes": listOf(&link{
			kinds: 1<<mdnode.LocalVariable | 1<<mdnode.Label, wanted: "local variables, labels and imported entities", later: laterRetained(),
		}),
	},
	mdnode.Subrange:               {"count lowerBound upperBound stride": aQuantity},
	mdnode.SubrangeType:           {"baseType": aType, "lowerBound upperBound": aLimit, "stride bias": aQuantity, "size": aNumber},
	mdnode.SubroutineType:         {"types": listOf(&link{kinds: aType.kinds, wanted: "types and null", formerly: aType.formerly})},
	mdnode.TemplateTypeParameter:  {"type": aType},
	mdnode.TemplateValueParameter: {"type": aType},
}

func laterRetained() map[mdnode.Kind]int {
	first := map[mdnode.Kind]int{mdnode.ImportedEntity: 17, mdnode.GlobalVariableExpression: 23}
	for kind := range mdnode.KindCount {
		if mdnode.Types.Has(kind) {
			first[kind] = 23
		}
	}
	return first
}

var links = func() (all [mdnode.KindCount][mdnode.FieldCount]*link) {
	for kind, byNames := range linkLists {
		for names, l := range byNames {
			for name := range strings.FieldsSeq(names) {
				all[kind][mdnode.FieldOf(name)] = l
			}
		}
	}
	return all
}()

// refusers are the releases that do not take a kind.
func (l *link) refusers(pass *analysis.Pass, kind mdnode.Kind) release.Set {
	if kind == mdnode.Unknown || l.kinds.Has(kind) {
		return 0
	}
	refusers := release.All
	if first, taken := l.later[kind]; taken {
		refusers = until(first - 1)
	}
	if !counts(pass, refusers) || l.formerly.Has(kind) && !isRecent(pass) {
		return 0
	}
	return refusers
}

// checkLinks finds the first field that names the wrong kind of thing.
func (c *checker) checkLinks(n metadata.Node) *fault {
	byField := &links[n.Kind()]
	for _, item := range n.Items() {
		l := byField[item.Field()]
		if l == nil {
			continue
		}
		kind := item.Kind(c.pass)
		if refusers := l.refusers(c.pass, kind); refusers != 0 {
			return wrongKind(c.pass, item, 0, quoted(item), l.wanted).in(refusers).always()
		}
		if kind != mdnode.Tuple || l.elements == nil {
			continue
		}
		if found := c.checkList(item, l.elements); found != nil {
			return found
		}
	}
	return nil
}

func (c *checker) checkList(field metadata.Item, elements *link) *fault {
	list := field.Node(c.pass)
	if !c.isFirst(list, field.Field()) {
		return nil
	}
	for _, element := range list.Items() {
		kind := element.Kind(c.pass)
		if refusers := elements.refusers(c.pass, kind); refusers != 0 {
			return badElement(c.pass, field, element, elements.wanted, metadata.Describe(kind)).in(refusers).always()
		}
	}
	return nil
}

func badElement(pass *analysis.Pass, field, element metadata.Item, wanted, found string) *fault {
	if element.Form == mdnode.Ref {
		found = element.Name() + ", " + found
	}
	return faultf(field.Span(), "%s must list %s, but it has %s", quoted(field), wanted, found).
		see(element.Span(), "it is listed here").seeNode(pass, element)
}

func quoted(field metadata.Item) string { return "'" + field.Field().String() + "'" }
