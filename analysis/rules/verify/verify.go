// Package verify reports what LLVM would refuse in text that parses.
package verify

import "github.com/llegal/llegal/analysis"

// Rules lists the family.
func Rules() []*analysis.Analyzer {
	return []*analysis.Analyzer{}
}
