package debuginfo

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/verify/internal/nodefield"
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/ir"
)

var (
	argField, atomGroupField, baseTypeField      = mdnode.FieldOf("arg"), mdnode.FieldOf("atomGroup"), mdnode.FieldOf("baseType")
	columnField, declarationField, elementsField = mdnode.FieldOf("column"), mdnode.FieldOf("declaration"), mdnode.FieldOf("elements")
	encodingField, exprField, extraDataField     = mdnode.FieldOf("encoding"), mdnode.FieldOf("expr"), mdnode.FieldOf("extraData")
	fileField, flagsField, inlinedAtField        = mdnode.FieldOf("file"), mdnode.FieldOf("flags"), mdnode.FieldOf("inlinedAt")
	lineField, nameField, retainedNodesField     = mdnode.FieldOf("line"), mdnode.FieldOf("name"), mdnode.FieldOf("retainedNodes")
	scopeField, sizeField, tagField              = mdnode.FieldOf("scope"), mdnode.FieldOf("size"), mdnode.FieldOf("tag")
	typeField, unitField, varField               = mdnode.FieldOf("type"), mdnode.FieldOf("unit"), mdnode.FieldOf("var")
)

// field is for the fields of nodes that are few.
func field(n metadata.Node, name string) metadata.Item { return n.Field(mdnode.FieldOf(name)) }

// A checker goes through the nodes of one chunk.
type checker struct {
	pass *analysis.Pass
	// The definition that is being checked, or else the use.
	def ir.MetadataDef
	use metadata.Use

	longLists map[listUse]bool
}

type listUse struct {
	list  metadata.Node
	field mdnode.Field
}

// longList is the length from which remembering a list is cheaper than checking it again.
const longList = 32

// isFirst is false of a long list that was looked at for the field already, so that sharing one costs little.
func (c *checker) isFirst(list metadata.Node, field mdnode.Field) bool {
	if list.Len() < longList {
		return true
	}
	if c.longLists == nil {
		c.longLists = map[listUse]bool{}
	}
	seen := c.longLists[listUse{list, field}]
	c.longLists[listUse{list, field}] = true
	return !seen
}

func hasNodes(chunk *ir.Chunk) bool {
	for range chunk.MetadataDefs() {
		return true
	}
	return len(chunk.Outline().Inline) > 0
}

func checkNodes(pass *analysis.Pass, chunk *ir.Chunk) {
	if pass.Partial() || !hasNodes(chunk) {
		return
	}
	c := checker{pass: pass}
	for c.def = range chunk.MetadataDefs() {
		c.visit(metadata.Defined(c.def))
	}
	if len(chunk.Outline().Inline) == 0 {
		return
	}
	c.def = ir.MetadataDef{}
	for c.use = range metadata.In(chunk.Span()).All() {
		if c.use.Form == mdnode.Inline {
			c.visit(c.use.Node(pass))
		}
	}
}

// visit checks a node, and those that are written inside it.
func (c *checker) visit(n metadata.Node) {
	if n.Len() == 0 && !n.Kind().HasFields() {
		return
	}
	found := c.checkLinks(n)
	if check := checks[n.Kind()]; check != nil && !found.applies(c.pass) {
		found = check(c, n)
	}
	if found.applies(c.pass) && nodefield.Sound(c.pass, n) {
		found.reportAs(c.pass, c.ways())
	} else {
		c.checkStrayLocation(n)
	}
	for i, slot := range n.Slots() {
		if slot.Form == mdnode.Inline || slot.Form == mdnode.List {
			c.visit(n.At(i).Node(c.pass))
		}
	}
}

// ways says how LLVM gets to the node being checked.
func (c *checker) ways() (ways visit) {
	if c.def.Valid() {
		return reach.Of(c.pass).of(c.def.ID())
	}
	span := c.use.Span()
	in := span.Chunk.InstrAt(span.Start)
	r := instrRoot(c.use, isRecord(in))
	if g := span.Chunk.GlobalAt(span.Start); g.IsVariable() && !r.stripped {
		return 0
	}
	if !r.stripped && r.role() != mdnode.Loop {
		ways |= readWithout
	}
	if !r.allowsLocations && !r.inRecord {
		ways |= noLocations
	}
	if hasVersion.Of(c.pass) {
		ways |= readWithDebugInfo
	}
	return ways
}

