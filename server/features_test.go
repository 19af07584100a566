package server

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.lsp.dev/uri"

	"github.com/llegal/llegal/internal/testkit/lsptest"
)

func TestPositionEncodings(t *testing.T) {
	for capabilities, end := range map[string]int{`{}`: 26, `{"general":{"positionEncodings":["utf-8","utf-16"]}}`: 28} {
		s := start(t, capabilities)
		s.Open(name, shader)
		if found := s.diagnostics(name, 1); len(found) != 1 || found[0].Code != "dxil/missing-gep" || found[0].Range.End.Character != end {
			t.Errorf("%s: %+v", capabilities, found)
		}
		s.Change(name, 2, lsptest.Replace(3, end, end, ", align 4"))
		s.ask("textDocument/hover", lsptest.At(name, 3, 3), `😀\", align 4`)
	}
}

func TestChangesApplyInOrder(t *testing.T) {
	s := start(t, modern)
	s.Open(name, shader)
	for version := 2; version < 2000; version++ {
		s.Change(name, version, lsptest.Replace(2, 18, 18+len(fmt.Sprint(version-1)), fmt.Sprint(version)))
	}
	// From the bottom up, then down again, then twice in one place.
	s.Change(name, 2000, lsptest.Replace(4, 11, 12, "y"), lsptest.Replace(3, 3, 4, "y"), lsptest.Replace(4, 12, 12, "z"), lsptest.Replace(3, 4, 4, "z"), lsptest.Replace(3, 5, 5, ""))
	s.ask("textDocument/hover", lsptest.At(name, 4, 11), "%yz = load")
	if found := s.diagnostics(name, 2000); len(found) != 1 || !strings.Contains(found[0].Message, "[1999 x i32]") {
		t.Errorf("%+v", found)
	}
}

func TestPlainClients(t *testing.T) {
	s := start(t, `{"textDocument":{"codeAction":{`+literals+`}}}`)
	s.Open(name, shader)
	s.holds(string(s.firstAction()), `"changes":{"untitled:shader"`, "getelementptr")
	if hover := s.ask("textDocument/hover", lsptest.At(name, 2, 3), "plaintext", "Points to [2 x i32]"); strings.Contains(hover, "`") {
		t.Errorf("Markdown in %s", hover)
	}
	s.ask("textDocument/documentSymbol", lsptest.At(name, 0, 0), `"location"`)

	s = start(t, `{"workspace":{"applyEdit":true}}`)
	s.Open(name, shader)
	s.ask("workspace/executeCommand", s.firstAction())
	s.receives("workspace/applyEdit", "getelementptr")
}

func TestPulledDiagnostics(t *testing.T) {
	s := start(t, `{"textDocument":{"diagnostic":{"relatedInformation":true}},"workspace":{"diagnostics":{"refreshSupport":true}}}`)
	s.Open(name, shader)
	s.ask("textDocument/diagnostic", lsptest.At(name, 0, 0), "dxil/missing-gep", "the array is defined here")
	s.Notify("workspace/didChangeConfiguration", object{"settings": object{"llegal": object{"rules": object{"dxil/*": "off"}}}})
	s.receives("workspace/diagnostic/refresh")
	s.ask("textDocument/diagnostic", lsptest.At(name, 0, 0), `"items":[]`)
}

