package server

import (
	"context"
	"fmt"

	"go.lsp.dev/protocol"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/ide"
)

func markup(markdown string, supported bool) *protocol.MarkupContent {
	if supported {
		return &protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: markdown}
	}
	return &protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: printable.PlainText(markdown)}
}

func (s *server) Hover(ctx context.Context, params *protocol.HoverParams) (*protocol.Hover, error) {
	rulePages := s.options.rulePages
	if !s.can.markdown {
		rulePages = ""
	}
	return askAt(ctx, s, params.TextDocumentPositionParams, func(d *document, offset int) *protocol.Hover {
		if where, markdown := d.view().LinkedHover(offset, rulePages); markdown != "" {
			return &protocol.Hover{Contents: markup(markdown, s.can.markdown), Range: new(d.mapper().rangeOf(where))}
		}
		return nil
	})
}

func (s *server) InlayHint(ctx context.Context, params *protocol.InlayHintParams) ([]protocol.InlayHint, error) {
	return ask(ctx, s, params.TextDocument.URI, func(d *document) ([]protocol.InlayHint, error) {
		m := d.mapper()
		return mapped(d.view().Hints(m.offsets(params.Range), s.settings.Load().InlayHints), func(h ide.Hint) protocol.InlayHint {
			hint := protocol.InlayHint{Position: m.position(h.Offset), Label: protocol.String(h.Label), Kind: protocol.InlayHintKindType, PaddingLeft: new(true)}
			if h.Before {
				hint.Kind, hint.PaddingLeft, hint.PaddingRight = protocol.InlayHintKindParameter, nil, new(true)
			}
			return hint
		}), nil
	})
}

var completionKinds = map[ide.Kind]protocol.CompletionItemKind{
	ide.Function: protocol.CompletionItemKindFunction, ide.Variable: protocol.CompletionItemKindVariable,
	ide.Constant: protocol.CompletionItemKindConstant, ide.Type: protocol.CompletionItemKindStruct,
	ide.Block: protocol.CompletionItemKindReference, ide.Metadata: protocol.CompletionItemKindProperty, ide.Keyword: protocol.CompletionItemKindKeyword,
}

func (s *server) Completion(ctx context.Context, params *protocol.CompletionParams) (protocol.CompletionResult, error) {
	return askAt(ctx, s, params.TextDocumentPositionParams, func(d *document, offset int) protocol.CompletionResult {
		if d.outOfSync {
			return nil
		}
		m, found := d.mapper(), d.view().Complete(offset)
		inserted, replaced := m.rangeOf(found.Inserts), m.rangeOf(found.Replaces)
		if d.IsMarkdown() { // its editor settings are Markdown's, which insert and so would leave the old name's end behind
			inserted = replaced
		}
		list := &protocol.CompletionList{IsIncomplete: true} // the ranking depends on what is typed
		for rank, c := range found.Candidates {
			item := protocol.CompletionItem{
				Label: printable.Line(c.Text), Kind: completionKinds[c.Kind], Detail: protocol.NewOptional(c.Detail),
				SortText: protocol.NewOptional(fmt.Sprintf("%04d", rank)), TextEdit: &protocol.TextEdit{Range: replaced, NewText: c.Text},
				AdditionalTextEdits: m.edits(d.InFences(c.Also)),
			}
			if s.can.insertReplace {
				item.TextEdit = &protocol.InsertReplaceEdit{NewText: c.Text, Insert: inserted, Replace: replaced}
			}
			if c.Doc != "" {
				item.Documentation = markup(c.Doc, s.can.markdownCompletion)
			}
			list.Items = append(list.Items, item)
		}
		return list
	})
}

func (s *server) SignatureHelp(ctx context.Context, params *protocol.SignatureHelpParams) (*protocol.SignatureHelp, error) {
	return askAt(ctx, s, params.TextDocumentPositionParams, func(d *document, offset int) *protocol.SignatureHelp {
		signature, ok := d.view().Signature(offset)
		if !ok {
			return nil
		}
		label := mapper{text: signature.Label, utf8: s.can.utf8}
		return &protocol.SignatureHelp{
			ActiveParameter: protocol.NewNullable(uint32(signature.Active)),
			Signatures: []protocol.SignatureInformation{{
				Label: signature.Label.String(),
				Parameters: mapped(signature.Parameters, func(r ide.Range) protocol.ParameterInformation {
					if !s.can.parameterOffsets {
						return protocol.ParameterInformation{Label: protocol.String(signature.Label.Slice(r.Start, r.End))}
					}
					return protocol.ParameterInformation{Label: protocol.ParameterInformationLabelTuple{label.position(r.Start).Character, label.position(r.End).Character}}
				}),
			}},
		}
	})
}
