package debuginfo

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/verify/internal/nodefield"
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/ir"
)

// maxChain bounds a walk along scopes or call sites. What lies further is unknown.
const maxChain = ir.MaxDepth

// subprogramOf follows a local scope out through its blocks. The node is unknown if that ends anywhere else.
func subprogramOf(pass *analysis.Pass, scope metadata.Item) (metadata.Node, metadata.Item) {
	for range maxChain {
		n := scope.Node(pass)
		if n.Kind() == mdnode.Subprogram {
			return n, scope
		} else if !mdnode.Blocks.Has(n.Kind()) {
			break
		}
		scope = n.Field(scopeField)
	}
	return metadata.Node{}, scope
}

// describe names a subprogram or a variable for a message.
func describe(n metadata.Node, item metadata.Item) string {
	const longest = 60
	name := n.Field(nameField).Text()
	switch {
	case name == "" && item.Form != mdnode.Ref:
		return "a node without a name"
	case name == "":
		return item.Name()
	}
	return ir.Quote(name[:min(len(name), longest)])
}

// leadsBack reports whether following a field from n comes to n again.
func leadsBack(pass *analysis.Pass, n metadata.Node, kinds mdnode.Kinds, next mdnode.Field) bool {
	at := n
	for range maxChain {
		at = at.Field(next).Node(pass)
		if at == n || !kinds.Has(at.Kind()) {
			break
		}
	}
	return at == n
}

// isDeclaration is false of a subprogram with a fault of its own, which may be a misspelt DISPFlagDefinition.
func isDeclaration(pass *analysis.Pass, subprogram metadata.Node) bool {
	return !metadata.IsDefinition(subprogram) && nodefield.Sound(pass, subprogram)
}

func checkOwnScope(c *checker, n metadata.Node) *fault {
	item := n.Field(scopeField)
	if scope := item.Node(c.pass); scope.Kind() == mdnode.Subprogram && isDeclaration(c.pass, scope) {
		return faultf(item.Span(), "'scope' must be in a definition, but the subprogram %s is a declaration", describe(scope, item)).seeNode(c.pass, item)
	}
	return nil
}

func checkBlock(c *checker, n metadata.Node) *fault {
	if scope := n.Field(scopeField); leadsBack(c.pass, n, mdnode.Blocks, scopeField) {
		return faultf(scope.Span(), "'scope' leads back to this block, and never to a subprogram").seeNode(c.pass, scope).endless().always()
	}
	if column := n.Field(columnField); column.IsSet() && !n.Field(lineField).IsSet() {
		return faultf(column.Span(), "a block with a 'column' needs a 'line'").always()
	}
	return checkOwnScope(c, n)
}

func checkSubprogram(c *checker, n metadata.Node) *fault {
	return c.first(n, checkSubprogramRole, checkFlags, checkRetained)
}

func checkSubprogramRole(c *checker, n metadata.Node) *fault {
	defined, unit, declaration := metadata.IsDefinition(n), n.Field(unitField), n.Field(declarationField)
	switch line := n.Field(lineField); {
	case line.IsSet() && !n.Field(fileField).IsSet():
		return faultf(line.Span(), "a subprogram with a 'line' needs a 'file'")
	case declaration.Kind(c.pass) == mdnode.Subprogram && metadata.IsDefinition(declaration.Node(c.pass)):
		return faultf(declaration.Span(), "'declaration' must be a declaration, but %s is a definition", declaration.Name()).
			seeNode(c.pass, declaration).always()
	case defined && !unit.IsSet() && isRecent(c.pass):
		return faultf(unit.Span(), "the subprogram of a definition needs its compile unit, as 'unit'")
	case defined:
	case unit.IsSet():
		return faultf(unit.Span(), "a subprogram without DISPFlagDefinition cannot have a 'unit'")
	case declaration.IsSet():
		return faultf(declaration.Span(), "a subprogram without DISPFlagDefinition cannot have a 'declaration'").in(since(17))
	case n.Field(flagsField).Flags()&allCallsFlag != 0:
		return faultf(n.Field(flagsField).Span(), "a subprogram without DISPFlagDefinition cannot have DIFlagAllCallsDescribed")
	}
	return nil
}

// checkRetained wants what a subprogram retains to be in one of its own scopes.
func checkRetained(c *checker, n metadata.Node) *fault {
	list := n.Field(retainedNodesField)
	var arguments arguments
	for _, element := range list.Node(c.pass).Items() {
		retained := element.Node(c.pass)
		if retained.Kind() == mdnode.GlobalVariableExpression {
			retained = retained.Field(varField).Node(c.pass)
		}
		scope := retained.Field(scopeField)
		owner, ownerItem := subprogramOf(c.pass, scope)
		switch kind := scope.Kind(c.pass); {
		case !retained.Kind().HasFields() || kind == mdnode.Unknown:
			continue
		case !mdnode.LocalScopes.Has(kind) && links[retained.Kind()][scopeField] != aLocalScope: // which is that node's own fault
			return badElement(c.pass, list, element, "what is local to the subprogram", "a node whose scope is "+metadata.Describe(kind)).in(since(22))
		case owner.Kind() != mdnode.Unknown && !metadata.Same(c.pass, owner, n):
			return badElement(c.pass, list, element, "what is local to the subprogram", "a node of "+describe(owner, ownerItem)).in(since(22))
		}
		if earlier, clash := arguments.add(c.pass, element); clash && counts(c.pass, since(23)) {
			return badElement(c.pass, list, element, "one variable for each argument", "a variable with the 'arg' of "+earlier.Name()).in(since(23))
		}
	}
	return nil
}

// arguments has the variable that was last seen for each argument of a function.
type arguments struct {
	few  [16]metadata.Item
	many map[uint32]metadata.Item
}

// add takes any node, and gives the other variable if this is a second one for an argument.
func (a *arguments) add(pass *analysis.Pass, variable metadata.Item) (earlier metadata.Item, clash bool) {
	n := variable.Node(pass)
	arg := n.Field(argField)
	switch {
	case arg.Form != mdnode.Number || arg.Value == 0:
		return earlier, false
	case int(arg.Value) < len(a.few):
		earlier, a.few[arg.Value] = a.few[arg.Value], variable
	default:
		if a.many == nil {
			a.many = map[uint32]metadata.Item{}
		}
		earlier, a.many[arg.Value] = a.many[arg.Value], variable
	}
	return earlier, earlier.IsNode() && !metadata.Same(pass, earlier.Node(pass), n)
}

func checkFile(_ *checker, n metadata.Node) *fault {
	digits := [...]int{0, 32, 40, 64} // by the value of the kind
	checksum, kind := field(n, "checksum"), field(n, "checksumkind")
	if kind.Form != mdnode.Enum || mdnode.Family(kind.Extra) != mdnode.ChecksumKinds {
		return nil
	}
	if text := checksum.Text(); len(text) != digits[kind.Value] || strings.Trim(text, "0123456789abcdefABCDEF") != "" {
		return faultf(checksum.Span(), "a checksum of the kind %s must be %d hexadecimal digits", kind.Decode().Text, digits[kind.Value])
	}
	return nil
}
