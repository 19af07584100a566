package server

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"testing"

	"go.uber.org/zap"

	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/internal/testkit/lsptest"
)

const (
	parseError      = -32700
	invalidRequest  = -32600
	methodNotFound  = -32601
	invalidParams   = -32602
	internalError   = -32603
	notInitialized  = -32002
	cancelled       = -32800
	contentModified = -32801
	requestFailed   = -32803
)

// held blocks the document's goroutine in test/hold until something is sent on it.
var held = make(chan struct{})

func init() {
	customRequests["test/panic"] = queued(func(*document, customParams) (any, error) { panic("oops") })
	customRequests["test/hold"] = queued(func(*document, customParams) (any, error) { return <-held, nil })
}

func TestLifeCycle(t *testing.T) {
	s := connect(t)
	s.fails("textDocument/hover", lsptest.At(name, 0, 0), notInitialized)
	s.fails("initialize", object{"capabilities": 7}, invalidParams)
	s.ask("initialize", object{"capabilities": object{}}, `"name":"llegal"`)
	s.fails("initialize", object{"capabilities": object{}}, invalidRequest)
	s.ask("shutdown", nil)
	s.fails("textDocument/hover", lsptest.At(name, 0, 0), invalidRequest)
	s.Notify("exit", nil)
	if err := <-s.ended; err != nil {
		t.Error(err)
	}
}

func TestExitsWithItsClient(t *testing.T) {
	for how, leave := range map[string]func(*session){"exit": func(s *session) { s.Notify("exit", nil) }, "end of input": func(s *session) { _ = s.input.Close() }} {
		s := start(t, `{}`)
		leave(s)
		if !errors.Is(<-s.ended, ErrNoShutdown) {
			t.Errorf("%s without a shutdown is no orderly end", how)
		}
	}
	editor := exec.Command(llvmtest.Need(t, "sleep"), "600")
	if err := editor.Start(); err != nil {
		t.Fatal(err)
	}
	s := connect(t)
	s.ask("initialize", object{"capabilities": object{}, "processId": editor.Process.Pid})
	_, _ = editor.Process.Kill(), editor.Wait()
	if !errors.Is(<-s.ended, ErrNoShutdown) {
		t.Error("the end of the editor's process is no orderly end")
	}
}

func TestBrokenFramesEndTheSession(t *testing.T) {
	for frame, wanted := range map[string]string{
		"Content-Length: 1000000000\r\n\r\n": "256 MB", "Content-Length: x\r\n\r\n": "Content-Length", strings.Repeat("x", 5000): "too long",
		"Content-Type: x\r\n\r\n{}": "no Content-Length",
	} {
		s := connect(t)
		go func() { _, _ = io.WriteString(s.input, frame) }()
		s.holds(fmt.Sprint(<-s.ended), wanted)
	}
}

func TestAMessageThatIsTooLargeIsPassedOver(t *testing.T) {
	s := start(t, modern)
	s.Open(name, shader)
	s.Open("untitled:other", shader)
	block := make([]byte, 1<<20)
	copy(block, `{"jsonrpc":"2.0","params":{"textDocument":{"uri":"untitled:other"},`)
	_, _ = fmt.Fprintf(s.input, "Content-Length: %d\r\n\r\n", maxMessage+len(block)) // the wait reports a failure
	for range maxMessage/len(block) + 1 {
		_, _ = s.input.Write(block)
	}
	s.receives("window/showMessage", "more than 256 MB")
	s.ask("llegal/target", lsptest.At("untitled:other", 0, 0), "a change could not be read")
	s.ask("llegal/target", lsptest.At(name, 0, 0), `"problems":[]`)
}

func frame(body string) string { return fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body) }

func (s *session) refuses(body, id string, code int) {
	s.t.Helper()
	_, _ = io.WriteString(s.input, frame(body)) // the wait reports a failure
	m, err := s.Await(func(m lsptest.Message) bool { return m.Error != nil })
	if err != nil || m.Error.Code != code || string(m.ID) != id {
		s.t.Fatalf("%s gave %v for the id %s (%v)", body, m.Error, m.ID, err)
	}
}

func TestMalformedMessagesAreAnswered(t *testing.T) {
	s := start(t, modern)
	s.Open(name, shader)
	for _, body := range []string{"", "{x", "[1,", "{} {}", `{"jsonrpc":"2.0","id":7,"method":"shutdown","params":{"a":nul}}`} {
		s.refuses(body, "null", parseError)
	}
	for _, body := range []string{"7", "null", "{}", "[]", `{"id":7,"result":1}`} {
		s.refuses(body, "null", invalidRequest)
	}
	s.refuses(`{"jsonrpc":"2.0","id":{},"method":"shutdown"}`, "null", invalidRequest)
	s.refuses(`{"id":"a","method":"shutdown"}`, `"a"`, invalidRequest)
	s.Open("untitled:other", shader)
	s.refuses(`{"jsonrpc":"2.0","method":"textDocument/didChange","params":{"textDocument":{"uri":"untitled:other"},`, "null", parseError)
	s.fails("textDocument/rename", with(lsptest.At("untitled:other", 3, 3), "newName", "y"), contentModified)
	s.ask("llegal/target", lsptest.At("untitled:other", 0, 0), "a change could not be read")
	s.ask("textDocument/rename", with(lsptest.At(name, 3, 3), "newName", "y"), "%y")
}

