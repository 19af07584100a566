package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var LifetimeMarker = &analysis.Analyzer{
	ID:       "dxil/lifetime-marker",
	Severity: analysis.Warning,
	Applies:  func(t target.Target) bool { return t.Family == target.DXIL && !t.ShaderModel.AtLeast(6, 6) },
	Step:     phase.Expand,
	Doc: analysis.Doc{
		Summary: "A lifetime marker is called before shader model 6.6.",
		Detail: "DXIL has `llvm.lifetime.start` and `llvm.lifetime.end` only from shader model 6.6. Before it, the back end " +
			"replaces each with a store to the whole variable.",
		Fix: "Safe: delete all markers of the alloca, which then lives until the function returns. Deleting only a start " +
			"would leave it dead. If some marker's alloca is not certain, all markers of the function go together.",
		Example: `target triple = "dxil-pc-shadermodel6.5-library"

define i32 @through_memory(i32 %x) {
  %slot = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %slot)
  store i32 %x, ptr %slot, align 4
  %y = load i32, ptr %slot, align 4
  call void @llvm.lifetime.end.p0(ptr %slot)
  ret i32 %y
}

declare void @llvm.lifetime.start.p0(ptr)
declare void @llvm.lifetime.end.p0(ptr)
`,
	},
	Function: checkLifetimeMarkers,
}

// A markerGroup is markers that must be deleted together.
type markerGroup struct{ calls []ir.Instr }

func checkLifetimeMarkers(pass *analysis.Pass, f *ir.Function) {
	var all markerGroup
	byAlloca, certain := map[ir.Instr]*markerGroup{}, true
	for call := range f.Instrs(ir.Call) { // a faulty marker must go with the others
		if !intrinsic.IsLifetimeMarker(call.CalleeName()) {
			continue
		}
		alloca := markedAlloca(pass, call)
		if byAlloca[alloca] == nil {
			byAlloca[alloca] = &markerGroup{}
		}
		all.calls, byAlloca[alloca].calls = append(all.calls, call), append(byAlloca[alloca].calls, call)
		certain = certain && alloca.Op() == ir.Alloca
	}
	for _, call := range all.calls {
		if pass.Faulty(call) {
			continue
		}
		group, title := &all, "Delete the lifetime markers of the function"
		if alloca := markedAlloca(pass, call); certain {
			group, title = byAlloca[alloca], "Delete the lifetime markers of "+alloca.String()
		}
		pass.Report(call.Span(), "lifetime marker of %s: shader model %s has none, so the back end must replace it with a store",
			call.Arg(call.NumArgs()-1), pass.Target.ShaderModel).
			Offer(fixes.Fix{Title: title, Key: group, Apply: group.erase})
	}
}

// markedAlloca looks through the cast to i8* that a marker needs where pointers are typed.
func markedAlloca(pass *analysis.Pass, marker ir.Instr) ir.Instr {
	pointer := marker.Arg(marker.NumArgs() - 1)
	if cast := pointer.Def(); cast.Op() == ir.BitCast {
		pointer = cast.Operand(0)
	}
	return address.Root(pass, pointer).Def()
}

func (g *markerGroup) erase(e *fixes.Editor) {
	for _, call := range g.calls {
		e.Erase(call)
	}
}
