package ide

import (
	"strings"

	"github.com/llegal/llegal/ir"
)

// A Role is a position in [TokenRoles].
type Role uint8

const (
	roleVariable Role = iota
	roleParameter
	roleFunction
	roleType
	roleLabel
	roleKeyword
	roleModifier
	roleNumber
	roleString
	roleComment
	roleDecorator
	roleProperty
	noRole
)

// The bits of [TokenModifiers].
const (
	modifierDefinition = 1 << iota
	modifierReadonly
	modifierStatic
	modifierLibrary
)

// TokenRoles names the roles, with the protocol's words.
func TokenRoles() []string {
	return []string{"variable", "parameter", "function", "type", "label", "keyword", "modifier", "number", "string", "comment", "decorator", "property"}
}

// TokenModifiers names the modifiers.
func TokenModifiers() []string { return []string{"definition", "readonly", "static", "defaultLibrary"} }

// A Token is a stretch of text to colour.
type Token struct {
	Range
	Role      Role
	Modifiers uint32
}

// Tokens classifies the text in a range. It includes keywords and literals, because some editors have no grammar for IR.
func (v View) Tokens(within Range) (tokens []Token) {
	v.eachChunk(within, func(part ir.Span, m *ir.Module) {
		locals := localsByPlace(part)
		for t := range part.Tokens() {
			role, modifiers := lexicalRole(t), uint32(0)
			if local, ok := locals[t.Start]; ok {
				role, modifiers = localRole(local, t)
			} else if t.Kind == ir.TokenGlobal {
				role, modifiers = globalRole(m.Global(t.Name()), t)
			} else if t.Kind == ir.TokenLocal && m.NamedType(t.Name()) != nil {
				role = roleType
			}
			if role != noRole {
				tokens = append(tokens, Token{v.rangeOf(t.Span), role, modifiers})
			}
		}
	})
	return v.withCheckTokens(tokens, within)
}

// localsByPlace maps the start of each definition and use in a span to its local.
func localsByPlace(part ir.Span) map[int]ir.Local {
	locals := map[int]ir.Local{}
	for _, f := range part.Chunk.Functions() {
		for local := range f.Locals() {
			if name := local.NameSpan(); !local.Implicit() && part.Contains(name) {
				locals[name.Start] = local
			}
		}
		for use := range f.Operands() {
			if use.Local().Valid() && part.Contains(use.Span()) {
				locals[use.Span().Start] = use.Local()
			}
		}
	}
	return locals
}

func localRole(local ir.Local, t ir.Token) (role Role, modifiers uint32) {
	if local.NameSpan() == t.Span {
		modifiers = modifierDefinition
	}
	if local.IsParam() {
		return roleParameter, modifiers
	} else if local.Block().Valid() {
		return roleLabel, modifiers
	}
	return roleVariable, modifiers
}

func globalRole(g *ir.Global, t ir.Token) (role Role, modifiers uint32) {
	if g != nil && g.NameSpan() == t.Span {
		modifiers = modifierDefinition
	}
	switch {
	case strings.HasPrefix(t.Name(), "llvm.") && !g.IsVariable():
		return roleFunction, modifiers | modifierLibrary
	case g.IsFunction():
		return roleFunction, modifiers
	case g != nil && g.Constant:
		modifiers |= modifierReadonly
	}
	return roleVariable, modifiers | modifierStatic
}

func lexicalRole(t ir.Token) Role {
	switch t.Kind {
	case ir.TokenInt, ir.TokenFloat:
		return roleNumber
	case ir.TokenString:
		return roleString
	case ir.TokenLocal, ir.TokenComdat:
		return roleVariable
	case ir.TokenLabel:
		return roleProperty
	case ir.TokenMetadataID, ir.TokenMetadataName, ir.TokenGroupID, ir.TokenSummaryID, ir.TokenRecord:
		return roleDecorator
	case ir.TokenComment: // a grammar can do more for a test's own lines
		if text := t.Text(); !strings.Contains(text, "CHECK") && !strings.Contains(text, "RUN:") && !strings.Contains(text, "llegal:") {
			return roleComment
		}
	case ir.TokenWord:
		return wordRole(t.Class)
	}
	return noRole
}

func wordRole(class ir.WordClass) Role {
	switch {
	case class&ir.TypeWord != 0:
		return roleType
	case class&ir.ConstantWord != 0:
		return roleNumber
	case class&(ir.OpcodeWord|ir.StructureWord) != 0:
		return roleKeyword
	case class != 0:
		return roleModifier
	}
	return noRole
}