func TestEachRequestIsWired(t *testing.T) {
	s := start(t, modern)
	s.Open(name, shader+"define void @caller() {\n  %p = getelementptr i8, ptr null, i32 1\n  call i32 @main()\n  ret void\n}\n")
	at := func(line, character int) object { return lsptest.At(name, line, character) }
	everything := with(at(0, 0), "range", object{"start": object{"line": 0, "character": 0}, "end": object{"line": 99, "character": 0}})
	s.ask("textDocument/definition", at(4, 11), `"start":{"line":3,"character":2}`)
	s.ask("textDocument/references", at(3, 3), `"line":4`)
	s.ask("textDocument/documentHighlight", at(3, 3), `"kind":3`, `"kind":2`)
	s.ask("textDocument/prepareRename", at(3, 3), `"placeholder":"x"`)
	s.fails("textDocument/rename", with(at(1, 13), "newName", "caller"), requestFailed)
	s.ask("textDocument/documentSymbol", at(0, 0), `"name":"@main"`, "selectionRange")
	s.ask("workspace/symbol", object{"query": "cal"}, "@caller")
	s.ask("textDocument/foldingRange", at(0, 0), `{"startLine":1,"endLine":4}`)
	s.ask("textDocument/selectionRange", with(at(0, 0), "positions", []any{at(3, 3)["position"]}), `"parent"`)
	s.ask("textDocument/semanticTokens/full", at(0, 0), `"data":[0,0,6,`)
	s.ask("textDocument/completion", at(4, 11), `"label":"%x"`)
	s.ask("textDocument/signatureHelp", at(8, 17), `"label":"i32 @main()"`)
	s.ask("textDocument/inlayHint", everything, "→ i8")
	s.ask("textDocument/codeAction", with(at(0, 0), "context", object{"diagnostics": []any{}, "only": []string{"source.fixAll"}}), `[{"title":"Apply all safe fixes","kind":"source.fixAll.llegal"`)
	s.ask("llegal/controlFlowGraph", at(3, 0), `"function":"@main"`, `"rows":[{"range":`, `"severity":"warning"`)
	s.ask("llegal/previewFixAll", at(0, 0), `"applied":1`)
	s.ask("llegal/setTarget", with(at(0, 0), "target", "spirv64"), `["spirv64"]`, "your pick")
	s.ask("llegal/setTarget", with(at(0, 0), "target", ""), "shadermodel6.3", "the target triple")
	var items []json.RawMessage
	if err := json.Unmarshal([]byte(s.ask("textDocument/prepareCallHierarchy", at(1, 13))), &items); err != nil {
		t.Fatal(err)
	}
	s.ask("callHierarchy/incomingCalls", object{"item": items[0]}, "@caller")
	s.ask("callHierarchy/outgoingCalls", object{"item": items[0]}, "[]")
	s.Notify("workspace/didChangeConfiguration", object{"settings": object{"inlayHints": object{"pointees": false}}})
	s.ask("textDocument/inlayHint", everything, "[]")
	s.Notify("workspace/didChangeConfiguration", object{"settings": object{"rules": object{"dxil/i9": "off"}}})
	s.receives("window/showMessage", "dxil/i8")
}

func TestFilesBesideTheDocument(t *testing.T) {
	dir := t.TempDir()
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	write("main.c", "")
	write("llegal.toml", "[rules]\n\"dxil/missing-gep\" = \"error\"\n")
	s, file := start(t, modern), string(uri.File(filepath.Join(dir, "a.ll")))
	s.Open(file, strings.Replace(shader, "i32 %x\n", "i32 %x, !dbg !0\n", 1)+
		"!0 = !DILocation(line: 7, scope: !1)\n!1 = distinct !DISubprogram(file: !2)\n!2 = !DIFile(filename: \"main.c\", directory: \"/elsewhere\")\n")
	if found := s.diagnostics(file, 1); found[0].Severity != 1 {
		t.Errorf("%+v", found)
	}
	s.ask("textDocument/definition", lsptest.At(file, 4, 16), "main.c", `"line":6`)
	write("llegal.toml", "targte = 'x'\n")
	s.Notify("workspace/didChangeWatchedFiles", object{"changes": []any{}})
	s.receives("window/showMessage", "llegal.toml:1", `nearest is \"target\"`)
}

func TestLargeDocument(t *testing.T) {
	s := start(t, modern)
	loads := strings.Repeat("  load i32, ptr %\"😀\"\n", largeDocument/20)
	s.Open(name, strings.Replace(shader, "  ret i32 %x\n", loads+"  ret i32 %x oops\n", 1))
	found := s.diagnostics(name, 1)
	if len(found) != maxDiagnostics+1 || !strings.Contains(found[0].Message, "worst of") || found[maxDiagnostics].Code != "syntax/malformed" {
		t.Errorf("%d diagnostics, from %+v to %+v", len(found), found[0], found[len(found)-1])
	}
	s.receives("$/progress", `"begin"`)
	s.receives("$/progress", `"end"`)
	s.Notify("textDocument/didClose", lsptest.At(name, 0, 0))
	if left := s.diagnostics(name, 0); len(left) > 0 {
		t.Errorf("%d diagnostics are left", len(left))
	}
}

