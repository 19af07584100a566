package lit

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/lit"
	"github.com/llegal/llegal/ir"
)

var missingColon = &analysis.Analyzer{
	ID:       "lit/missing-colon",
	Severity: analysis.Warning,
	Doc: analysis.Doc{
		Summary: "A CHECK or RUN line with no colon right after its keyword.",
		Detail: "FileCheck and lit take it for an ordinary comment, and the test passes without it. A sentence that happens to " +
			"start with a prefix, as in `CHECK that the loop is gone`, is not reported.",
		Fix: "Unsafe, because the line may not match: write the colon.",
		Example: "; RUN: opt -S %s | FileCheck %s\ndefine i32 @f(i32 %x) {\n; CHECK-LABEL: @f(\n; CHECK-NEXT ret i32 %x\n" +
			"  ret i32 %x\n}\n",
	},
}

func checkColon(p *pass, d *lit.Directive) {
	word, rest := d.Word.Text(), d.Pattern.Text()
	gap := ir.Span{Chunk: d.Word.Chunk, Start: d.Pattern.Start, End: d.Pattern.Start}
	pattern := strings.TrimLeft(rest, " \t")
	if checkSplitWord(p, d) || word != "RUN" && !p.test.Uses(d.Prefix.Text()) {
		return
	}
	misplaced := strings.HasPrefix(pattern, ":") || strings.HasPrefix(rest, ";")
	if misplaced {
		gap.End, pattern = gap.End+len(rest)-len(pattern)+1, pattern[1:]
	}
	switch {
	case word == "RUN":
		if (strings.Contains(pattern, "%s") || strings.Contains(pattern, "%t")) && !isProse(pattern) && (misplaced || len(pattern) < len(rest)) {
			p.report(missingColon, d.Word, "RUN has no colon right after it, so lit does not run this line").
				Offer(turnOn("Write the colon", gap, ":"))
		}
	case wantsColon(d, pattern, misplaced):
		p.report(missingColon, d.Word, "%s has no colon right after it, so FileCheck does not read this line", shown(word)).
			Offer(turnOn("Write the colon", gap, ":"))
	}
}

// wantsColon tells a directive from a heading or a sentence. A plain prefix such as LLVM or SPIRV often starts those.
func wantsColon(d *lit.Directive, pattern string, misplaced bool) bool {
	switch {
	case strings.TrimSpace(pattern) == "":
		return d.Suffix == "EMPTY"
	case !misplaced && pattern == d.Pattern.Text(): // something else is attached, as in "CHECK's" or "LLVM.org"
		return looksLikeCode(pattern)
	case d.Suffix != "" || misplaced && d.Prefix.Text() == lit.DefaultPrefix:
		return !isProse(strings.Fields(pattern)[0])
	case strings.Contains(d.Prefix.Text(), lit.DefaultPrefix):
		return !isProse(pattern)
	}
	return looksLikeCode(pattern)
}
