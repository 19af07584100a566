package debuginfo

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/facts/metadata"
)

const unitList = "llvm.dbg.cu"

func checkUnit(c *checker, n metadata.Node) *fault {
	return c.first(n, checkUnitFile, checkUnitLists, checkUnitIsListed)
}

func checkUnitFile(c *checker, n metadata.Node) *fault {
	item := n.Field(fileField)
	if file := item.Node(c.pass); file.Kind() == mdnode.File && field(file, "filename").Form == mdnode.Quoted && !field(file, "filename").IsSet() {
		return faultf(item.Span(), "the file of a compile unit needs a name").see(field(file, "filename").Span(), "it is empty here").always()
	}
	return nil
}

// checkUnitLists wants more of the lists than the kinds of their elements.
func checkUnitLists(c *checker, n metadata.Node) *fault {
	enums, types := field(n, "enums"), field(n, "retainedTypes")
	for _, element := range enums.Node(c.pass).Items() {
		if enum := element.Node(c.pass); enum.Kind() == mdnode.CompositeType && tagOf(enum) != enumerationTag {
			return badElement(c.pass, enums, element, "enumerations", "a type of another tag").always()
		}
	}
	for _, element := range types.Node(c.pass).Items() {
		if retained := element.Node(c.pass); retained.Kind() == mdnode.Subprogram && metadata.IsDefinition(retained) {
			return badElement(c.pass, types, element, "types and declarations", "a definition")
		}
	}
	if !counts(c.pass, since(23)) {
		return nil
	}
	for _, list := range []metadata.Item{field(n, "imports"), field(n, "globals"), enums} {
		for _, element := range list.Node(c.pass).Items() {
			entity := element.Node(c.pass)
			if entity.Kind() == mdnode.GlobalVariableExpression {
				entity = entity.Field(varField).Node(c.pass)
			}
			if mdnode.LocalScopes.Has(entity.Field(scopeField).Kind(c.pass)) {
				return badElement(c.pass, list, element, "nothing that is local to a function", "a node that belongs in 'retainedNodes'").in(since(23))
			}
		}
	}
	return nil
}

func checkUnitIsListed(c *checker, n metadata.Node) *fault {
	switch listed := listedUnits.Of(c.pass); {
	case !c.def.Valid() || listed == nil:
		return nil
	case !listed[c.def.ID()]:
		found := faultf(n.NameSpan(), "this compile unit is in use, but !%s does not list it", unitList)
		for _, named := range c.pass.NamedMetadata(unitList) {
			return found.see(named.NameSpan, "the list is here")
		}
		return found
	case !hasVersion.Of(c.pass):
		return faultf(n.NameSpan(), "other metadata names this compile unit, but !%s is dropped for want of the flag %q", unitList, versionFlag)
	}
	return nil
}

// listedUnits has the numbers in !llvm.dbg.cu. It is nil if that has a syntax error.
var listedUnits = &analysis.ModuleFact[map[uint32]bool]{
	Compute: func(pass *analysis.Pass) map[uint32]bool {
		for _, named := range pass.NamedMetadata(unitList) {
			if !strings.HasSuffix(named.Span.Text(), "}") {
				return nil
			}
		}
		listed := map[uint32]bool{}
		for entry := range metadata.Entries(pass, unitList) {
			if entry.Form == mdnode.Ref {
				listed[entry.Value] = true
			}
		}
		return listed
	},
}

func checkNamed(pass *analysis.Pass) {
	for entry := range metadata.Entries(pass, unitList) {
		wrongKind(pass, entry.Item, 1<<mdnode.CompileUnit, "an entry of !"+unitList, "a DICompileUnit").always().report(pass)
	}
	for c := range pass.HeaderChunks() {
		for _, named := range c.NamedMetadata() {
			if strings.HasPrefix(named.Name, "llvm.dbg.") && named.Name != unitList {
				faultf(named.NameSpan, "the names that start with 'llvm.dbg.' are reserved, and only !%s is in use", unitList).report(pass)
			}
		}
	}
}

// isFortran is true of a module that may have arrays of no stated size.
func isFortran(pass *analysis.Pass) bool {
	for entry := range metadata.Entries(pass, unitList) {
		if strings.HasPrefix(field(entry.Node(pass), "language").Decode().Text, "DW_LANG_Fortran") {
			return true
		}
	}
	return false
}
