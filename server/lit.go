package server

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"go.lsp.dev/protocol"

	"github.com/llegal/llegal/analysis/rules/lit"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/ide"
	"github.com/llegal/llegal/internal/toolchain"
	"github.com/llegal/llegal/internal/toolchain/littest"
	"github.com/llegal/llegal/ir"
)

func (s *server) CodeLens(ctx context.Context, params *protocol.CodeLensParams) ([]protocol.CodeLens, error) {
	return ask(ctx, s, params.TextDocument.URI, func(d *document) (lenses []protocol.CodeLens, _ error) {
		if d.path == "" || d.IsMarkdown() {
			return nil, nil
		}
		m := d.mapper()
		runLines, notes := d.view().TestLenses()
		for _, r := range notes {
			lenses = append(lenses, protocol.CodeLens{Range: m.rangeOf(r), Command: d.command("Update checks", updateChecksCommand)})
		}
		for _, r := range runLines {
			lenses = append(lenses, protocol.CodeLens{Range: m.rangeOf(r), Command: d.command("Run test", runTestCommand)})
		}
		return lenses, nil
	})
}

var errNoFile = errors.New("this buffer is no file; save it in a test suite first")

var runningTest = taskKind{"Testing", func(d *document) (task, error) {
	if d.path == "" {
		return nil, errNoFile
	}
	return &testRun{tools: d.server.tools(), path: d.path, text: d.Text()}, nil
}}

// A testRun runs a document's file through lit.
type testRun struct {
	tools  toolchain.Tools
	path   string
	text   *ir.Text
	result littest.Result
}

func (t *testRun) run(ctx context.Context, _ func(string)) error {
	saved, err := readSaved(t.path)
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", t.path, err)
	}
	if essence(saved.Text) != essence(t.text.String()) {
		return errors.New("lit reads the file, which differs from the buffer; save it first")
	}
	t.result, err = littest.Run(ctx, t.tools, t.path)
	return err
}

// essence drops what an editor may change as it loads a file: line endings, and bytes that depend on the encoding.
func essence(text string) string {
	return strings.TrimRight(strings.Map(func(r rune) rune {
		if r == '\r' || r >= utf8.RuneSelf {
			return -1
		}
		return r
	}, text), "\n")
}

type testResult struct {
	Outcome littest.Outcome `json:"outcome"`
	Output  string          `json:"output"`
	Range   *protocol.Range `json:"range,omitzero"`
}

func (t *testRun) conclude(d *document) (any, error) {
	m := d.mapper()
	d.testFailures = mapped(t.result.Failures, func(f littest.Failure) protocol.Diagnostic {
		start, line := d.Text().Line(max(0, f.Line-1))
		return protocol.Diagnostic{
			Range: m.rangeOf(ide.Range{Start: start + min(max(0, f.Column-1), len(line)), End: start + len(line)}), Severity: protocol.DiagnosticSeverityError,
			Code: protocol.String(lit.Failure.ID), CodeDescription: d.server.describeCode(lit.Failure),
			Source: protocol.NewOptional("llegal"), Message: protocol.String(printable.Lines(f.Message)),
		}
	})
	d.republish()
	answer := &testResult{Outcome: t.result.Outcome, Output: printable.Lines(t.result.Output)}
	if len(d.testFailures) > 0 {
		answer.Range = new(d.testFailures[0].Range)
	}
	if !d.Shows(lit.Failure) {
		d.testFailures = nil
	}
	return answer, nil
}

func (s *server) runTestAndShow(ctx context.Context, call commandCall) error {
	answer, err := s.perform(ctx, call.document, runningTest, call.token, true)
	if result, ok := answer.(*testResult); ok {
		s.logToClient(result.Output)
		s.showOutcome(result.Outcome != littest.Failed && result.Outcome != littest.UnexpectedPass, "the outcome of the test: "+string(result.Outcome))
	}
	return err
}
