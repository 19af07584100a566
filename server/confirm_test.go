//go:build unix

package server

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.lsp.dev/uri"

	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/internal/testkit/lsptest"
)

const (
	kernel = `target triple = "spirv64-unknown-unknown"
define spir_kernel void @bystander() {
  ret void
}
define spir_kernel void @k(ptr addrspace(1) %p, i32 %a) {
  %b = xor i32 %a, 1
  %c = xor i32 %b, 424242
  store i32 %c, ptr addrspace(1) %p
  ret void
}
`
	culpritLine = 6
	// answersVersion lets a mock of llc pass for one that has the SPIR-V back end.
	answersVersion = `case "$*" in *version*) echo "LLVM version 22.1.0"; echo "spirv64 - SPIR-V 64-bit"; exit ;; esac` + "\n"
)

// crashingTools have an llc that crashes on the kernel's constant, which no rule can know of.
func crashingTools(t *testing.T) object {
	return object{
		"llc":       mockTool(t, "llc", answersVersion+`case "$(cat)" in *424242*) echo "LLVM ERROR: cannot select" >&2; exit 134 ;; esac; echo binary`),
		"spirv-val": mockTool(t, "spirv-val", ""),
	}
}

func commandOn(uri, command string) object {
	return object{"command": command, "arguments": []any{uri}}
}

func (s *session) actionTitled(uri string, line int, title string) (found struct{ Command json.RawMessage }) {
	s.t.Helper()
	var actions []json.RawMessage
	if err := s.Call("textDocument/codeAction", lsptest.At(uri, line, 0), &actions); err != nil {
		s.t.Fatal(err)
	}
	for _, action := range actions {
		if strings.Contains(string(action), title) && json.Unmarshal(action, &found) == nil {
			return found
		}
	}
	s.t.Fatalf("%s is not among %s", title, actions)
	return found
}

func TestARefusalStandsUntilTheNextEdit(t *testing.T) {
	s := startWithSettings(t, modern, object{"tools": crashingTools(t), "optLevel": 0})
	s.Open(name, kernel)
	s.answersNothing("llegal/reduced", about(name))
	s.ask("llegal/confirm", with(about(name), "workDoneToken", "mine"), `"passed":false`, "cannot select", `"command":`, `"range":{"start":{"line":6,`, `"reduced":`)
	s.receives("$/progress", `"mine"`, "Confirming")
	s.receives("$/progress", `"mine"`, `"report"`, "llc")
	if found := s.until(name, 1, 1)[0]; found.Code != "toolchain/failure" || found.Range.Start.Line != culpritLine || !strings.Contains(found.Message, "to repeat it") {
		t.Errorf("%+v", found)
	}
	s.lacks(s.ask("llegal/reduced", about(name), "424242"), "@bystander")
	s.answersNothing("llegal/reduced", with(about(name), "index", 1))
	s.ask("textDocument/codeAction", lsptest.At(name, culpritLine, 0), `"command":"llegal.showReduced","arguments":["untitled:shader",0]`, "Waive toolchain/failure")
	s.lacks(s.ask("textDocument/codeAction", lsptest.At(name, 2, 0)), "showReduced")

	s.Change(name, 2, lsptest.Replace(culpritLine, 19, 25, "7"))
	if found := s.diagnostics(name, 2); len(found) > 0 {
		t.Errorf("%+v", found)
	}
	s.answersNothing("llegal/reduced", about(name))
	s.lacks(s.ask("llegal/confirm", about(name), `"passed":true`, "Accepted by"), "range")
}

func TestAnotherToolchainForgetsARefusal(t *testing.T) {
	s := startWithSettings(t, `{"textDocument":{"diagnostic":{}},"workspace":{"diagnostics":{"refreshSupport":true}}}`, object{"tools": crashingTools(t), "optLevel": 0})
	s.Open(name, kernel)
	s.ask("llegal/confirm", about(name))
	s.receives("workspace/diagnostic/refresh")
	s.ask("textDocument/diagnostic", about(name), "toolchain/failure")
	s.ask("llegal/setTarget", with(about(name), "target", "spirv32"))
	s.ask("textDocument/diagnostic", about(name), `"items":[]`)
}

