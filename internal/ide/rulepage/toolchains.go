package rulepage

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/llvm/backend"
)

// toolchainTable gives the severity of a SPIR-V example under each measured toolchain that could read it.
func toolchainTable(rule *analysis.Analyzer, rules engine.RuleSet, t target.Target) string {
	if !t.IsSPIRV() || rule.Verifies() {
		return ""
	}
	names, ruler, severities := "|", "|", "|"
	for tool := range (backend.LLC | backend.Translator.If(t.Family == target.Kernel)).Each() {
		config := engine.Config{Rules: rules, Only: []string{rule.ID}, Target: target.Options{Toolchain: verdict.ToolchainOf(tool)}}
		worst := analysis.Action
		for _, f := range engine.Open(rule.Doc.Example, config).Check().Findings {
			worst = max(worst, f.Severity)
		}
		severity := worst.String()
		if worst == analysis.Action {
			severity = "nothing"
		}
		names, ruler, severities = names+" "+tool.String()+" |", ruler+"---|", severities+" "+severity+" |"
	}
	return "With one toolchain named, the example gives:\n\n" + names + "\n" + ruler + "\n" + severities
}
