//go:build unix

package server

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/llegal/llegal/internal/testkit/lsptest"
)

func startWithHangingLLC(t *testing.T, settings object) (*session, hangingTool) {
	llc := hanging(t, "llc")
	s := startWithSettings(t, modern, with(settings, "tools", object{"llc": llc.path, "spirv-val": llc.path}))
	s.Open(name, kernel)
	return s, llc
}

func TestAJobLeavesNoProcessBehind(t *testing.T) {
	for how, end := range map[string]func(s *session, request int){
		"edit": func(s *session, request int) {
			s.Change(name, 2, lsptest.Replace(0, 0, 0, " "))
			s.endsWith(request, contentModified)
		},
		"close": func(s *session, request int) {
			s.Notify("textDocument/didClose", about(name))
			s.endsWith(request, contentModified)
		},
		"cancel": func(s *session, request int) {
			s.Notify("$/cancelRequest", object{"id": request})
			s.endsWith(request, cancelled)
		},
		"another request": func(s *session, request int) {
			second := s.Start("llegal/confirm", about(name))
			s.endsWith(request, cancelled)
			s.Notify("$/cancelRequest", object{"id": second})
			s.endsWith(second, cancelled)
		},
		"shutdown": func(s *session, request int) {
			s.ask("shutdown", nil)
			s.endsWith(request, cancelled)
		},
		"end of input": func(s *session, _ int) {
			_ = s.input.Close()
			<-s.ended
		},
	} {
		t.Run(how, func(t *testing.T) {
			s, llc := startWithHangingLLC(t, object{})
			request := s.Start("llegal/confirm", about(name))
			gone := llc.started()
			s.ask("textDocument/hover", lsptest.At(name, culpritLine, 3), "%c = xor")
			end(s, request)
			gone()
		})
	}
}

func TestAnEditElsewhereLeavesAJobAlone(t *testing.T) {
	s, llc := startWithHangingLLC(t, object{"confirmOnSave": true})
	request := s.Start("llegal/confirm", about(name))
	gone := llc.started()
	s.Open("untitled:other", shader)
	s.Change("untitled:other", 2, lsptest.Replace(0, 0, 0, " "))
	s.diagnostics("untitled:other", 2)
	s.Notify("textDocument/didSave", about(name))
	s.Change(name, 2, lsptest.Replace(0, 0, 0, " "))
	s.endsWith(request, contentModified)
	gone()
}

func TestAJobOnSaveCanBeCancelled(t *testing.T) {
	s, llc := startWithHangingLLC(t, object{"confirmOnSave": true})
	s.Notify("textDocument/didSave", about(name))
	gone := llc.started()
	begun, err := s.Await(func(m lsptest.Message) bool { return m.Method == "$/progress" })
	var params struct{ Token string }
	if err != nil || json.Unmarshal(begun.Params, &params) != nil {
		t.Fatal(err)
	}
	s.holds(string(begun.Params), `"cancellable":true`)
	s.Notify("window/workDoneProgress/cancel", object{"token": params.Token})
	gone()
}

// telltales are tools that only leave a mark. ran is asked once the session is over.
func telltales(t *testing.T) (tools object, ran func() bool) {
	mark := filepath.Join(t.TempDir(), "ran")
	path := mockTool(t, "tool", ": >'"+mark+"'")
	return object{"llc": path, "spirv-val": path, "dxc": path, "lit": path}, func() bool {
		_, err := os.Stat(mark)
		return err == nil
	}
}

func TestAnUntrustedWorkspaceRunsNothing(t *testing.T) {
	for _, trusted := range []any{false, "yes", true} {
		tools, ran := telltales(t)
		settings := object{"tools": tools, "confirmOnSave": true, "trusted": true}
		s := startWith(t, modern, object{"initializationOptions": object{"llegal": settings, "trusted": trusted}})
		s.Notify("workspace/didChangeConfiguration", object{"settings": object{"llegal": settings, "trusted": true}})
		file := savedAs(t, "a.ll", kernel)
		s.Open(file, kernel)
		s.Notify("textDocument/didSave", about(file))
		for _, request := range []struct {
			method string
			params object
		}{
			{"llegal/confirm", about(file)}, {"llegal/disassemble", object{"uri": savedAs(t, "a.dxil", "DXBC")}},
			{"llegal/runTest", about(file)}, {"llegal/updateChecks", about(file)},
			{"workspace/executeCommand", commandOn(file, confirmCommand)}, {"workspace/executeCommand", commandOn(file, runTestCommand)},
		} {
			if trusted == true {
				_ = s.Call(request.method, request.params, nil) // only whether a tool runs is of interest
			} else {
				s.fails(request.method, request.params, requestFailed, "not trusted")
			}
		}
		s.ask("shutdown", nil)
		if ran() != (trusted == true) {
			t.Errorf("with trusted: %v, a tool ran: %v", trusted, ran())
		}
	}
}

func TestOpeningAndSavingRunNothing(t *testing.T) {
	tools, ran := telltales(t)
	s := startWithSettings(t, modern, object{"tools": with(tools, "dxc", mockTool(t, "dxc", "sleep 0.2"))})
	text := "; RUN: " + tools["llc"].(string) + " %s\n" + kernel
	file := savedAs(t, "a.ll", text)
	s.Open(file, text)
	s.Notify("textDocument/didSave", about(file))
	s.diagnostics(file, 1)
	s.ask("llegal/disassemble", object{"uri": savedAs(t, "a.dxil", "DXBC")}) // which an earlier job would outrun
	if ran() {
		t.Error("a tool ran")
	}
}
