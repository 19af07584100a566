package server

import (
	"context"

	"go.lsp.dev/protocol"
)

func (s *server) DidSave(_ context.Context, params *protocol.DidSaveTextDocumentParams) error {
	s.index.Changed(pathOf(asSent(params.TextDocument.URI)))
	return nil
}
