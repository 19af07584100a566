package server

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/testkit/lsptest"
)

func TestFindingsLeadToTheirSource(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "main.hlsl"), "")
	file := fileURI(dir, "a.ll")
	s := start(t, `{"textDocument":{"diagnostic":{"relatedInformation":true}}}`)
	s.Open(file, strings.Replace(shader, "ptr %\"😀\"\n", "ptr %\"😀\", !dbg !0\n", 1)+`!0 = !DILocation(line: 7, column: 3, scope: !1, inlinedAt: !3)
!1 = distinct !DISubprogram(name: "fetch\1B", file: !2)
!2 = !DIFile(filename: "missing.hlsli", directory: "/elsewhere")
!3 = !DILocation(line: 20, scope: !4)
!4 = distinct !DISubprogram(name: "main", file: !5)
!5 = !DIFile(filename: "main.hlsl", directory: "/elsewhere")
`)
	s.ask("textDocument/diagnostic", lsptest.At(file, 0, 0),
		`{"location":{"uri":"`+file+`","range":{"start":{"line":3,`, `"compiled from missing.hlsli:7:3, in fetch\\1B"`,
		`{"location":{"uri":"`+fileURI(dir, "main.hlsl")+`","range":{"start":{"line":19,"character":0},`, `"inlined at main.hlsl:20, in main"`)
}

func TestCommentsAreLeftToAGrammar(t *testing.T) {
	for capabilities, data := range map[string]string{
		`{}`: `"data":[0,0,6,9,0]`, `{"textDocument":{"semanticTokens":{"augmentsSyntaxTokens":true}}}`: `"data":[]`,
	} {
		s := start(t, capabilities)
		s.Open(name, "; note\n")
		s.ask("textDocument/semanticTokens/full", lsptest.At(name, 0, 0), data)
	}
}
