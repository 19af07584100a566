package verify

import "github.com/llegal/llegal/analysis"

// metadataRules run after the rules of the code that the metadata describes.
func metadataRules() []*analysis.Analyzer {
	return []*analysis.Analyzer{attachment, namedMetadata}
}
