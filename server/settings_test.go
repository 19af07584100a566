package server

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.lsp.dev/uri"

	"github.com/llegal/llegal/internal/testkit/lsptest"
)

func writeFile(t testing.TB, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func (s *session) configure(settings string) {
	s.Notify("workspace/didChangeConfiguration", object{"settings": json.RawMessage(settings)})
}

// until skips the publications that do not hold count diagnostics.
func (s *session) until(uri string, version, count int) []lsptest.Diagnostic {
	for {
		if found := s.diagnostics(uri, version); len(found) == count {
			return found
		}
	}
}

func TestABrokenProjectFileStaysInSight(t *testing.T) {
	dir := t.TempDir()
	folder := string(uri.File(dir))
	project, a, b := folder+"/llegal.toml", folder+"/a.ll", folder+"/b.ll"
	writeFile(t, filepath.Join(dir, "llegal.toml"), "\ntargte = 'spirv64'\n")
	s := start(t, modern)
	s.Open(a, "")
	s.Open(b, "")
	if found := s.until(project, 0, 1)[0]; found.Range.Start.Line != 1 || found.Severity != 1 || !strings.Contains(found.Message, `nearest is "target"`) {
		t.Errorf("%+v", found)
	}
	s.holds(s.until(b, 1, 1)[0].Message, "llegal.toml is ignored")
	s.ask("llegal/target", lsptest.At(a, 0, 0), `"kind":"project"`, project, `"line":1`)

	writeFile(t, filepath.Join(dir, "llegal.toml"), "target = 'spirv64'\n")
	s.ask("llegal/target", lsptest.At(a, 0, 0), `"problems":[]`, "spirv64")
	s.until(project, 0, 0)
	s.until(b, 1, 0)

	writeFile(t, filepath.Join(dir, "llegal.toml"), "[")
	s.Notify("workspace/didChangeWatchedFiles", object{"changes": []any{}})
	s.until(project, 0, 1)
	s.Notify("textDocument/didClose", lsptest.At(a, 0, 0))
	s.Notify("textDocument/didClose", lsptest.At(b, 0, 0))
	s.until(project, 0, 0)
}

func TestABrokenSettingStaysInSight(t *testing.T) {
	s := start(t, modern)
	s.Open(name, "")
	s.until(name, 1, 0)
	for settings, cause := range map[string]string{
		`{"llegal":{"target":"spriv64"}}`: "not a target triple", `{"llegal":{"llvm":3}}`: "not an LLVM release", `{"llegal":{"opt-level":2}}`: "did you mean llegal.optLevel",
	} {
		s.configure(settings)
		s.holds(s.until(name, 1, 1)[0].Message, cause)
		s.ask("llegal/target", lsptest.At(name, 0, 0), `"kind":"settings"`, cause)
		s.configure(`{"llegal":{"server":{"path":""},"trace":{},"rules":{"acme/x":"off"}}}`)
		s.until(name, 1, 0)
		s.ask("llegal/target", lsptest.At(name, 0, 0), `"problems":[]`)
	}
}

func TestToolchain(t *testing.T) {
	s := start(t, modern)
	s.Open(name, "; llegal: opt-level 1\ntarget triple = \"spirv64\"\n")
	at := func() object { return lsptest.At(name, 0, 0) }
	s.ask("llegal/target", at(), `{"description":"llc 22 or 23 at -O1","llvm":[22,23],"optLevel":[1],"consumer":["llc"]}`)
	s.configure(`{"llvm":23,"optLevel":"0,3","consumer":""}`)
	s.ask("llegal/target", at(), "llc 23 at -O0 or -O3")
	s.ask("llegal/setTarget", with(at(), "optLevel", []int{2}), "llc 23 at -O2", `"source":"the target triple"`)
	s.fails("llegal/setTarget", with(at(), "consumer", "clang"), requestFailed)
	s.ask("llegal/target", at(), "llc 23 at -O2")
	s.ask("llegal/setTarget", with(with(at(), "consumer", "llvm-spirv"), "llvm", "19"), "llvm-spirv 19")
	s.ask("llegal/setTarget", with(at(), "target", ""), "llc 23 at -O0 or -O3")
}
