package server

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/testkit/lsptest"
)

const prose = "# Notes\n\n  %x = load i32, ptr @main ; RUN: llc %s\n; llegal: nonsense\n\n```c\ndefine oops\n```\n"

func (s *session) answersNothing(method string, params any) {
	s.t.Helper()
	nothing := []string{"null", "[]", `{"data":[]}`, `{"isIncomplete":true,"items":[]}`}
	if answer := s.ask(method, params); !slices.Contains(nothing, answer) {
		s.t.Errorf("%s answers %s", method, answer)
	}
}

func (s *session) proseIsLeftAlone(page string) {
	s.t.Helper()
	for _, method := range []string{"hover", "definition", "references", "documentHighlight", "completion", "signatureHelp", "codeAction", "inlayHint", "semanticTokens/range"} {
		for _, column := range []int{3, 9, 23} {
			s.answersNothing("textDocument/"+method, lsptest.At(page, 2, column))
		}
	}
}

func TestMarkdownIsCheckedInItsFences(t *testing.T) {
	const firstLine = 10
	s := start(t, `{"textDocument":{"codeAction":{`+literals+`}}}`)
	s.OpenAs(name, "markdown", prose+"\n> ```llvm\n> "+strings.ReplaceAll(shader, "\n", "\n> ")+"```\n")
	found := s.diagnostics(name, 1)
	if len(found) != 1 || found[0].Code != "dxil/missing-gep" || found[0].Range.Start.Line != firstLine+3 || found[0].Range.Start.Character != 4 {
		t.Fatalf("%+v", found)
	}
	s.ask("textDocument/hover", lsptest.At(name, firstLine+4, 13), "%x = load")
	s.ask("textDocument/codeAction", lsptest.At(name, firstLine+3, 5), `"newText":">   %gep = getelementptr`, `"newText":">   ; llegal: ignore`, "Apply all safe fixes")
	s.proseIsLeftAlone(name)
	s.fails("llegal/confirm", about(name), requestFailed, "Markdown")
}

func TestCompletionGarblesNoFence(t *testing.T) {
	const line = "> define void @f(float %x) { call float @llvm.sqxx(float %x) ret void }"
	s := start(t, `{"textDocument":{"completion":{"completionItem":{"insertReplaceSupport":true}}}}`)
	s.OpenAs(name, "markdown", "> ```llvm\n"+line)
	word := strings.Index(line, "@llvm")
	span := func(start, end int) string {
		return fmt.Sprintf(`{"start":{"line":1,"character":%d},"end":{"line":1,"character":%d}}`, start, end)
	}
	s.ask("textDocument/completion", lsptest.At(name, 1, word+len("@llvm.sq")),
		`"insert":`+span(word, word+len("@llvm.sqxx")), `"additionalTextEdits":[{"range":`+span(len(line), len(line)))
	s.answersNothing("textDocument/completion", lsptest.At(name, 1, 0))
}

func TestMarkdownWithNoFenceGetsNoNoise(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "llegal.toml"), "[")
	page := fileURI(dir, "README.md")
	s := start(t, modern)
	s.configure(`{"llegal":{"target":"spriv64"}}`)
	s.Open(page, prose)
	if found := s.diagnostics(page, 1); len(found) > 0 {
		t.Errorf("%+v", found)
	}
	s.proseIsLeftAlone(page)
	for _, method := range []string{"documentSymbol", "foldingRange", "semanticTokens/full"} {
		s.answersNothing("textDocument/"+method, about(page))
	}
	s.ask("llegal/target", about(page), `"problems":[]`, "no LLVM IR here")
	s.Change(page, 2, lsptest.Replace(5, 3, 4, "llvm"))
	s.holds(s.diagnostics(page, 2)[0].Message, "llegal.toml is ignored")
}
