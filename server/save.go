package server

import (
	"context"
	"errors"
	"slices"

	"go.lsp.dev/protocol"

	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/toolchain/confirm"
)

var confirmingOnSave = taskKind{confirming.doing, func(d *document) (task, error) {
	if d.IsMarkdown() || !d.Shows(engine.ToolchainFailure) {
		return nil, confirm.ErrNothing
	}
	return &confirmationInTurn{d.confirmation(), d.server.confirmingSaved}, nil
}}

// A confirmationInTurn waits for those of other saves, so that "Save All" does not start a compiler for each file.
type confirmationInTurn struct {
	*confirmation
	turn chan struct{}
}

func (c *confirmationInTurn) run(ctx context.Context, report func(string)) error {
	select {
	case c.turn <- struct{}{}:
		defer func() { <-c.turn }()
		return c.confirmation.run(ctx, report)
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *server) DidSave(_ context.Context, params *protocol.DidSaveTextDocumentParams) error {
	d := s.document(asSent(params.TextDocument.URI))
	if d == nil {
		return nil
	}
	s.index.Changed(d.path)
	underWay := slices.ContainsFunc(s.jobs.all(), func(j *job) bool { return j.is(d, confirming.doing) && j.ctx.Err() == nil })
	if !s.settings.Load().ConfirmOnSave || s.options.untrusted || underWay {
		return nil
	}
	t, err := d.startTask(confirmingOnSave, nil, true)
	if err != nil {
		return err
	}
	go s.survive("confirming", func() {
		defer t.finish()
		_, err := t.complete()
		if err != nil && t.ctx.Err() == nil && !errors.Is(err, confirm.ErrNothing) && !errors.Is(err, errStale) {
			s.tell(protocol.MessageTypeWarning, "cannot confirm on save: "+withAdvice(err).Error())
		}
	})
	return nil
}
