// Package checker makes a program of your own rules and llegal's, in the manner of go/analysis's multichecker.
package checker

import (
	"os"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/cli"
)

// Main runs llegal's whole command line, the language server included, with the given rules after llegal's own. It
// does not return. If [analysis.Validate] refuses the rules, it says why and exits with 2.
func Main(rules ...*analysis.Analyzer) { os.Exit(cli.Run(rules)) }
