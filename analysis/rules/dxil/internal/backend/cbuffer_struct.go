package backend

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var CBufferStruct = &analysis.Analyzer{
	ID:       "dxil/cbuffer-struct",
	Severity: analysis.Error,
	Applies:  verdict.ForDirectX21,
	Step:     phase.Expand,
	Doc: analysis.Doc{
		Summary: "A constant buffer has a member that is a struct, which LLVM 21 cannot write.",
		Detail: "clang 21 spells such a member as `target(\"dx.Layout\", ...)`. The back end copies the buffer's members " +
			"into a struct for its metadata, and aborts when it comes to write a target type. This is reported only under `--llvm 21`.",
		Fix: "Unsafe: spell the member as the struct that it wraps. The buffer keeps the offsets of its own members, but " +
			"those inside the struct are then the ones that its GEPs give, which may not be HLSL's.",
		Example: `; llegal: llvm 21
target triple = "dxil-pc-shadermodel6.6-library"

%Light = type <{ float }>
%Scene = type <{ target("dx.Layout", %Light, 4, 0) }>

@scene = global target("dx.CBuffer", target("dx.Layout", %Scene, 4, 0)) poison
`,
	},
	Module: checkCBufferStructs,
}

func checkCBufferStructs(pass *analysis.Pass) {
	reached := map[*ir.Type]bool{}
	for g := range pass.Module().Globals() {
		if t := g.ValueType; t.Kind() == ir.TargetType && t.Name() == "dx.CBuffer" {
			reach(t, reached)
		}
	}
	for chunk := range pass.HeaderChunks() {
		for _, def := range chunk.TypeDefs() {
			if reached[def.Type] && def.Type.IsStruct() {
				checkBufferType(pass, def)
			}
		}
	}
}

func reach(root *ir.Type, reached map[*ir.Type]bool) {
	for pending := []*ir.Type{root}; len(pending) > 0; pending = pending[1:] {
		if t := object.Innermost(pending[0]); !reached[t] {
			reached[t], pending = true, append(pending, t.Fields()...)
		}
	}
}

func checkBufferType(pass *analysis.Pass, def ir.TypeDef) {
	fields := slices.Clone(def.Type.Fields())
	for i, field := range fields {
		fields[i] = withoutLayout(field)
	}
	if slices.Equal(fields, def.Type.Fields()) {
		return
	}
	verdict.ReportIn21(pass, def.NameSpan, "%s is part of a constant buffer and holds a dx.Layout: the back end cannot write that type", def.Type).
		UnsafeFix("Spell the members as plain structs (offsets inside them may differ from HLSL's)", func(e *fixes.Editor) {
			e.ReplaceText(def.Span, "$V = type $V", def.NameSpan, ir.StructOf(def.Type.IsPacked(), fields...))
		})
}

func withoutLayout(t *ir.Type) *ir.Type {
	if t.IsArray() {
		return ir.ArrayOf(t.Len(), withoutLayout(t.Elem()))
	}
	if t.Kind() == ir.TargetType && t.Name() == "dx.Layout" && len(t.Fields()) == 1 {
		return t.Fields()[0]
	}
	return t
}
