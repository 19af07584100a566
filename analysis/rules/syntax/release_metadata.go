package syntax

import (
	"strings"

	"github.com/llegal/llegal/internal/llvm/construct"
	"github.com/llegal/llegal/ir"
)

// definition checks a numbered node as a whole. Only the few kinds that need it are decoded.
func (r *reader) definition(def ir.MetadataDef) {
	name, distinct := kindOf(def)
	switch kind := name.Name(); {
	case kind == "DICompileUnit" && !distinct:
		r.use(construct.UniquedUnit, name.Span)
	case kind == "DISubprogram" && !distinct && isDefinition(def.Decode()):
		r.use(construct.UniquedDefinition, name.Span)
	case kind == "DISubprogram" && r.refuses(construct.UntypedSubprogram) && lacks(def, "type"):
		r.use(construct.UntypedSubprogram, name.Span)
	case kind == "DIGlobalVariable" && r.refuses(construct.UnnamedVariable) && lacks(def, "name"):
		r.use(construct.UnnamedVariable, name.Span)
	}
}

// kindOf is the name of a specialized node, or the zero Token.
func kindOf(def ir.MetadataDef) (name ir.Token, distinct bool) {
	for t := range def.Span().Tokens() {
		switch {
		case t.Kind == ir.TokenMetadataName:
			return t, distinct
		case t.Text() == "!":
			return ir.Token{}, distinct
		case t.Text() == "distinct":
			distinct = true
		}
	}
	return ir.Token{}, distinct
}

func lacks(def ir.MetadataDef, field string) bool {
	node := def.Decode()
	return node.Kind == ir.SpecializedMetadata && node.Named(field).Kind == ir.NoMetadata
}

func isDefinition(subprogram ir.Metadata) bool {
	if flags := subprogram.Named("spFlags"); flags.Kind != ir.NoMetadata {
		return strings.Contains(flags.Text, "DISPFlagDefinition")
	}
	return subprogram.Kind == ir.SpecializedMetadata && subprogram.Named("isDefinition").Text != "false"
}
