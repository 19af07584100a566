package server

import (
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"go.lsp.dev/uri"

	"github.com/llegal/llegal/internal/testkit/lsptest"
)

func TestAnswersUseTheClientsURI(t *testing.T) {
	s := connect(t)
	const share = "file:////localhost/share"
	capabilities := strings.Replace(modern, `"hover"`, `"publishDiagnostics":{"relatedInformation":true},"hover"`, 1)
	s.ask("initialize", object{"capabilities": json.RawMessage(capabilities), "rootUri": share, "workspaceFolders": []object{{"uri": share, "name": "x"}}})
	for _, own := range []string{share + "/a.ll", "file:///%e9.ll", "file:///%25e9.ll", "file:///C:/a+b@c.ll", "file:/é 100%.ll", "my scheme:x"} {
		s.Open(own, shader)
		s.diagnostics(own, 1)
		quoted := `"uri":"` + own + `"`
		s.ask("textDocument/definition", lsptest.At(own, 4, 11), quoted)
		var actions []json.RawMessage
		if err := s.Call("textDocument/codeAction", lsptest.At(own, 3, 4), &actions); err != nil || len(actions) == 0 {
			t.Fatalf("%s has no action: %v", own, err)
		}
		if resolved := s.ask("codeAction/resolve", actions[0]); strings.Count(resolved, quoted) != 2 {
			t.Errorf("the edit and the related location should name %s: %s", own, resolved)
		}
	}
	s.ask("textDocument/definition", lsptest.At("file:///c%3A/a%2Bb%40c.ll", 4, 11), "file:///C:/a+b@c.ll")
	s.ask("textDocument/definition", lsptest.At("file:///%E9.ll", 4, 11), "file:///%e9.ll")
}

func TestAFolderNameNeedNotBeUTF8(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("other systems refuse such a name")
	}
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "\xe9"), 0o755); err != nil {
		t.Fatal(err)
	}
	writeFile(t, filepath.Join(dir, "\xe9", "llegal.toml"), "llvm = 1")
	s, folder := start(t, modern), string(uri.File(dir))+"/%e9/"
	s.Open(folder+"a.ll", shader)
	s.ask("llegal/target", lsptest.At(folder+"a.ll", 0, 0), folder+"llegal.toml")
}
