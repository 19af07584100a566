// Package toolchain holds the rule under which a refusal by the user's real tools is reported.
package toolchain

import "github.com/llegal/llegal/analysis"

// Rules lists the family.
func Rules() []*analysis.Analyzer { return []*analysis.Analyzer{Failure} }

// Failure is reported by the engine, for what "check --confirm" or the editor's command found.
var Failure = &analysis.Analyzer{
	ID:       "toolchain/failure",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A module that your own llc, llvm-spirv, spirv-val or dxv refuses.",
		Detail: "It is only reported on request: by `llegal check --confirm`, or by confirming in the editor. llegal runs the tools " +
			"again on ever smaller parts of the module, for as long as they refuse it in the same words, and reports the instruction " +
			"that is left, or else the function or the variable. The message has the tool's words and the command that repeats them.\n\n" +
			"It is a warning if another optimization level, release or consumer that was tried accepts the module, or if the tool " +
			"was stopped for its time or memory. Only the first fault that a tool meets is found, so confirm again after mending it.",
	},
}
