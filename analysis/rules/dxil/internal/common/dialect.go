package common

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/ir"
)

// whereLegal makes a function rule that is silent on DXC's intermediate IR.
func whereLegal(check func(*analysis.Pass, *ir.Function)) func(*analysis.Pass, *ir.Function) {
	return func(pass *analysis.Pass, f *ir.Function) {
		if shader.MustBeLegal(pass) {
			check(pass, f)
		}
	}
}

// inFinalOr21 is the Applies of a rule about leftovers, which only back ends after LLVM 21 clean up.
func inFinalOr21(t target.Target) bool { return t.Family == target.DXC || verdict.ForDirectX21(t) }

// reportLeftover reports what the validator refuses, and LLVM 21 leaves in.
func reportLeftover(pass *analysis.Pass, span ir.Span, format string, args ...any) *analysis.Diagnostic {
	d := pass.Report(span, format, args...)
	if old := verdict.DirectX21(pass.Target); old.Some {
		d.As(old.Severity()).Message += ", and the back end of " + old.Releases + " leaves it in"
	}
	return d
}
