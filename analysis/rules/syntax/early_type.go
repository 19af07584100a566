package syntax

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

var earlyType = &analysis.Analyzer{
	ID:       "syntax/early-type",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A name for another type than a struct, used in or above its definition.",
		Detail:  "LLVM takes a type that is not defined yet for a struct, so only a struct may be used early or refer to itself.",
		Example: "%pair = type { %word, %word }\n%word = type i32\n",
	},
	Module: checkEarlyTypes,
}

func checkEarlyTypes(pass *analysis.Pass) {
	pending := typeAliases(pass)
	if len(pending) == 0 || pass.Partial() {
		return
	}
	for _, c := range pass.Module().Chunks() {
		for t := range c.Span().Tokens() {
			if t.Kind != ir.TokenLocal {
				continue
			}
			def, isPending := pending[t.Name()]
			if !isPending || t.Span == def.NameSpan || c == def.Span.Chunk && t.Start >= def.Span.End || mayBeLocal(t) {
				continue
			}
			pass.Report(t.Span, "%s is no struct, so it can be used only below its definition", t.Text()).See(def.NameSpan, "the definition")
			delete(pending, t.Name())
		}
		for _, def := range c.TypeDefs() {
			delete(pending, def.Name)
		}
		if len(pending) == 0 {
			return
		}
	}
}

// typeAliases are the first definitions of the names that stand for another type.
func typeAliases(pass *analysis.Pass) map[string]ir.TypeDef {
	aliases := map[string]ir.TypeDef{}
	for c := range pass.HeaderChunks() {
		for _, def := range c.TypeDefs() {
			if _, repeated := aliases[def.Name]; !repeated && (!def.Type.IsStruct() || def.Type.Name() != def.Name) {
				aliases[def.Name] = def
			}
		}
	}
	return aliases
}

// mayBeLocal reports whether the token may name a value or a block, whose names are apart from those of types.
func mayBeLocal(t ir.Token) bool {
	if f := t.Chunk.FunctionAt(t.Start); f != nil {
		return f.Incomplete || f.Lookup(t.Name()).Valid() || t.Chunk.HasBlockAddress()
	}
	return t.Chunk.GlobalAt(t.Start).IsFunction() || t.Chunk.HasBlockAddress() || len(t.Chunk.UseListOrders()) > 0
}
