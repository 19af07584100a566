package server

import (
	"context"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/ide"
	"github.com/llegal/llegal/internal/workspace/config"
)

// The requests here are llegal's own, and are documented in docs/editors.md. Their fields may only ever grow.

type customParams struct {
	TextDocument  protocol.TextDocumentIdentifier `json:"textDocument"`
	Position      protocol.Position               `json:"position"`
	Target        string                          `json:"target"`
	Unsafe        bool                            `json:"unsafe"`
	Rule          string                          `json:"rule"`
	URI           uri.URI                         `json:"uri"`
	WorkDoneToken protocol.ProgressToken          `json:"workDoneToken"`
	Index         int                             `json:"index"`
	Unit          string                          `json:"unit"`
	ID            int                             `json:"id"`
	config.Toolchain
}

type customHandler func(*server, context.Context, customParams) (any, error)

var customRequests = map[string]customHandler{
	"llegal/target":           queued((*document).targetAt),
	"llegal/setTarget":        queued((*document).setTarget),
	"llegal/controlFlowGraph": queued((*document).controlFlowGraph),
	"llegal/previewFixAll":    queued((*document).previewFixAll),
	"llegal/passes":           queued((*document).passes),
	"llegal/passDiff":         queued((*document).passDiff),
	"llegal/runTest":          asRequest(runningTest),
	"llegal/updateChecks":     asRequest(updatingChecks),
	"llegal/rulePage":         (*server).rulePage,
	"llegal/confirm":          asRequest(confirming),
	"llegal/reduced":          queued((*document).reduced),
	"llegal/disassemble":      (*server).disassemble,
}

// queued answers on the goroutine of the request's document.
func queued(handle func(*document, customParams) (any, error)) customHandler {
	return func(s *server, ctx context.Context, params customParams) (any, error) {
		return ask(ctx, s, params.TextDocument.URI, func(d *document) (any, error) { return handle(d, params) })
	}
}

func (s *server) Request(ctx context.Context, method string, raw any) (any, error) {
	handle := customRequests[method]
	if handle == nil || ctx.Value(releaseKey{}) == nil { // the second is a notification
		return nil, jsonrpc2.Errorf(jsonrpc2.MethodNotFound, "there is no method %q", method)
	}
	var params customParams
	if err := protocol.Unmarshal(raw.(protocol.LSPAny), &params); err != nil {
		return nil, jsonrpc2.NewError(jsonrpc2.ParseError, err.Error())
	}
	return handle(s, ctx, params)
}

type graphResult struct {
	Function string       `json:"function"`
	Blocks   []graphBlock `json:"blocks"`
	Edges    []ide.Edge   `json:"edges"`
}

type graphBlock struct {
	Name     string         `json:"name"`
	Range    protocol.Range `json:"range"`
	Lines    []string       `json:"lines"`
	Rows     []graphRow     `json:"rows"`
	Findings []string       `json:"findings"`
	Severity string         `json:"severity"`
}

// A graphRow is what is known of one of a block's lines.
type graphRow struct {
	Range    protocol.Range `json:"range"`
	Findings []string       `json:"findings"`
	Severity string         `json:"severity"`
}

func (d *document) controlFlowGraph(params customParams) (any, error) {
	m := d.mapper()
	graph, ok := d.view().GraphAt(m.offset(params.Position))
	if !ok {
		return nil, nil
	}
	return &graphResult{Function: graph.Function, Edges: graph.Edges, Blocks: mapped(graph.Nodes, func(n ide.Node) graphBlock {
		rows := mapped(n.Rows, func(r ide.Row) graphRow { return graphRow{m.rangeOf(r.Range), r.Findings, r.Severity} })
		return graphBlock{n.Name, m.rangeOf(n.Range), n.Lines, rows, n.Findings, n.Severity}
	})}, nil
}

type previewResult struct {
	Text    string                  `json:"text"`
	Applied int                     `json:"applied"`
	Version int32                   `json:"version"`
	Edit    *protocol.WorkspaceEdit `json:"edit"`
}

func (d *document) previewFixAll(params customParams) (any, error) {
	report := d.PreviewFixAll(engine.FixOptions{Unsafe: params.Unsafe})
	d.tellDropped(report.Dropped)
	edit, err := d.workspaceEdit(report.Edits)
	return &previewResult{Text: d.Text().Apply(report.Edits...).String(), Applied: report.Applied, Version: d.version, Edit: edit}, err
}
