package server

import (
	"encoding/json"
	"errors"
	"io"
	"strings"
	"testing"

	"go.uber.org/zap"

	"github.com/llegal/llegal/internal/testkit/lsptest"
)

type object = lsptest.Object

const (
	name   = "untitled:shader"
	shader = `target triple = "dxil-pc-shadermodel6.3-library"
define i32 @main() {
  %"😀" = alloca [2 x i32]
  %x = load i32, ptr %"😀"
  ret i32 %x
}
`
	literals = `"codeActionLiteralSupport":{"codeActionKind":{"valueSet":["quickfix"]}}`
	// modern is the capabilities of a client like VS Code, but with pushed diagnostics.
	modern = `{"textDocument":{"hover":{"contentFormat":["markdown"]},"documentSymbol":{"hierarchicalDocumentSymbolSupport":true},
		"codeAction":{` + literals + `,"dataSupport":true,"resolveSupport":{"properties":["edit"]}}},
		"workspace":{"workspaceEdit":{"documentChanges":true}},"window":{"workDoneProgress":true}}`
)

// A session is a server in this process, with its client.
type session struct {
	*lsptest.Client
	t     testing.TB
	input io.WriteCloser
	ended chan error
}

func connect(t testing.TB) *session { return connectWithLog(t, zap.NewNop()) }

func connectWithLog(t testing.TB, log *zap.Logger) *session {
	serverIn, clientOut := io.Pipe()
	clientIn, serverOut := io.Pipe()
	s := &session{lsptest.New(clientOut, clientIn), t, clientOut, make(chan error, 1)}
	go func() {
		s.ended <- Serve(t.Context(), serverIn, serverOut, log)
		_, _ = serverIn.Close(), serverOut.Close()
	}()
	return s
}

func start(t testing.TB, capabilities string) *session { return startWith(t, capabilities, object{}) }

// startWith takes the other parameters of initialize.
func startWith(t testing.TB, capabilities string, params object) *session {
	s := connect(t)
	s.ask("initialize", with(params, "capabilities", json.RawMessage(capabilities)))
	s.Notify("initialized", object{})
	return s
}

// ask returns a request's result as JSON, which must hold each of the fragments.
func (s *session) ask(method string, params any, fragments ...string) string {
	s.t.Helper()
	var result json.RawMessage
	if err := s.Call(method, params, &result); err != nil {
		s.t.Fatalf("%s: %v", method, err)
	}
	s.holds(string(result), fragments...)
	return string(result)
}

func (s *session) holds(text string, fragments ...string) {
	s.t.Helper()
	for _, fragment := range fragments {
		if !strings.Contains(text, fragment) {
			s.t.Errorf("%s is missing from %s", fragment, text)
		}
	}
}

func (s *session) lacks(text string, fragments ...string) {
	s.t.Helper()
	for _, fragment := range fragments {
		if strings.Contains(text, fragment) {
			s.t.Errorf("%s must not be in %s", fragment, text)
		}
	}
}

func (s *session) fails(method string, params any, code int, fragments ...string) {
	s.t.Helper()
	s.endsWith(s.Start(method, params), code, fragments...)
}

// endsWith waits for a request to fail with a code, and a message that holds each of the fragments.
func (s *session) endsWith(id, code int, fragments ...string) {
	s.t.Helper()
	failure, ok := errors.AsType[*lsptest.Error](s.Finish(id, nil))
	if !ok || failure.Code != code {
		s.t.Errorf("request %d gave %v, not the code %d", id, failure, code)
		return
	}
	s.holds(failure.Message, fragments...)
}

func (s *session) receives(method string, fragments ...string) {
	s.t.Helper()
	m, err := s.Await(func(m lsptest.Message) bool { return m.Method == method })
	if err != nil {
		s.t.Fatalf("waiting for %s: %v", method, err)
	}
	s.holds(string(m.Params), fragments...)
}

func (s *session) diagnostics(uri string, version int) []lsptest.Diagnostic {
	s.t.Helper()
	list, err := s.Diagnostics(uri, version)
	if err != nil {
		s.t.Fatal(err)
	}
	return list
}

func (s *session) firstAction() (action json.RawMessage) {
	s.t.Helper()
	var actions []json.RawMessage
	if err := s.Call("textDocument/codeAction", lsptest.At(name, 3, 4), &actions); err != nil || len(actions) == 0 {
		s.t.Fatalf("no action: %v", err)
	}
	return actions[0]
}

func about(uri string) object { return object{"textDocument": object{"uri": uri}} }

func with(params object, key string, value any) object {
	params[key] = value
	return params
}
