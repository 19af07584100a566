package verify

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

var blockAddress = &analysis.Analyzer{
	ID:       "verify/block-address",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A `blockaddress` of something that is no block of a defined function.",
		Detail:  "The function must have a body, and the name must be one of its labels other than the entry.",
		Example: "@target = global ptr blockaddress(@f, %missing)\n\ndefine void @f() {\n  ret void\n}\n",
	},
	Chunk: func(pass *analysis.Pass, c *ir.Chunk) {
		if !c.HasBlockAddress() || pass.Partial() {
			return
		}
		for v := range c.Operands() {
			if v.Kind() == ir.BlockAddress {
				worst(checkBlockName(pass, v.Element(0), v.Element(1)), checkBlockPlace(pass, v)).report(pass)
			}
		}
	},
}

// blockNames is the set of a function's labels, or nil if some may be missing.
var blockNames = &analysis.Fact[map[string]bool]{
	Compute: func(_ *analysis.Pass, f *ir.Function) map[string]bool {
		if f.Incomplete {
			return nil
		}
		names := map[string]bool{}
		for b := range f.Blocks() {
			names[b.Local().Name()] = true
		}
		return names
	},
}

// checkBlockName reads another function's body, so its chunk is checked again after every edit. Few have one.
func checkBlockName(pass *analysis.Pass, function, block ir.Operand) *fault {
	g := pass.GlobalOf(function)
	if g == nil || g.Broken {
		return nil
	}
	body := pass.Module().Function(g.Name)
	if body == nil {
		return faultf(function.Span(), "%s is not a function with a body, so it has no blocks", function).see(g.NameSpan(), "it is declared here")
	} else if names := blockNames.Of(pass, body); names != nil && !names[block.Name()] {
		return faultf(block.Span(), "%s has no block %s", function, block)
	}
	return nil
}

func checkBlockPlace(pass *analysis.Pass, v ir.Operand) *fault {
	body, block := pass.Module().Function(v.Element(0).GlobalName()), v.Element(1)
	if body != nil && !body.Incomplete && body.Block(0).Local().Name() == block.Name() && !v.InMetadata() {
		return faultf(block.Span(), "%s is the entry block of %s, whose address cannot be taken", block, body)
	}
	return nil
}
