// Package waiver holds the rule about "; llegal: ignore" comments that are no longer needed.
package waiver

import (
	"math"

	"github.com/llegal/llegal/analysis"
)

// Rules lists the family.
func Rules() []*analysis.Analyzer { return []*analysis.Analyzer{Unused} }

// Unused is reported by the engine, which knows what each waiver hides.
var Unused = &analysis.Analyzer{
	ID:       "waiver/unused",
	Severity: analysis.Hint,
	Step:     math.MaxInt32, // any other fix may bring the waived finding back
	Doc: analysis.Doc{
		Summary: "A waiver that hides no finding.",
		Detail: "Left in place, it would hide the next fault of its kind. The hint is given only when no run could need the waiver. " +
			"So there is none for a rule that is turned off or is for another kind of target, for `toolchain/failure`, or for a finding " +
			"that another release, optimization level, consumer or target would give, unless the file or `llegal.toml` rules that one out. " +
			"There is none in a file with a syntax or verify error, in a fragment or a pass dump, or where only `--target` names the target.",
		Fix: "Removes the rule from the comment, and the comment with its last rule. It counts as unsafe, " +
			"because plain `llegal fix` keeps every comment and every waived line. `llegal fix --unsafe --rule waiver/unused` makes no other change.",
		Example: `target triple = "spirv64-unknown-unknown"

define spir_func i32 @twice(i32 %x) {
  ; llegal: ignore spirv/odd-integer
  %y = add i32 %x, %x
  ret i32 %y
}
`,
	},
	Module: func(*analysis.Pass) {}, // it needs the findings of every other rule
}
