// Package syntax reports what the parser could not accept.
package syntax

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

// Rules lists the family.
func Rules() []*analysis.Analyzer {
	return []*analysis.Analyzer{malformed, UnknownKeyword, undefinedType, Release, lateTarget, earlyType, limit, NotIR, Directive}
}

var malformed = &analysis.Analyzer{
	ID:       "syntax/malformed",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "Text that no version of LLVM from 3.7 to 23 can parse.",
		Detail: "LLVM's parser stops at the first such error. Here each broken line gets one message, still defines its " +
			"name, and leaves the rest of the function to be checked. Only a correction of spelling edits a function that has one.",
		Fix: "Unsafe, because it guesses, and made only on request: write the nearest keyword that fits there, or supply a " +
			"missing type, sigil or colon.",
		Example: "define i32 @twice(i32 %x) {\n  %y = add %x, %x\n  ret i32 %y\n}\n",
	},
	Chunk: func(pass *analysis.Pass, c *ir.Chunk) {
		nearest := speller{}
		for _, problem := range c.Problems() {
			if problem.Kind != ir.Malformed && (problem.Kind != ir.StrayInstruction || pass.Partial()) {
				continue
			}
			nearest.report(pass, problem)
		}
	},
}

// UnknownKeyword is reported once for each word in a buffer; the engine drops the repeats.
var UnknownKeyword = &analysis.Analyzer{
	ID:       "syntax/unknown-keyword",
	Severity: analysis.Warning,
	Doc: analysis.Doc{
		Summary: "An attribute, flag or metadata field that no LLVM up to 23 has.",
		Detail: "It is a misspelling, which LLVM refuses, or it comes from a newer LLVM. Either way the rest of the line " +
			"is still read. Only the first use of each word is reported. It is an error if the named releases are all 23 or older.",
		Fix:     "Unsafe, because it guesses: write the nearest keyword that fits there.",
		Example: "define void @f(ptr nonull %p) {\n  ret void\n}\n",
	},
	Chunk: func(pass *analysis.Pass, c *ir.Chunk) {
		nearest := speller{}
		for _, problem := range c.Problems() {
			if problem.Kind != ir.UnknownKeyword {
				continue
			}
			d := nearest.report(pass, problem)
			if named := pass.Target.Toolchain.Named(); len(named) > 0 && slices.Max(named) <= release.Newest {
				d.As(analysis.Error)
			}
		}
	},
}

var limit = &analysis.Analyzer{
	ID:       "syntax/limit",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A type, constant, metadata node or number that is past one of llegal's limits.",
		Detail:  "The limits keep time and memory bounded on any input. The rest of the buffer is still checked.",
	},
	Chunk: func(pass *analysis.Pass, c *ir.Chunk) {
		for _, problem := range c.Problems() {
			if problem.Kind == ir.LimitExceeded {
				pass.Report(problem.Span, "%s", problem.Message)
			}
		}
	},
}

// NotIR is reported by the engine, in place of every other finding.
var NotIR = &analysis.Analyzer{
	ID:       "syntax/not-ir",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A file that is bitcode, a DXIL container, other binary data or a Flex source.",
		Detail:  "It gets this one message. Flex sources share the extension `.ll`, and are skipped when a folder is checked.",
		Example: "%option noyywrap\n%%\n[0-9]+ return NUMBER;\n",
	},
}

// Directive is reported by the engine, which knows the rule ids.
var Directive = &analysis.Analyzer{
	ID:       "syntax/directive",
	Severity: analysis.Warning,
	Doc: analysis.Doc{
		Summary: "A `; llegal:` comment that would do nothing.",
		Detail:  "Its verb is unknown, it has no argument, or it names a rule, a target or an extension that cannot exist.",
		Example: "; llegal: ignore-file dxil/mising-gep\n",
	},
}
