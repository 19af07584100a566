package spirv

import (
	"math"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/ir"
)

var workgroupInitializer = &analysis.Analyzer{
	ID:       "spirv/workgroup-initializer",
	Severity: analysis.Error,
	Applies:  inShaders,
	Doc: analysis.Doc{
		Summary: "Workgroup memory has an initial value.",
		Detail: "Vulkan allows only `OpConstantNull` there. llc writes that for a zeroed array, struct or vector, but not for " +
			"a scalar zero, which clang 22 gives every `groupshared` number.",
		Fix: "Unsafe: make the initializer `poison`. The shader must then write the variable before it reads it. " +
			"There is no fix for a `common` variable.",
		Example: shaderTriple + `
@count = internal addrspace(3) global i32 0

define void @main() #0 {
  store i32 1, ptr addrspace(3) @count
  ret void
}
` + computeEntry,
	},
	Global: checkWorkgroupInitializer,
}

func checkWorkgroupInitializer(pass *analysis.Pass, g *ir.Global) {
	value := g.Initializer()
	if !g.IsVariable() || !g.Defined || g.AddrSpace() != addrspace.Workgroup || value.IsUndefined() {
		return
	} else if !g.ValueType.IsNumber() && !model.FindInInitializer(g, isNonzero).Valid() {
		return
	}
	d := model.AtGlobal(g).Report(pass, "%s is workgroup memory with an initial value: Vulkan allows only a zeroed aggregate", g)
	if g.Linkage() != "common" { // which must be zeroed
		d.UnsafeFix("Make the initializer poison (the initial value is lost)", func(e *fixes.Editor) { e.Replace(value, e.Undefined(g.ValueType)) })
	}
	verdict.Advise(d, "make it internal and poison, and write it before it is read")
}

// isNonzero reports whether a part of a constant, not counting the parts within it, has a bit set.
func isNonzero(v ir.Operand) bool {
	switch v.Kind() {
	case ir.FloatLiteral:
		value, known := v.Float()
		return known && math.Float64bits(value) != 0
	case ir.StringLiteral:
		return strings.Trim(v.Bytes(), "\x00") != ""
	}
	return v.NumElements() == 0 && !v.IsZero() && !v.IsUndefined()
}
