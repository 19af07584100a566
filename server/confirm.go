package server

import (
	"context"
	"fmt"
	"slices"

	"go.lsp.dev/protocol"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/ide"
	"github.com/llegal/llegal/internal/toolchain/confirm"
	"github.com/llegal/llegal/ir"
)

var confirming = taskKind{"Confirming", func(d *document) (task, error) {
	if d.IsMarkdown() {
		return nil, fmt.Errorf("%w: it is Markdown", confirm.ErrNothing)
	}
	return d.confirmation(), nil
}}

// A confirmation asks the real toolchain about a document.
type confirmation struct {
	request confirm.Request
	result  *confirm.Result
}

func (d *document) confirmation() *confirmation {
	return &confirmation{request: confirm.Request{Text: d.Text(), Config: d.config, Path: d.path, Tools: d.server.tools()}}
}

func (c *confirmation) run(ctx context.Context, report func(string)) (err error) {
	request := c.request
	request.Text = ir.NewText(request.Text.String()) // a text holds its parse, which the next keystroke must find as it left it
	request.Progress = report
	c.result, err = confirm.Run(ctx, request)
	return err
}

type confirmResult struct {
	Passed  bool            `json:"passed"`
	Message string          `json:"message"`
	Command string          `json:"command,omitempty"`
	Range   *protocol.Range `json:"range,omitzero"`
	Reduced string          `json:"reduced,omitempty"`
}

func (c *confirmation) conclude(d *document) (any, error) {
	if d.config.Target != c.request.Config.Target {
		return nil, errStale
	}
	d.refusals = c.result.Refusals
	d.republish()
	answer := &confirmResult{Passed: len(d.refusals) == 0, Message: printable.Line(c.result.Summary)}
	if !answer.Passed {
		first := d.refusals[0]
		answer.Command, answer.Range, answer.Reduced = first.Command, new(d.mapper().rangeOf(ide.Range(first.Range))), first.Reduced
	}
	return answer, nil
}

type reducedResult struct {
	Text string `json:"text"`
}

func (d *document) reduced(params customParams) (any, error) {
	if text := d.reducedModule(params.Index); text != "" {
		return &reducedResult{text}, nil
	}
	return nil, nil
}

// reducedModule is empty if there is none.
func (d *document) reducedModule(refusal int) string {
	if refusal < 0 || refusal >= len(d.refusals) {
		return ""
	}
	return d.refusals[refusal].Reduced
}

// refusalActions offers the reduced module of each refusal on the lines of a range, and a waiver.
func (d *document) refusalActions(m *mapper, within protocol.Range) (list []protocol.CommandOrCodeAction, waivers []ide.Action) {
	for _, f := range d.WithRefusals(nil, d.refusals) {
		diagnostic := d.diagnostic(m, d.sourceFinder(), f)
		if diagnostic.Range.End.Line < within.Start.Line || diagnostic.Range.Start.Line > within.End.Line {
			continue
		}
		waivers = append(waivers, ide.WaiverAction(&f))
		index := slices.IndexFunc(d.refusals, func(r engine.Refusal) bool { return r.Start == f.Start })
		if d.reducedModule(index) == "" {
			continue
		}
		command := d.command("Show the reduced module", showReducedCommand, index)
		if d.server.can.actionLiterals {
			list = append(list, &protocol.CodeAction{Title: command.Title, Kind: new(kindOf[ide.QuickFix]), Diagnostics: []protocol.Diagnostic{diagnostic}, Command: command})
		} else {
			list = append(list, &command)
		}
	}
	return list, waivers
}
