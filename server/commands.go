package server

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

// These commands take a document's URI. They serve a client that does not know llegal's own requests, and so show
// their outcome themselves.
const (
	confirmCommand      = "llegal.confirm"
	showReducedCommand  = "llegal.showReduced"
	runTestCommand      = "llegal.runTest"
	updateChecksCommand = "llegal.updateChecks"
)

type commandCall struct {
	document uri.URI
	// index is the second argument, if there is one.
	index int
	token protocol.ProgressToken
}

var documentCommands = map[string]func(*server, context.Context, commandCall) error{
	confirmCommand:      (*server).confirmAndShow,
	showReducedCommand:  (*server).showReduced,
	runTestCommand:      (*server).runTestAndShow,
	updateChecksCommand: (*server).updateChecksAndApply,
}

// commands leaves out those that the client has itself, since VS Code refuses to register one twice.
func (s *server) commands() []string {
	if s.options.clientCommands {
		return []string{applyCommand}
	}
	return append([]string{applyCommand}, slices.Sorted(maps.Keys(documentCommands))...)
}

func (d *document) command(title, name string, more ...any) protocol.Command {
	return protocol.Command{Title: title, Command: name, Arguments: mapped(append([]any{string(d.uri)}, more...), func(argument any) protocol.LSPAny {
		raw, _ := json.Marshal(argument) // a string or a number
		return raw
	})}
}

func (s *server) ExecuteCommand(ctx context.Context, params *protocol.ExecuteCommandParams) (protocol.LSPAny, error) {
	return protocol.LSPAny("null"), s.execute(ctx, params)
}

func (s *server) execute(ctx context.Context, params *protocol.ExecuteCommandParams) error {
	arguments, handle := params.Arguments, documentCommands[params.Command]
	if params.Command == applyCommand && len(arguments) == 1 {
		edit, err := s.redeem(ctx, arguments[0])
		if err != nil {
			return err
		}
		return s.applyEdit(edit)
	}
	var name string
	call := commandCall{token: params.WorkDoneToken}
	if handle == nil || len(arguments) == 0 || json.Unmarshal(arguments[0], &name) != nil || len(arguments) > 1 && json.Unmarshal(arguments[1], &call.index) != nil {
		return jsonrpc2.Errorf(jsonrpc2.InvalidParams, "%s takes an action, and these take a document's URI: %s",
			applyCommand, strings.Join(slices.Sorted(maps.Keys(documentCommands)), ", "))
	}
	call.document = uri.URI(name)
	return handle(s, ctx, call)
}

func (s *server) applyEdit(edit *protocol.WorkspaceEdit) error {
	_, err := s.client.ApplyEdit(s.root, &protocol.ApplyWorkspaceEditParams{Edit: *edit})
	return err
}

func (s *server) confirmAndShow(ctx context.Context, call commandCall) error {
	answer, err := s.perform(ctx, call.document, confirming, call.token, true)
	if result, ok := answer.(*confirmResult); ok {
		s.showOutcome(result.Passed, result.Message)
	}
	return err
}

func (s *server) showOutcome(good bool, message string) {
	if good {
		s.show(protocol.MessageTypeInfo, message)
	} else {
		s.show(protocol.MessageTypeWarning, message)
	}
}

// showReduced goes through a file, because the protocol has no way to open a buffer with a text.
func (s *server) showReduced(ctx context.Context, call commandCall) error {
	text, err := ask(ctx, s, call.document, func(d *document) (string, error) { return d.reducedModule(call.index), nil })
	if err != nil {
		return err
	}
	if text == "" {
		return refused(errors.New("there is no reduced module; confirm the file first"))
	}
	path, err := s.scratch.Write("reduced-*.ll", text)
	if err != nil {
		return refused(err)
	}
	if !s.can.showDocument {
		s.show(protocol.MessageTypeInfo, "the reduced module is in "+path)
		return nil
	}
	_, err = s.client.ShowDocument(s.root, &protocol.ShowDocumentParams{URI: uri.File(path), TakeFocus: new(true)})
	return err
}
