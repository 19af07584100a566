package server

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/ide"
	"github.com/llegal/llegal/ir"
)

// applyCommand carries an action for a client that cannot resolve one.
const applyCommand = "llegal.applyAction"

var kindOf = map[ide.ActionKind]protocol.CodeActionKind{ide.QuickFix: "quickfix", ide.Refactoring: "refactor.rewrite", ide.FixAll: "source.fixAll.llegal"}

// A ticket names an action on one version of a document.
type ticket struct {
	URI    string       `json:"document"`
	Stamp  int64        `json:"stamp"`
	Action ide.ActionID `json:"action"`
}

func (s *server) CodeAction(ctx context.Context, params *protocol.CodeActionParams) ([]protocol.CommandOrCodeAction, error) {
	return ask(ctx, s, params.TextDocument.URI, func(d *document) (list []protocol.CommandOrCodeAction, _ error) {
		if d.outOfSync {
			return nil, nil
		}
		m := d.mapper()
		reductions, waivers := d.refusalActions(m, params.Range)
		if wanted(kindOf[ide.QuickFix], params.Context.Only) {
			list = reductions
		}
		for _, action := range append(d.view().Actions(m.offsets(params.Range)), waivers...) {
			if !wanted(kindOf[action.Kind], params.Context.Only) || action.Disabled != "" && !s.can.disabledActions {
				continue
			}
			offered, err := d.offer(m, action)
			if errors.Is(err, errStale) {
				return nil, err
			}
			s.logFailure(action.Title, err)
			if err == nil {
				list = append(list, offered)
			}
		}
		return list, nil
	})
}

func wanted(kind protocol.CodeActionKind, only []protocol.CodeActionKind) bool {
	return len(only) == 0 || slices.ContainsFunc(only, func(prefix protocol.CodeActionKind) bool {
		return prefix == "" || strings.HasPrefix(string(kind)+".", string(prefix)+".")
	})
}

// offer puts off writing the edit in whatever way the client allows.
func (d *document) offer(m *mapper, action ide.Action) (_ protocol.CommandOrCodeAction, err error) {
	data, _ := json.Marshal(ticket{string(d.uri), d.stamp, action.ID}) // a plain struct
	can, title := d.server.can, printable.Line(action.Title)
	command := protocol.Command{Title: title, Command: applyCommand, Arguments: []protocol.LSPAny{data}}
	if !can.actionLiterals && can.applyEdit {
		return &command, nil
	}
	out := &protocol.CodeAction{Title: title, Kind: new(kindOf[action.Kind])}
	if action.Preferred {
		out.IsPreferred = new(true)
	}
	if action.Finding != nil {
		out.Diagnostics = []protocol.Diagnostic{d.diagnostic(m, d.sourceFinder(), *action.Finding)}
	}
	switch {
	case action.Disabled != "":
		out.Disabled.Reason = inert(action.Disabled)
	case can.resolve:
		out.Data = data
	case can.applyEdit && d.Text().Len() > largeDocument:
		out.Command = command
	default:
		out.Edit, err = d.perform(action.ID)
	}
	return out, err
}

func (d *document) perform(action ide.ActionID) (*protocol.WorkspaceEdit, error) {
	edits, dropped, err := d.view().Perform(action)
	d.tellDropped(dropped)
	if err != nil {
		return nil, refused(err)
	}
	return d.workspaceEdit(edits)
}

// tellDropped says why a fix-all left a fix out. One reason is enough for a pop-up.
func (d *document) tellDropped(reasons []error) {
	if len(reasons) > 0 {
		d.server.tell(protocol.MessageTypeWarning, reasons[0].Error())
	}
}

// workspaceEdit is the one way out for an edit. It refuses if the client's text has moved on in the meantime, because
// not every client checks the version.
func (d *document) workspaceEdit(edits []ir.Edit) (*protocol.WorkspaceEdit, error) {
	converted := d.mapper().edits(edits)
	if d.outOfSync || d.latest.Load() != d.stamp {
		return nil, errStale
	}
	if !d.server.can.documentChanges {
		return &protocol.WorkspaceEdit{Changes: map[uri.URI][]protocol.TextEdit{d.uri: converted}}, nil
	}
	return &protocol.WorkspaceEdit{DocumentChanges: []protocol.DocumentChange{&protocol.TextDocumentEdit{
		TextDocument: protocol.OptionalVersionedTextDocumentIdentifier{TextDocumentIdentifier: protocol.TextDocumentIdentifier{URI: d.uri}, Version: new(d.version)},
		Edits:        mapped(converted, func(e protocol.TextEdit) protocol.TextDocumentEditElement { return &e }),
	}}}, nil
}

func (s *server) redeem(ctx context.Context, data []byte) (*protocol.WorkspaceEdit, error) {
	var t ticket
	if err := json.Unmarshal(data, &t); err != nil {
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidParams, "this is no action of llegal's")
	}
	d := s.document(uri.URI(t.URI))
	if d == nil {
		return nil, errStale
	}
	return await(ctx, submit(ctx, d, func(d *document) (*protocol.WorkspaceEdit, error) {
		if t.Stamp != d.stamp {
			return nil, errStale
		}
		return d.perform(t.Action)
	}))
}

func (s *server) CodeActionResolve(ctx context.Context, action *protocol.CodeAction) (_ *protocol.CodeAction, err error) {
	for _, diagnostic := range action.Diagnostics { // they go back to the client
		for i, related := range diagnostic.RelatedInformation {
			diagnostic.RelatedInformation[i].Location.URI = asSent(related.Location.URI)
		}
	}
	if action.Edit == nil && action.Command.Command == "" && action.Disabled.Reason == "" {
		action.Edit, err = s.redeem(ctx, action.Data)
	}
	return action, err
}
