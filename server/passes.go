package server

import (
	"go.lsp.dev/protocol"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/ide"
	"github.com/llegal/llegal/internal/passes"
)

type passesResult struct {
	Units []unitResult `json:"units"`
}

type unitResult struct {
	Name   string       `json:"name"`
	Passes []passResult `json:"passes"`
}

type passResult struct {
	ID      int            `json:"id"`
	Name    string         `json:"name"`
	Range   protocol.Range `json:"range"`
	Changed bool           `json:"changed"`
	First   bool           `json:"first"`
	Brought []passFinding  `json:"brought"`
	Removed []passFinding  `json:"removed"`
}

type passFinding struct {
	Rule     string         `json:"rule"`
	Severity string         `json:"severity"`
	Message  string         `json:"message"`
	Range    protocol.Range `json:"range"`
}

func (d *document) passes(customParams) (any, error) {
	m := d.mapper()
	finding := func(f engine.Finding) passFinding {
		return passFinding{f.Rule.ID, f.Severity.String(), printable.Line(f.Message), m.rangeOf(ide.Range{Start: f.Start, End: f.End})}
	}
	pass := func(p passes.Pass) passResult {
		return passResult{p.ID, printable.Line(p.Title), m.rangeOf(ide.Range{Start: p.Start, End: p.End}), p.Changed, p.First, mapped(p.Brought, finding), mapped(p.Removed, finding)}
	}
	return &passesResult{mapped(passes.Of(d.Document).Units, func(u passes.Unit) unitResult { return unitResult{u.Name, mapped(u.Passes, pass)} })}, nil
}

type passDiffResult struct {
	Before string `json:"before"`
	After  string `json:"after"`
}

func (d *document) passDiff(params customParams) (any, error) {
	if before, after, ok := passes.Of(d.Document).Diff(params.Unit, params.ID); ok {
		return &passDiffResult{before, after}, nil
	}
	return nil, nil
}
