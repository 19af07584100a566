package dxil

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// entryStage reports whether a function of modern IR is an entry, and gives its stage as a triple would spell it:
// "compute", "pixel" and so on.
func entryStage(pass *analysis.Pass, function *ir.Global) (string, bool) {
	attr, isEntry := entryAttr(pass, function)
	return attr.Value(), isEntry
}

// entryAttr is the attribute that makes a function an entry.
func entryAttr(pass *analysis.Pass, function *ir.Global) (ir.Attr, bool) {
	if !function.IsFunction() || !function.Defined || function.Broken {
		return ir.Attr{}, false
	}
	return pass.Attr(function.Attrs(), `"hlsl.shader"`)
}
