package lit

import (
	"slices"
	"strings"
	"unicode"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/suggest"
	"github.com/llegal/llegal/internal/lit"
	"github.com/llegal/llegal/ir"
)

var misspeltDirective = &analysis.Analyzer{
	ID:       "lit/misspelt-directive",
	Severity: analysis.Warning,
	Doc: analysis.Doc{
		Summary: "A CHECK line whose prefix or suffix is a slip for one that FileCheck would read.",
		Detail: "The line checks nothing. A slip is one wrong letter, two that are swapped, the wrong case, or a hyphen that is " +
			"missing or written otherwise. Two suffixes, as in `CHECK-SAME-DAG`, count too. Prose such as `NOTE:` is not reported, nor is a check that was turned off on purpose, " +
			"as in `XCHECK:` or `CHECK-DISABLED:`.",
		Fix: "Unsafe, because the line may not match: spell it as it was meant.",
		Example: "; RUN: opt -S %s | FileCheck %s\ndefine i32 @f(i32 %x) {\n; CHECK-LABEL: @f(\n; CHECK-NXET: ret i32 %x\n" +
			"  ret i32 %x\n}\n",
	},
}

// maxRepeats is how often a slip may recur where it could as well be a prefix of its own, as CHECK-DBG could.
const maxRepeats = 2

// checkSpelling reports whether it has accounted for the family.
func checkSpelling(p *pass, dead survey, f *family) bool {
	if prefix, suffix := lit.CutSuffix(f.prefix); suffix != "" && p.test.Uses(prefix) {
		for _, d := range f.lines {
			p.report(misspeltDirective, d.Word, "%s has two suffixes, and FileCheck reads only a directive with one", shown(d.Word.Text())).
				Offer(onRequest(turnOn("Keep only "+suffix, d.Word, f.prefix))).
				Offer(onRequest(turnOn("Keep only "+d.Suffix, d.Word, prefix+d.Word.Text()[len(f.prefix):])))
		}
		return true
	}
	if prefix, found := strings.CutSuffix(strings.TrimRight(f.prefix, "-0"), "-COUNT"); found && p.test.Uses(prefix) {
		for _, d := range f.lines {
			p.report(misspeltDirective, d.Word, "%s needs a count above 0, as in %s-COUNT-2", shown(d.Word.Text()), shown(prefix))
		}
		return true
	}
	hasSuffix := slices.ContainsFunc(f.lines, func(d *lit.Directive) bool { return d.Suffix != "" })
	meant, sure := "", false
	if !hasSuffix {
		meant, sure = meantDirective(f.prefix, dead.prefixes)
	}
	if meant == "" {
		meant, sure = meantPrefix(f.prefix, dead.prefixes)
	}
	if meant == "" || !sure && (len(f.lines) > maxRepeats || p.test.Open || f.isProse()) {
		return false
	}
	for _, d := range f.lines {
		if f.prefix != strings.ToUpper(f.prefix) && d.Suffix == "" && !strings.Contains(meant, "-") && !looksLikeCode(d.Pattern.Text()) {
			continue // as in "Check: the loop is gone"
		}
		reportSlip(p, d.Word, meant+d.Word.Text()[len(f.prefix):])
	}
	return true
}

func reportSlip(p *pass, word ir.Span, meant string) {
	p.report(misspeltDirective, word, "%s is no directive of this test; did you mean %s?", shown(word.Text()), shown(meant)).
		Offer(turnOn("Change to "+shown(meant), word, meant))
}

// meantDirective finds the live prefix and the suffix that a word stands for.
func meantDirective(word string, prefixes []string) (meant string, sure bool) {
	longest := 0
	for _, prefix := range prefixes {
		if len(prefix) <= longest || len(word) <= len(prefix) || !strings.EqualFold(word[:len(prefix)], prefix) {
			continue
		}
		if suffix, exact := meantSuffix(word[len(prefix):]); suffix != "" {
			meant, sure, longest = prefix+"-"+suffix, exact || len(suffix) > len("DAG"), len(prefix)
		}
	}
	return meant, sure
}

// meantSuffix reads what follows a prefix. It is exact if only the case and the hyphens are wrong.
func meantSuffix(rest string) (suffix string, exact bool) {
	typed := strings.ToUpper(strings.Trim(rest, "-_"))
	if stem := strings.TrimRight(typed, "0123456789"); stem != typed {
		count, stem := strings.TrimLeft(typed[len(stem):], "0"), strings.TrimRight(stem, "-_")
		if count != "" && (stem == "COUNT" || suggest.IsSlip(stem, "COUNT")) {
			return "COUNT-" + count, true
		}
		return "", false
	}
	for _, known := range lit.Suffixes {
		if known != "COUNT" && typed == known {
			return known, true
		}
		if known != "COUNT" && suffix == "" && len(typed) > 1 && suggest.IsSlip(typed, known) {
			suffix = known
		}
	}
	return suffix, false
}

// meantPrefix finds the live prefix that a word is a slip for. Digits tell prefixes apart, and are no slips.
func meantPrefix(word string, prefixes []string) (meant string, sure bool) {
	plain := func(s string) string {
		return strings.ToUpper(keep(s, func(r rune) bool { return r != '-' && r != '_' }))
	}
	digits := func(s string) string { return keep(s, unicode.IsDigit) }
	for _, prefix := range prefixes {
		switch {
		case max(len(word)-len(prefix), len(prefix)-len(word)) > 2:
		case plain(word) == plain(prefix):
			return prefix, true
		case meant == "" && len(prefix) > 2 && suggest.IsSlip(word, prefix) && digits(word) == digits(prefix):
			meant, sure = prefix, strings.Contains(prefix, lit.DefaultPrefix) && !strings.Contains(word, lit.DefaultPrefix)
		}
	}
	return meant, sure
}

func keep(text string, wanted func(rune) bool) string {
	return string(slices.DeleteFunc([]rune(text), func(r rune) bool { return !wanted(r) }))
}

// checkSplitWord reports a blank within a directive, as in "CHECK NEXT:", and whether there was one.
func checkSplitWord(p *pass, d *lit.Directive) bool {
	prefix := strings.TrimSuffix(d.Word.Text(), "-")
	head, _, found := strings.Cut(d.Pattern.Text(), ":")
	if !found || !p.test.Uses(prefix) || head != strings.ToUpper(head) {
		return false
	}
	suffix, exact := meantSuffix(strings.Trim(head, " \t-"))
	if exact {
		reportSlip(p, ir.Span{Chunk: d.Word.Chunk, Start: d.Word.Start, End: d.Pattern.Start + len(head)}, prefix+"-"+suffix)
	}
	return exact
}
