package verify

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/verify/internal/debuginfo"
	"github.com/llegal/llegal/analysis/rules/verify/internal/nodefield"
)

// metadataRules run after the rules of the code that the metadata describes.
func metadataRules() []*analysis.Analyzer {
	return []*analysis.Analyzer{nodefield.Rule, attachment, namedMetadata, debuginfo.Rule, debuginfo.Version}
}
