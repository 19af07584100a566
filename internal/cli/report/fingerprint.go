package report

import (
	"crypto/sha256"
	"fmt"
	"regexp"

	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/ir"
)

// fingerprintKey names the scheme. Services store fingerprints, so any change to it needs a new key.
const fingerprintKey = "llegal/v1"

// fingerprints tell the findings of one file apart by what edits elsewhere leave alone: the rule, the function, and the
// code of the line without the numbers that LLVM hands out in order. Findings that agree in those are counted.
type fingerprints struct {
	path string
	seen map[string]int
}

var serialName = regexp.MustCompile(`^[%@!#]\d+$|^\d+:$`)

// next takes the findings in text order.
func (p fingerprints) next(f engine.Finding) string {
	parts := []string{p.path, f.Rule.ID}
	if g := f.Span.Chunk.GlobalAt(f.Span.Start); g != nil {
		parts = append(parts, g.Name)
	}
	for t := range f.Span.Line().Tokens() {
		isAside := t.Kind == ir.TokenComment && !t.Contains(f.Span)
		if !isAside && !serialName.MatchString(t.Text()) {
			parts = append(parts, t.Text())
		}
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", parts))
	hash := fmt.Sprintf("%x", sum[:12])
	p.seen[hash]++
	return fmt.Sprintf("%s:%d", hash, p.seen[hash])
}