func TestSettings(t *testing.T) {
	s := connect(t)
	s.ask("initialize", object{"capabilities": object{}, "initializationOptions": object{"target": "spirv64"}})
	s.Open(name, shader)
	change := func(settings string) {
		s.Notify("workspace/didChangeConfiguration", object{"settings": json.RawMessage(settings)})
	}
	for _, notOurs := range []string{`null`, `{}`, `[]`, `{"python":{"target":"3"}}`} {
		change(notOurs)
		s.ask("llegal/target", lsptest.At(name, 0, 0), `["spirv64"]`)
	}
	change(`{"llegal":{"target":"spriv32"}}`)
	s.receives("window/showMessage", "not a target triple")
	change(`{"llegal":{"spirvExtensions":"all"}}`)
	s.receives("window/showMessage", "llegal.spirvExtensions cannot be of type string")
	change(`{"llegal":{"target":"spirv32","rules":[],"inlayHints":[]}}`)
	s.ask("llegal/target", lsptest.At(name, 0, 0), `["spirv32"]`)
	change(`{"llegal":[]}`)
	s.ask("llegal/target", lsptest.At(name, 0, 0), "the target triple")
	s.fails("llegal/setTarget", with(lsptest.At(name, 0, 0), "target", "cs_6_6"), requestFailed)

	start(t, `{"workspace":{"configuration":true}}`).receives("workspace/configuration", `"llegal"`)
}

func TestCompletionReplacesTheWholeName(t *testing.T) {
	const wholeName = `{"start":{"line":1,"character":10},"end":{"line":1,"character":16}}`
	for capabilities, edit := range map[string]string{
		`{}`: `"textEdit":{"range":` + wholeName,
		`{"textDocument":{"completion":{"completionItem":{"insertReplaceSupport":true}}}}`: `"insert":{"start":{"line":1,"character":10},"end":{"line":1,"character":13}},"replace":` + wholeName,
	} {
		s := start(t, capabilities)
		s.Open(name, "define i32 @f(i32 %texel) {\n  ret i32 %texle\n}\n")
		s.ask("textDocument/completion", lsptest.At(name, 1, 13), edit, `"isIncomplete":true`)
	}
}

func TestWhyAFunctionHasNoFixes(t *testing.T) {
	const reason = "has a syntax error on line 5"
	broken := strings.Replace(shader, "  ret i32 %x\n", "  %y = add i32 %x,\n  ret i32 %x\n", 1)
	s := start(t, `{"textDocument":{"codeAction":{`+literals+`,"disabledSupport":true}}}`)
	s.Open(name, broken)
	s.lacks(s.ask("codeAction/resolve", s.firstAction(), `"disabled":{"reason":"@main `+reason), `"edit"`)

	s = start(t, modern)
	s.Open(name, broken)
	s.lacks(s.ask("textDocument/codeAction", lsptest.At(name, 3, 4), "Waive"), "Fix dxil", "disabled")
	s.ask("textDocument/hover", lsptest.At(name, 3, 4), reason)
}

func TestAnUnusedWaiverCannotBeWaived(t *testing.T) {
	s := start(t, modern)
	s.Open(name, strings.Replace(shader, "  ret", "  ; llegal: ignore dxil/missing-gep\n  ret", 1))
	s.lacks(s.ask("textDocument/codeAction", lsptest.At(name, 4, 20), "waiver/unused"), "Waive waiver/unused")
}

func TestParameterLabels(t *testing.T) {
	for capabilities, wanted := range map[string]string{
		`{}`: `{"label":"i8 %a"}`,
		`{"textDocument":{"signatureHelp":{"signatureInformation":{"parameterInformation":{"labelOffsetSupport":true}}}}}`: `{"label":[8,13]}`,
	} {
		s := start(t, capabilities)
		s.Open(name, "define void @f(i8 %a) {\n  call void @f(\n}\n")
		s.ask("textDocument/signatureHelp", lsptest.At(name, 1, 15), wanted)
	}
}
