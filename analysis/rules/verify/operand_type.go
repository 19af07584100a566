package verify

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/ir"
)

var operandType = &analysis.Analyzer{
	ID:       "verify/operand-type",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A value that is used with another type than it has.",
		Detail: "LLVM converts nothing by itself: the type written at a use must be that of the definition, address " +
			"space included. Uses of one value with the same wrong type get one message.",
		Fix:     "Unsafe, because the definition may be what is wrong: write the value's own type at those uses.",
		Example: "define void @f(i64 %n, ptr %out) {\n  store i32 %n, ptr %out\n  ret void\n}\n",
	},
	Chunk: checkOperandTypes,
}

// definedType is the type of the local or global that v names, or nil if that is not known.
func definedType(pass *analysis.Pass, v ir.Operand) *ir.Type {
	switch v.Kind() {
	case ir.LocalRef:
		return v.Local().Type()
	case ir.GlobalRef:
		if v.Type() == nil || pass.Partial() {
			return nil
		} else if g := pass.GlobalOf(v); g != nil && !g.Broken {
			return globalTypeIn(pass, g, v.Type().AddrSpace())
		}
	}
	return nil
}

// leftToOperandType reports whether a fault may only follow from an operand that is stated with the wrong type.
func leftToOperandType(pass *analysis.Pass, in ir.Instr, f *fault) bool {
	for v := range in.Operands() {
		if actual := definedType(pass, v); differ(v.Type(), actual) && (f.onlyPointee || !sameButForPointees(v.Type(), actual)) {
			return true
		}
	}
	return false
}

// A misuse is a local or a global with a type that it does not have.
type misuse struct {
	local  ir.Local
	global string
	stated *ir.Type
}

// misuses groups a chunk's wrong operands into mistakes.
type misuses struct {
	order    []misuse
	uses     map[misuse][]ir.Operand
	affected map[ir.Instr]bool
	repeated map[ir.Local]bool // names with a second definition, which a use may mean
}

func checkOperandTypes(pass *analysis.Pass, c *ir.Chunk) {
	var found *misuses
	for v := range c.Operands() {
		if actual := definedType(pass, v); differ(v.Type(), actual) {
			if found == nil {
				found = &misuses{uses: map[misuse][]ir.Operand{}, affected: map[ir.Instr]bool{}, repeated: repeatedLocals(c.Functions()...)}
			}
			found.add(pass, v, actual)
		}
	}
	if found != nil {
		for _, key := range found.order {
			reportMisuse(pass, found.uses[key])
		}
	}
}

func repeatedLocals(functions ...*ir.Function) map[ir.Local]bool {
	repeated := map[ir.Local]bool{}
	for _, f := range functions {
		for local := range f.Locals() {
			if clash := local.Clash(); clash.Valid() {
				repeated[clash] = true
			}
		}
	}
	return repeated
}

func (m *misuses) add(pass *analysis.Pass, v ir.Operand, actual *ir.Type) {
	user, def := v.User().Holder(), v.Local().Instr()
	if m.repeated[v.Local()] || isHidden(pass, v) || m.affected[user] && v.TypeSpan().Text() == "" || def.Valid() && (pass.Faulty(def) || m.affected[def]) {
		return
	} else if f := v.Local().Function(); f != nil && (f.Broken && isNumber(v.Name()) || (f.Incomplete || f.Headless) && v.Local().Implicit()) {
		return
	}
	if user.Valid() && !sameButForPointees(v.Type(), actual) {
		m.affected[user] = true
	}
	key := misuse{v.Local(), v.GlobalName(), v.Type()}
	m.uses[key] = append(m.uses[key], v)
	if len(m.uses[key]) == 1 {
		m.order = append(m.order, key)
	}
}

// isHidden reports whether the instruction or global that holds v has an error already.
func isHidden(pass *analysis.Pass, v ir.Operand) bool {
	if user := v.User().Holder(); user.Valid() {
		return pass.Faulty(user) || user.Function().Headless && !pass.Partial()
	}
	g := v.Span().Chunk.GlobalAt(v.Span().Start)
	return g != nil && g.Broken
}

func reportMisuse(pass *analysis.Pass, uses []ir.Operand) {
	v := uses[0]
	actual := definedType(pass, v)
	f := faultf(v.FullSpan(), "%s is %s, but it is used as %s", v, describeType(actual), describeType(v.Type())).between(v.Type(), actual)
	if g := pass.GlobalOf(v); g != nil {
		f.see(g.NameSpan(), "it is defined here")
	} else {
		f.see(definitionSpan(v.Local()), "it is defined here")
	}
	if len(uses) > 1 {
		f.message += " (and in " + printable.Plural(len(uses)-1, "more place") + ")"
	}
	if canRestate(pass, uses, actual) {
		f.fix = guess("Change the stated type to "+brief(actual), func(e *fixes.Editor) {
			for _, use := range uses {
				e.ReplaceText(statedAt(use), "$V", actual)
			}
		})
	}
	f.report(pass)
}

func describeType(t *ir.Type) string {
	if t == ir.Label {
		return "a block"
	}
	return brief(t)
}

// statedAt is where the type of v is written, or an invalid span if the grammar implies it.
func statedAt(v ir.Operand) ir.Span {
	switch op := v.User().Op(); {
	case v.Type() == ir.Label:
	case v.TypeSpan().Text() != "":
		return v.TypeSpan()
	case op == ir.Phi:
		return v.User().StatedTypeSpan()
	case op.IsBinary() || op == ir.ICmp || op == ir.FCmp:
		return v.User().Operand(0).TypeSpan()
	}
	return ir.Span{}
}

// canRestate reports whether each use has a written type, which no operand shares that needs it as it is.
func canRestate(pass *analysis.Pass, uses []ir.Operand, actual *ir.Type) bool {
	written := map[ir.Span]bool{}
	for _, use := range uses {
		span := statedAt(use)
		if !span.Valid() || actual == ir.Label || written[span] {
			return false
		}
		written[span] = true
		if op := use.User().Op(); op != ir.Phi && !op.IsBinary() && op != ir.ICmp && op != ir.FCmp {
			continue
		}
		for other := range use.User().Operands() {
			if statedAt(other) == span && differ(definedType(pass, other), actual) {
				return false
			}
		}
	}
	return true
}
