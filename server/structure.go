package server

import (
	"cmp"
	"context"
	"slices"

	"go.lsp.dev/protocol"

	"github.com/llegal/llegal/internal/ide"
)

var symbolKinds = map[ide.Kind]protocol.SymbolKind{
	ide.Section: protocol.SymbolKindModule, ide.Function: protocol.SymbolKindFunction, ide.Variable: protocol.SymbolKindVariable,
	ide.Constant: protocol.SymbolKindConstant, ide.Type: protocol.SymbolKindStruct, ide.Block: protocol.SymbolKindKey,
	ide.Metadata: protocol.SymbolKindProperty,
}

func (s *server) DocumentSymbol(ctx context.Context, params *protocol.DocumentSymbolParams) (protocol.DocumentSymbolResult, error) {
	return ask(ctx, s, params.TextDocument.URI, func(d *document) (protocol.DocumentSymbolResult, error) {
		if s.can.symbolTree {
			return protocol.DocumentSymbolSlice(symbolTree(d.mapper(), d.view().Outline())), nil
		}
		return d.symbolList(d.mapper(), d.view().Outline(), ""), nil
	})
}

func symbolTree(m *mapper, items []ide.Item) []protocol.DocumentSymbol {
	return mapped(items, func(item ide.Item) protocol.DocumentSymbol {
		return protocol.DocumentSymbol{
			Name: item.Name, Detail: new(item.Detail), Kind: symbolKinds[item.Kind],
			Range: m.rangeOf(item.Range), SelectionRange: m.rangeOf(item.NameRange), Children: symbolTree(m, item.Children),
		}
	})
}

func (d *document) symbolList(m *mapper, items []ide.Item, container string) (list protocol.SymbolInformationSlice) {
	for _, item := range items {
		list = append(list, protocol.SymbolInformation{
			BaseSymbolInformation: protocol.BaseSymbolInformation{Name: item.Name, Kind: symbolKinds[item.Kind], ContainerName: new(cmp.Or(item.Container, container))},
			Location:              protocol.Location{URI: d.uri, Range: m.rangeOf(item.NameRange)},
		})
		list = append(list, d.symbolList(m, item.Children, item.Name)...)
	}
	return list
}

func (s *server) FoldingRanges(ctx context.Context, params *protocol.FoldingRangeParams) ([]protocol.FoldingRange, error) {
	return ask(ctx, s, params.TextDocument.URI, func(d *document) ([]protocol.FoldingRange, error) {
		return mapped(d.view().Folds(), func(f ide.Fold) protocol.FoldingRange {
			fold := protocol.FoldingRange{StartLine: uint32(f.First), EndLine: uint32(f.Last)}
			if f.Comment {
				fold.Kind = protocol.FoldingRangeKindComment
			}
			return fold
		}), nil
	})
}

func (s *server) SelectionRange(ctx context.Context, params *protocol.SelectionRangeParams) ([]protocol.SelectionRange, error) {
	return ask(ctx, s, params.TextDocument.URI, func(d *document) ([]protocol.SelectionRange, error) {
		m := d.mapper()
		return mapped(params.Positions, func(p protocol.Position) protocol.SelectionRange {
			var inner *protocol.SelectionRange
			for _, r := range slices.Backward(d.view().Enclosing(m.offset(p))) {
				inner = &protocol.SelectionRange{Range: m.rangeOf(r), Parent: inner}
			}
			return *inner
		}), nil
	})
}

// SemanticTokensFull leaves a large document to range requests, because clients ask again after every keystroke.
func (s *server) SemanticTokensFull(ctx context.Context, params *protocol.SemanticTokensParams) (*protocol.SemanticTokens, error) {
	return ask(ctx, s, params.TextDocument.URI, func(d *document) (*protocol.SemanticTokens, error) {
		if d.Text().Len() > largeDocument {
			return nil, nil
		}
		return d.semanticTokens(ide.Range{End: d.Text().Len()}), nil
	})
}

func (s *server) SemanticTokensRange(ctx context.Context, params *protocol.SemanticTokensRangeParams) (*protocol.SemanticTokens, error) {
	return ask(ctx, s, params.TextDocument.URI, func(d *document) (*protocol.SemanticTokens, error) {
		return d.semanticTokens(d.mapper().offsets(params.Range)), nil
	})
}

// commentRole is left to a client's grammar, whose colours within RUN and CHECK lines a token would paint over.
var commentRole = ide.Role(slices.Index(ide.TokenRoles(), "comment"))

func (d *document) semanticTokens(within ide.Range) *protocol.SemanticTokens {
	m, tokens := d.mapper(), &protocol.SemanticTokens{}
	var last protocol.Position
	for _, token := range d.view().Tokens(within) {
		r := m.rangeOf(token.Range)
		if r.Start.Line != r.End.Line || d.server.can.grammar && token.Role == commentRole {
			continue
		} else if r.Start.Line != last.Line {
			last.Character = 0
		}
		tokens.Data = append(tokens.Data, r.Start.Line-last.Line, r.Start.Character-last.Character, r.End.Character-r.Start.Character, uint32(token.Role), token.Modifiers)
		last = r.Start
	}
	return tokens
}