func TestRealLLCConfirmsARulesError(t *testing.T) {
	llvmtest.Need(t, "spirv-val")
	s := startWithSettings(t, modern, object{"tools": object{"llc": llvmtest.Need(t, "llc-22")}, "llvm": 22, "optLevel": 0})
	s.Open(name, kernel)
	s.ask("llegal/confirm", about(name), `"passed":true`)
	s.Change(name, 2, lsptest.Replace(culpritLine+1, 2, 35, "store volatile i256 1, ptr addrspace(1) %p"))
	before := len(s.diagnostics(name, 2))
	s.ask("llegal/confirm", about(name), `"passed":false`, `"range":{"start":{"line":7,`)
	messages, _ := json.Marshal(s.until(name, 2, before+1))
	s.holds(string(messages), "(confirmed by llc", "this confirms spirv/")
}

func TestWhyNothingIsConfirmed(t *testing.T) {
	s := start(t, modern)
	s.fails("llegal/confirm", about(name), requestFailed, "is not open")
	s.Open(name, "declare void @f()\n")
	s.fails("llegal/confirm", about(name), requestFailed, "neither DXIL nor SPIR-V")
	t.Setenv("PATH", t.TempDir())
	s.Open(name, kernel)
	s.fails("llegal/confirm", about(name), requestFailed, "llc is not on PATH", "llegal.tools")
}

func TestConfirmOnSave(t *testing.T) {
	tools := crashingTools(t)
	s := startWithSettings(t, modern, object{"tools": tools, "confirmOnSave": true, "optLevel": 0})
	s.Open("untitled:other", "declare void @f()\n")
	s.Notify("textDocument/didSave", about("untitled:other"))
	s.Open(name, kernel)
	s.Notify("textDocument/didSave", about(name))
	s.receives("window/workDoneProgress/create")
	s.holds(s.until(name, 1, 1)[0].Message, "cannot select")

	s.Notify("workspace/didChangeConfiguration", object{"settings": object{"confirmOnSave": true, "tools": with(tools, "llc", "/missing/llc")}})
	s.Change(name, 2, lsptest.Replace(0, 0, 0, ""))
	s.Notify("textDocument/didSave", about(name))
	s.receives("window/showMessage", "cannot confirm on save", "/missing/llc") // the first: a file with no target is passed over
}

func TestCommandsForOtherClients(t *testing.T) {
	s := connect(t)
	s.lacks(s.ask("initialize", object{"capabilities": object{}, "initializationOptions": object{"clientCommands": true}}, applyCommand), confirmCommand)

	s = connect(t)
	s.ask("initialize", object{
		"capabilities":          json.RawMessage(`{"window":{"showDocument":{"support":true}},"textDocument":{"codeAction":{` + literals + `}}}`),
		"initializationOptions": object{"tools": crashingTools(t), "optLevel": 0},
	}, confirmCommand, showReducedCommand)
	s.Open(name, kernel)
	s.fails("workspace/executeCommand", commandOn(name, showReducedCommand), requestFailed, "confirm the file first")
	s.fails("workspace/executeCommand", object{"command": confirmCommand}, invalidParams, "URI")
	s.ask("workspace/executeCommand", commandOn(name, confirmCommand))
	s.receives("window/showMessage", "cannot select")
	s.ask("workspace/executeCommand", s.actionTitled(name, culpritLine, "Show the reduced module").Command)
	var shown struct{ URI string }
	request, err := s.Await(func(m lsptest.Message) bool { return m.Method == "window/showDocument" })
	if err := errors.Join(err, json.Unmarshal(request.Params, &shown)); err != nil {
		t.Fatal(err)
	}
	path := pathOf(uri.URI(shown.URI))
	text, _ := os.ReadFile(path)
	s.holds(string(text), "424242")
	s.Notify("exit", nil)
	<-s.ended
	if _, err := os.Stat(path); err == nil || filepath.Ext(path) != ".ll" {
		t.Errorf("%s outlives the session, or is no .ll file", path)
	}
}