// checks has what LLVM wants of each kind of node beside its links.
var checks = [mdnode.KindCount]func(*checker, metadata.Node) *fault{
	mdnode.BasicType: checkTag, mdnode.FixedPointType: checkFixedPointType, mdnode.StringType: checkTag,
	mdnode.DerivedType: checkDerivedType, mdnode.CompositeType: checkCompositeType, mdnode.SubroutineType: checkFlags,
	mdnode.Subrange: checkSubrange, mdnode.GenericSubrange: checkSubrange, mdnode.TemplateValueParameter: checkTag,
	mdnode.CompileUnit: checkUnit, mdnode.File: checkFile, mdnode.Subprogram: checkSubprogram, mdnode.Module: checkModule,
	mdnode.LexicalBlock: checkBlock, mdnode.LexicalBlockFile: checkBlock, mdnode.Location: checkOwnScope,
	mdnode.LocalVariable: checkLocalVariable, mdnode.GlobalVariable: checkGlobalVariable,
	mdnode.GlobalVariableExpression: checkGlobalFragment, mdnode.Expression: checkExpression,
	mdnode.ImportedEntity: checkTag, mdnode.Macro: checkMacro, mdnode.MacroFile: checkMacro, mdnode.GenericNode: checkGenericNode,
}

// checkStrayLocation looks at the operands that no link covers. Only a loop's metadata is meant to hold locations.
func (c *checker) checkStrayLocation(n metadata.Node) {
	byField := &links[n.Kind()]
	for i, slot := range n.Slots() {
		if slot.Form != mdnode.Ref && slot.Form != mdnode.Inline || byField[slot.Field()] != nil {
			continue
		}
		item := n.At(i)
		if item.Kind(c.pass) != mdnode.Location || isLoop(c.pass, n) {
			continue
		}
		if ways := c.ways(); ways&noLocations != 0 {
			found := faultf(item.Span(), "a DILocation cannot stand here, outside !dbg and !llvm.loop").seeNode(c.pass, item)
			if found.applies(c.pass) {
				found.reportAs(c.pass, ways)
			}
		}
		return
	}
}

func isLoop(pass *analysis.Pass, n metadata.Node) bool {
	return n.Kind() == mdnode.Tuple && (n.At(0).Node(pass) == n || strings.HasPrefix(n.At(0).Text(), "llvm.loop."))
}

func checkGenericNode(_ *checker, n metadata.Node) *fault {
	if tag := n.Field(tagField); !tag.IsSet() {
		return faultf(tag.Span(), "the tag of a GenericDINode cannot be 0").always()
	}
	return nil
}

func checkModule(_ *checker, n metadata.Node) *fault { return needName(n) }

func needName(n metadata.Node) *fault {
	if name := n.Field(nameField); !name.IsSet() {
		return faultf(name.Span(), "the name of a %s cannot be empty", n.Kind()).always()
	}
	return nil
}

func checkMacro(_ *checker, n metadata.Node) *fault {
	kind := n.Field(typeField)
	value, _ := kind.Uint()
	switch {
	case n.Kind() == mdnode.MacroFile && kind.Form != mdnode.Absent && value != mdnode.ValueOf("DW_MACINFO_start_file"):
		return faultf(kind.Span(), "the type of a DIMacroFile must be DW_MACINFO_start_file")
	case n.Kind() == mdnode.MacroFile:
		return nil
	case value != defineMacro && value != undefineMacro:
		return faultf(kind.Span(), "the type of a DIMacro must be DW_MACINFO_define or DW_MACINFO_undef")
	}
	return needName(n)
}

var defineMacro, undefineMacro = mdnode.ValueOf("DW_MACINFO_define"), mdnode.ValueOf("DW_MACINFO_undef")

func checkLocalVariable(c *checker, n metadata.Node) *fault {
	if typ := n.Field(typeField); typ.Kind(c.pass) == mdnode.SubroutineType {
		return faultf(typ.Span(), "a local variable cannot have a function's type, but only a pointer to it").seeNode(c.pass, typ)
	}
	return nil
}

func checkGlobalVariable(_ *checker, n metadata.Node) *fault {
	if typ := n.Field(typeField); !typ.IsSet() && metadata.IsDefinition(n) {
		return faultf(typ.Span(), "a global variable that is defined needs a 'type'")
	}
	return nil
}
