package server

import (
	"context"
	"fmt"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/ide/rulepage"
)

type rulePageResult struct {
	Markdown string `json:"markdown"`
}

func (s *server) rulePage(ctx context.Context, params customParams) (any, error) {
	release(ctx) // a page runs its example
	rule := s.rules.Find(params.Rule)
	if rule == nil {
		return nil, refused(fmt.Errorf("there is no rule %q", params.Rule))
	}
	return &rulePageResult{rulepage.Markdown(rule, s.rules)}, nil
}

// describeCode makes a diagnostic's code a link, for a client that said how it opens a rule's page.
func (s *server) describeCode(rule *analysis.Analyzer) protocol.CodeDescription {
	if s.options.rulePages == "" {
		return protocol.CodeDescription{}
	}
	return protocol.CodeDescription{Href: uri.URI(s.options.rulePages + rule.ID)}
}
