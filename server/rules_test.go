package server

import (
	"testing"

	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"github.com/llegal/llegal/internal/testkit/lsptest"
)

func TestRulePages(t *testing.T) {
	const page = "llegal-rule:/dxil/missing-gep"
	options := object{"rulePageUri": "llegal-rule:/", "trusted": false, "clientCommands": true, "target": ""}
	s := startWith(t, modern, object{"initializationOptions": options})
	s.Open(name, shader)
	s.receives("textDocument/publishDiagnostics", `"codeDescription":{"href":"`+page+`"}`)
	s.ask("textDocument/hover", lsptest.At(name, 3, 3), "[dxil/missing-gep](<"+page+">)")
	s.ask("codeAction/resolve", s.firstAction(), page)
	s.ask("llegal/rulePage", object{"rule": "dxil/missing-gep"}, "# dxil/missing-gep", "## Example")
	s.fails("llegal/rulePage", object{"rule": "dxil/nothing"}, requestFailed, "dxil/nothing")
	s.ask("llegal/target", lsptest.At(name, 0, 0), `"problems":[]`)

	s = start(t, modern)
	s.Open(name, shader)
	s.lacks(s.ask("textDocument/hover", lsptest.At(name, 3, 3), "**dxil/missing-gep**")+string(s.firstAction()), "](", "codeDescription")
}

func TestWhyNoTargetRuleRuns(t *testing.T) {
	s := start(t, modern)
	for text, note := range map[string]string{
		shader: `"note":""`, "declare void @f()\n": "nothing names a target", "  %x = load i32, ptr %p\n": "this fragment names no target",
		`target triple = "x86_64-linux"`: "x86_64-linux is neither DXIL nor SPIR-V", "DXBC": "not LLVM IR text",
	} {
		s.Open(name, text)
		s.ask("llegal/target", lsptest.At(name, 0, 0), note, `"override":{"target":"","llvm":"","optLevel":"","consumer":""}`)
	}
	s.Open(name, "  %x = load i32, ptr %p\n")
	s.ask("llegal/setTarget", with(with(lsptest.At(name, 0, 0), "target", "spirv64"), "optLevel", []int{0, 2}),
		`"note":""`, `"override":{"target":"spirv64","llvm":"","optLevel":"0,2","consumer":""}`)
}

func TestAHealthySessionLogsNothing(t *testing.T) {
	core, logged := observer.New(zap.InfoLevel)
	s := connectWithLog(t, zap.New(core))
	s.ask("initialize", object{"capabilities": object{}})
	s.Notify("initialized", object{})
	s.receives("window/logMessage", `"type":3`, "started")
	s.Notify("$/setTrace", object{"value": "off"})
	s.Open(name, shader)
	s.Notify("textDocument/didSave", lsptest.At(name, 0, 0))
	s.diagnostics(name, 1)
	s.ask("shutdown", nil)
	if logged.Len() > 0 {
		t.Errorf("%+v", logged.All())
	}
}
