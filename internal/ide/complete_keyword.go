package ide

import (
	"cmp"
	"slices"

	"github.com/llegal/llegal/internal/ide/reference"
	"github.com/llegal/llegal/internal/llvm/attribute"
	"github.com/llegal/llegal/internal/llvm/construct"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

// keywords offers those that the parser asked for, less the ones that the types or the releases rule out.
func (c *completer) keywords() {
	if c.expected.Needed != "" {
		c.addKeyword(c.expected.Needed, Keyword, likely)
	}
	if c.expects(ir.TypeRole) {
		c.types()
	}
	for _, word := range c.expected.Words {
		chance, fits := c.constantChance(word)
		if fits {
			c.addKeyword(word, Keyword, chance)
		}
	}
	if c.expects(ir.OpcodeRole) || c.expects(ir.EntityRole) && c.module.Partial {
		c.opcodes()
	}
	if c.expects(ir.ConstantRole) {
		c.constantOpcodes()
	}
	c.attributes()
	c.enumerators()
	const optional = ir.LinkageWord | ir.ConventionWord
	for _, word := range ir.Words(c.expected.Classes &^ ir.AttributeWord &^ optional) {
		c.addKeyword(word, Keyword, likely)
	}
	for _, word := range ir.Words(c.expected.Classes & optional) {
		c.addKeyword(word, Keyword, possible)
	}
}

// releases are those that the user named, or else all.
func (c *completer) releases() release.Set {
	if c.named == 0 {
		c.named = cmp.Or(release.Of(c.doc.Pass(c.module).Target.Toolchain.Named()...), release.All)
	}
	return c.named
}

func (c *completer) addKeyword(word string, kind Kind, chance chance) {
	if !c.wants(word, chance) || construct.Readers(word)&c.releases() == 0 {
		return
	}
	entry, documented := reference.Keyword(word)
	weight := 2 * c.habits[word].frequency()
	if documented { // those are the common ones
		weight++
	}
	c.add(Candidate{Text: word, Kind: kind, Detail: entry.Syntax, Doc: entry.Doc, chance: chance, weight: weight})
}

// constantChance judges a word that starts a constant by the type that is wanted.
func (c *completer) constantChance(word string) (_ chance, fits bool) {
	t, isCallee := c.expected.Type, c.expects(ir.CalleeRole)
	if !c.expects(ir.ConstantRole | ir.BlockRole) {
		return possible, true
	}
	switch word {
	case "true", "false":
		return possible, t == ir.I1
	case "null":
		return possible, t.IsPointer()
	case "none":
		return likely, t == ir.TokenTy
	case "poison", "undef":
		return possible, !isCallee && t != ir.Label
	case "zeroinitializer":
		return max(possible, likelyIf(t.IsVector() || t.IsAggregate())), !isCallee && t != ir.Label
	case "c":
		return possible, t.IsArray() && t.Elem() == ir.I8
	case "splat":
		return possible, t.IsVector()
	case "asm":
		return possible, isCallee
	case "blockaddress", "dso_local_equivalent", "no_cfi", "ptrauth":
		return unlikely, t.IsPointer() || isCallee
	}
	return possible, true
}

// opcodes goes by whether the instruction has a name for its result.
func (c *completer) opcodes() {
	for _, op := range ir.Opcodes(func(ir.Opcode) bool { return true }) {
		givesNothing := op.IsTerminator() && !op.IsCall() && op != ir.CatchSwitch || op == ir.Store || op == ir.Fence
		switch {
		case givesNothing && c.expected.Named:
		case givesNothing || op.IsCall() || c.expected.Named:
			c.addKeyword(op.String(), Keyword, possible)
		default:
			c.addKeyword(op.String(), Keyword, unlikely)
		}
	}
}

// constantOpcodes waits for a letter before it offers the rare ones.
func (c *completer) constantOpcodes() {
	for _, op := range ir.Opcodes(ir.Opcode.IsPure) {
		common := op == ir.GetElementPtr && c.expected.Type.IsPointer()
		if (common || c.typed != "") && construct.Table()[construct.Constant(op)]&c.releases() != 0 {
			c.addKeyword(op.String(), Keyword, max(possible, likelyIf(common)))
		}
	}
}

func (c *completer) enumerators() {
	if c.expected.EnumeratorPrefix == "" {
		return
	}
	var names []string
	for name := range construct.Table() {
		if construct.EnumeratorPrefix(name) == c.expected.EnumeratorPrefix {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	for _, name := range names {
		c.addKeyword(name, Constant, possible)
	}
}

func (c *completer) attributes() {
	if !c.expects(ir.FunctionAttributeRole | ir.ParamAttributeRole | ir.ResultAttributeRole) {
		return
	}
	for a := range attribute.All() {
		allowed := a.Function
		if c.expects(ir.ParamAttributeRole) {
			allowed = a.Parameter
		} else if c.expects(ir.ResultAttributeRole) {
			allowed = a.Result
		}
		if allowed&c.releases() != 0 && (c.expects(ir.FunctionAttributeRole) || appliesTo(a, c.expected.Type)) {
			c.addKeyword(a.Name, Keyword, possible)
		}
	}
}

func appliesTo(a attribute.Attribute, t *ir.Type) bool {
	switch scalar := t.Scalar(); {
	case scalar.IsInt():
		return a.Integer != 0
	case scalar.IsPointer():
		return a.Pointer != 0
	case scalar.IsFloat():
		return a.Float != 0
	}
	return true
}
