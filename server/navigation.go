package server

import (
	"context"

	"go.lsp.dev/protocol"

	"github.com/llegal/llegal/internal/ide"
)

func (s *server) Definition(ctx context.Context, params *protocol.DefinitionParams) (protocol.DefinitionResult, error) {
	return askAt(ctx, s, params.TextDocumentPositionParams, func(d *document, offset int) protocol.DefinitionResult {
		definition, source, ok := d.view().Definition(offset)
		if location, found := d.sourceFinder().locate(source.Directory, source.File, source.Line, source.Column); found {
			return protocol.LocationSlice{location}
		}
		if ok {
			return protocol.LocationSlice{{URI: d.uri, Range: d.mapper().rangeOf(definition)}}
		}
		return nil
	})
}

func (s *server) References(ctx context.Context, params *protocol.ReferenceParams) ([]protocol.Location, error) {
	return askAt(ctx, s, params.TextDocumentPositionParams, func(d *document, offset int) (list []protocol.Location) {
		m := d.mapper()
		for _, r := range d.view().References(offset) {
			if !r.Defines || params.Context.IncludeDeclaration {
				list = append(list, protocol.Location{URI: d.uri, Range: m.rangeOf(r.Range)})
			}
		}
		return list
	})
}

func (s *server) DocumentHighlight(ctx context.Context, params *protocol.DocumentHighlightParams) ([]protocol.DocumentHighlight, error) {
	return askAt(ctx, s, params.TextDocumentPositionParams, func(d *document, offset int) []protocol.DocumentHighlight {
		m := d.mapper()
		return mapped(d.view().Highlights(offset), func(r ide.Reference) protocol.DocumentHighlight {
			if r.Defines {
				return protocol.DocumentHighlight{Range: m.rangeOf(r.Range), Kind: protocol.DocumentHighlightKindWrite}
			}
			return protocol.DocumentHighlight{Range: m.rangeOf(r.Range), Kind: protocol.DocumentHighlightKindRead}
		})
	})
}

func (s *server) PrepareRename(ctx context.Context, params *protocol.PrepareRenameParams) (protocol.PrepareRenameResult, error) {
	return ask(ctx, s, params.TextDocument.URI, func(d *document) (protocol.PrepareRenameResult, error) {
		m := d.mapper()
		where, name, err := d.view().PrepareRename(m.offset(params.Position))
		if err != nil {
			return nil, refused(err)
		}
		return &protocol.PrepareRenamePlaceholder{Range: m.rangeOf(where), Placeholder: name}, nil
	})
}

func (s *server) Rename(ctx context.Context, params *protocol.RenameParams) (*protocol.WorkspaceEdit, error) {
	return ask(ctx, s, params.TextDocument.URI, func(d *document) (*protocol.WorkspaceEdit, error) {
		edits, err := d.view().Rename(d.mapper().offset(params.Position), params.NewName)
		if err != nil {
			return nil, refused(err)
		}
		return d.workspaceEdit(edits)
	})
}

func (d *document) callItem(m *mapper, f ide.Item) protocol.CallHierarchyItem {
	return protocol.CallHierarchyItem{
		Name: f.Name, Kind: protocol.SymbolKindFunction, Detail: new(f.Detail), URI: d.uri, Range: m.rangeOf(f.Range), SelectionRange: m.rangeOf(f.NameRange),
	}
}

func (s *server) PrepareCallHierarchy(ctx context.Context, params *protocol.CallHierarchyPrepareParams) ([]protocol.CallHierarchyItem, error) {
	return askAt(ctx, s, params.TextDocumentPositionParams, func(d *document, offset int) []protocol.CallHierarchyItem {
		if f, ok := d.view().FunctionAt(offset); ok {
			return []protocol.CallHierarchyItem{d.callItem(d.mapper(), f)}
		}
		return nil
	})
}

func positionOf(item protocol.CallHierarchyItem) protocol.TextDocumentPositionParams {
	return protocol.TextDocumentPositionParams{TextDocument: protocol.TextDocumentIdentifier{URI: item.URI}, Position: item.SelectionRange.Start}
}

func (s *server) IncomingCalls(ctx context.Context, params *protocol.CallHierarchyIncomingCallsParams) ([]protocol.CallHierarchyIncomingCall, error) {
	return askAt(ctx, s, positionOf(params.Item), func(d *document, offset int) []protocol.CallHierarchyIncomingCall {
		m := d.mapper()
		return mapped(d.view().Callers(offset), func(c ide.Calls) protocol.CallHierarchyIncomingCall {
			return protocol.CallHierarchyIncomingCall{From: d.callItem(m, c.Function), FromRanges: mapped(c.Sites, m.rangeOf)}
		})
	})
}

func (s *server) OutgoingCalls(ctx context.Context, params *protocol.CallHierarchyOutgoingCallsParams) ([]protocol.CallHierarchyOutgoingCall, error) {
	return askAt(ctx, s, positionOf(params.Item), func(d *document, offset int) []protocol.CallHierarchyOutgoingCall {
		m := d.mapper()
		return mapped(d.view().Callees(offset), func(c ide.Calls) protocol.CallHierarchyOutgoingCall {
			return protocol.CallHierarchyOutgoingCall{To: d.callItem(m, c.Function), FromRanges: mapped(c.Sites, m.rangeOf)}
		})
	})
}
