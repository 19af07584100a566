package server

import (
	"context"
	"errors"

	"github.com/aymanbagabas/go-udiff"
	"go.lsp.dev/protocol"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/toolchain"
	"github.com/llegal/llegal/internal/toolchain/littest"
	"github.com/llegal/llegal/ir"
)

var updatingChecks = taskKind{"Updating the checks of", func(d *document) (task, error) {
	scripts := d.server.inWorkspace(d.server.settings.Load().LLVMScripts)
	switch {
	case scripts == "":
		return nil, errors.New("give LLVM's folder llvm/utils in the setting llegal.llvmScripts")
	case d.path == "":
		return nil, errNoFile
	}
	return &checksUpdate{tools: d.server.tools(), scripts: scripts, path: d.path, text: d.Text(), log: d.server.logToClient}, nil
}}

// A checksUpdate has one of LLVM's scripts write a buffer's CHECK lines anew.
type checksUpdate struct {
	tools         toolchain.Tools
	scripts, path string
	text          *ir.Text
	log           func(string)

	edits  []ir.Edit
	output string
}

func (u *checksUpdate) run(ctx context.Context, _ func(string)) error {
	before := u.text.String()
	after, output, err := littest.UpdateChecks(ctx, u.tools, u.scripts, u.path, before)
	u.output = printable.Lines(output)
	if err != nil {
		u.log(u.output) // the error has only its last line
		return err
	}
	for _, e := range udiff.Lines(before, after) { // the cursor and the marks on other lines stay
		u.edits = append(u.edits, ir.Edit{Start: e.Start, End: e.End, Text: e.New})
	}
	return nil
}

type updateResult struct {
	Output string                  `json:"output"`
	Edit   *protocol.WorkspaceEdit `json:"edit"`
}

func (u *checksUpdate) conclude(d *document) (_ any, err error) {
	answer := &updateResult{Output: u.output}
	if len(u.edits) > 0 {
		answer.Edit, err = d.workspaceEdit(u.edits)
	}
	return answer, err
}

func (s *server) updateChecksAndApply(ctx context.Context, call commandCall) error {
	answer, err := s.perform(ctx, call.document, updatingChecks, call.token, true)
	result, ok := answer.(*updateResult)
	if !ok {
		return err
	}
	s.logToClient(result.Output)
	if result.Edit == nil {
		s.showOutcome(true, "the checks are up to date")
		return nil
	}
	return s.applyEdit(result.Edit)
}