func TestAClientThatIsNotReadingStallsNothing(t *testing.T) {
	opening := frame(`{"jsonrpc":"2.0","method":"textDocument/didOpen","params":{"textDocument":{"uri":"untitled:a","version":1,"text":"x"}}}`)
	closing := frame(`{"jsonrpc":"2.0","method":"textDocument/didClose","params":{"textDocument":{"uri":"untitled:a"}}}`)
	script := frame(`{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"capabilities":{}}}`) + strings.Repeat(opening+closing, 3) + frame("{x") +
		frame(`{"jsonrpc":"2.0","method":"workspace/didChangeConfiguration","params":{"settings":{"target":"spriv"}}}`) +
		frame(`{"jsonrpc":"2.0","id":2,"method":"shutdown"}`) + frame(`{"jsonrpc":"2.0","method":"exit"}`)
	unread, out := io.Pipe()
	defer func() { _ = unread.Close() }()
	if err := Serve(t.Context(), strings.NewReader(script), out, zap.NewNop()); err != nil {
		t.Error(err)
	}
}

func FuzzFrames(f *testing.F) {
	for _, body := range []string{"{x", "[{}]", `{"jsonrpc":"2.0","method":"m","params":{"uri" : "file:///%e9\"","text":"\"uri\":\"a\""}}`} {
		f.Add(frame(body))
	}
	f.Fuzz(func(t *testing.T, input string) {
		s := &stream{in: bufio.NewReader(strings.NewReader(input)), out: &outbox{out: io.Discard}, unreadable: func([]byte, error) {}, ended: make(chan error, 1)}
		for {
			message, _, err := s.ReadFrame(t.Context())
			if err != nil {
				return
			}
			if fault := faultOf(message); fault != nil {
				t.Errorf("%q is passed on, though %v", message, fault)
			}
		}
	})
}

func TestOutlivesBadMessages(t *testing.T) {
	s := start(t, modern)
	s.Open(name, shader)
	for _, method := range []string{"$/new", "workspace/new", "llegal/target", "textDocument/didOpen", "textDocument/didChange", "textDocument/didClose", "textDocument/hover", "$/cancelRequest"} {
		for _, params := range []any{nil, object{"textDocument": 7}, lsptest.At("untitled:other", 0, 0)} {
			s.Notify(method, params)
		}
	}
	s.fails("llegal/new", object{}, methodNotFound)
	s.fails("textDocument/formatting", lsptest.At(name, 0, 0), methodNotFound)
	s.fails("textDocument/hover", object{"position": "here"}, invalidParams)
	s.fails("codeAction/resolve", object{"title": "x", "data": 7}, invalidParams)
	s.fails("test/panic", lsptest.At(name, 0, 0), internalError)
	s.ask("textDocument/hover", lsptest.At("untitled:never-opened", 0, 0), "null")
	for _, method := range strings.Fields("hover definition references documentHighlight completion signatureHelp codeAction inlayHint prepareCallHierarchy semanticTokens/range") {
		s.ask("textDocument/"+method, lsptest.At(name, 1<<31, 1<<31))
	}
	s.ask("textDocument/hover", lsptest.At(name, 3, 3), "i32")
}

func TestCancellationAndOtherDocumentsDoNotWait(t *testing.T) {
	s := start(t, modern)
	s.Open(name, shader)
	s.Open("untitled:other", shader)
	hold := s.Start("test/hold", lsptest.At(name, 0, 0))
	hover := s.Start("textDocument/hover", lsptest.At(name, 3, 3))
	s.ask("textDocument/hover", lsptest.At("untitled:other", 3, 3), "i32")
	s.Notify("$/cancelRequest", object{"id": hover})
	s.holds(fmt.Sprint(s.Finish(hover, nil)), fmt.Sprint(cancelled))
	held <- struct{}{}
	if err := s.Finish(hold, nil); err != nil {
		t.Error(err)
	}
}

func TestNoStaleEdit(t *testing.T) {
	s := start(t, modern)
	s.Open(name, shader)
	action := s.firstAction()
	s.ask("codeAction/resolve", action, `"version":1`, "getelementptr")

	s.Start("test/hold", lsptest.At(name, 0, 0))
	overtaken := s.Start("codeAction/resolve", action)
	s.Change(name, 2, lsptest.Replace(0, 0, 0, " "))
	s.ask("llegal/target", lsptest.At("untitled:other", 0, 0)) // so the change has arrived
	held <- struct{}{}
	s.holds(fmt.Sprint(s.Finish(overtaken, nil)), fmt.Sprint(contentModified))

	s.Notify("textDocument/didClose", lsptest.At(name, 0, 0))
	s.Open(name, "\n"+shader) // version 1 again
	s.fails("codeAction/resolve", action, contentModified)
}

func TestUnreadableChangeStopsEditsAndLosesNoText(t *testing.T) {
	s := start(t, modern)
	s.Open(name, shader)
	s.Change(name, 2, lsptest.Replace(-1, 0, 0, "x"))
	s.receives("window/showMessage", "could not be read")
	s.ask("textDocument/hover", lsptest.At(name, 3, 3), "load i32")
	s.fails("textDocument/rename", with(lsptest.At(name, 3, 3), "newName", "y"), contentModified)
	s.Change(name, 3, object{"text": shader})
	s.ask("textDocument/rename", with(lsptest.At(name, 3, 3), "newName", "y"), "%y")
}
