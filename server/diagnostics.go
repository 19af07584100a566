package server

import (
	"context"
	"fmt"
	"slices"
	"time"

	"go.lsp.dev/protocol"
	"go.uber.org/zap"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/ide"
)

// maxDiagnostics is as many as VS Code shows for a file. Each publication resends the whole list.
const maxDiagnostics = 1000

var severities = map[analysis.Severity]protocol.DiagnosticSeverity{
	analysis.Error: protocol.DiagnosticSeverityError, analysis.Warning: protocol.DiagnosticSeverityWarning, analysis.Hint: protocol.DiagnosticSeverityHint,
}

func (d *document) publish() {
	if !d.server.can.pull {
		params := &protocol.PublishDiagnosticsParams{URI: d.uri, Version: protocol.NewOptional(d.version), Diagnostics: d.diagnostics()}
		d.server.outbox.drain(d.server.root) // or lists would pile up for a client that is not reading
		d.server.logFailure("publishing diagnostics", d.send(params, d.stamp))
	}
}

// send publishes, unless the document was closed since stamp: a late list would otherwise stay on the screen.
func (d *document) send(params *protocol.PublishDiagnosticsParams, stamp int64) error {
	s := d.server
	s.publishing.Lock()
	defer s.publishing.Unlock()
	if s.can.pull || d.latest.Load() != stamp && s.document(d.uri) != d {
		return nil
	}
	return s.client.PublishDiagnostics(s.root, params)
}

func (s *server) Diagnostic(ctx context.Context, params *protocol.DocumentDiagnosticParams) (protocol.DocumentDiagnosticReport, error) {
	items, err := ask(ctx, s, params.TextDocument.URI, func(d *document) ([]protocol.Diagnostic, error) { return d.diagnostics(), nil })
	return &protocol.RelatedFullDocumentDiagnosticReport{FullDocumentDiagnosticReport: protocol.FullDocumentDiagnosticReport{Kind: "full", Items: items}}, err
}

func (d *document) diagnostics() []protocol.Diagnostic {
	d.configure() // not every client watches llegal.toml
	if !d.analysed && d.server.can.progress && d.Text().Len() > largeDocument {
		defer d.server.showProgress(nil, "Checking "+d.baseName(), false).end()
	}
	start := time.Now()
	result := d.Check()
	d.analysed, d.ruleCrashed = true, len(result.Crashes) > 0
	d.server.log.Debug("checked", zap.String("uri", string(d.uri)), zap.Int32("version", d.version), zap.Duration("took", time.Since(start)))
	for _, crash := range result.Crashes[:min(1, len(result.Crashes))] {
		d.server.log.Error("a rule crashed", zap.Error(crash))
		d.server.tell(protocol.MessageTypeError, ruleCrashed)
	}
	m, sources := d.mapper(), d.sourceFinder()
	shown := d.WithRefusals(d.view().WorstFindings(maxDiagnostics), d.refusals)
	list := mapped(shown, func(f engine.Finding) protocol.Diagnostic { return d.diagnostic(m, sources, f) })
	if total := len(result.Findings); total > maxDiagnostics {
		list = append([]protocol.Diagnostic{{
			Severity: protocol.DiagnosticSeverityInformation, Source: protocol.NewOptional("llegal"),
			Message: protocol.String(fmt.Sprintf("showing the %d worst of %d findings; fix-all and 'llegal check' see them all", maxDiagnostics, total)),
		}}, list...)
	}
	return slices.Concat(mapped(d.problems(), d.problemDiagnostic), d.testFailures, list)
}

func (d *document) diagnostic(m *mapper, sources *sourceFinder, f engine.Finding) protocol.Diagnostic {
	out := protocol.Diagnostic{
		Range: m.rangeOf(ide.Range{Start: f.Start, End: f.End}), Severity: severities[f.Severity],
		Code: protocol.String(f.Rule.ID), CodeDescription: d.server.describeCode(f.Rule),
		Source: protocol.NewOptional("llegal"), Message: protocol.String(printable.Line(f.Text())),
	}
	if !d.server.can.related {
		return out
	}
	for _, related := range f.Related {
		if r, ok := d.view().Place(related.Span); ok {
			out.RelatedInformation = append(out.RelatedInformation, protocol.DiagnosticRelatedInformation{
				Location: protocol.Location{URI: d.uri, Range: m.rangeOf(r)}, Message: printable.Line(related.Message),
			})
		}
	}
	out.RelatedInformation = append(out.RelatedInformation, sources.related(f.Start, out.Range)...)
	return out
}
