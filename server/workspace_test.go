package server

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"go.lsp.dev/uri"

	"github.com/llegal/llegal/internal/testkit/lsptest"
)

func fileURI(parts ...string) string { return string(uri.File(filepath.Join(parts...))) }

func folder(path string) object { return object{"uri": fileURI(path), "name": filepath.Base(path)} }

// symbolsBecome searches until the answer holds wanted and not gone, since a search does not wait long for the index.
func (s *session) symbolsBecome(query, wanted, gone string) (answer string) {
	s.t.Helper()
	for range 60 {
		answer = s.ask("workspace/symbol", object{"query": query})
		if strings.Contains(answer, wanted) && !strings.Contains(answer, gone) {
			return answer
		}
	}
	s.t.Errorf("%s must hold %s and not %s", answer, wanted, gone)
	return answer
}

func (s *session) fileChanged(name string) {
	s.Notify("workspace/didChangeWatchedFiles", object{"changes": []any{object{"uri": name, "type": 2}}})
}

func TestSymbolsOfFilesThatAreNotOpen(t *testing.T) {
	first, second := t.TempDir(), t.TempDir()
	a, b := fileURI(first, "a b.ll"), fileURI(first, "b.ll")
	writeFile(t, filepath.Join(first, "a b.ll"), "\ndeclare %\"😀\" @blur_saved()\n")
	writeFile(t, filepath.Join(second, "c.ll"), "@blur_elsewhere = global i8 0\n")
	s := startWith(t, `{"workspace":{"didChangeWatchedFiles":{"dynamicRegistration":true}}}`, object{"workspaceFolders": []any{folder(first)}})
	s.receives("client/registerCapability", "**/*.ll", "**/llegal.toml")
	s.holds(s.symbolsBecome("blur", "@blur_saved", "@blur_elsewhere"), a, `"start":{"line":1,"character":14},"end":{"line":1,"character":25}`)

	s.Open(a, "declare void @blur_typed()\n")
	s.symbolsBecome("blur", "@blur_typed", "@blur_saved")
	s.Notify("textDocument/didClose", lsptest.At(a, 0, 0))
	s.symbolsBecome("blur", "@blur_saved", "@blur_typed")

	writeFile(t, filepath.Join(first, "b.ll"), "%blur_new = type {}\n")
	s.fileChanged(b)
	s.symbolsBecome("blur", "%blur_new", "@blur_typed")
	writeFile(t, filepath.Join(first, "llegal.toml"), "exclude = ['b.ll']\n")
	s.fileChanged(fileURI(first, "llegal.toml"))
	s.symbolsBecome("blur", "@blur_saved", "%blur_new")

	s.Notify("workspace/didChangeWorkspaceFolders", object{"event": object{"added": []any{folder(second)}, "removed": []any{folder(first)}}})
	s.symbolsBecome("blur", "@blur_elsewhere", "@blur_saved")
}

func TestUntitledBuffersUseTheWorkspacesProject(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "llegal.toml"), "target = 'spirv64'\n")
	s := startWith(t, modern, object{"rootUri": fileURI(dir), "workspaceFolders": nil})
	s.Open(name, "")
	s.ask("llegal/target", lsptest.At(name, 0, 0), `["spirv64"]`, `"source":"llegal.toml"`)
	writeFile(t, filepath.Join(dir, "llegal.toml"), "targte = 'spirv64'\n")
	s.ask("llegal/target", lsptest.At(name, 0, 0), `"kind":"project"`)
	s.Notify("workspace/didChangeWorkspaceFolders", object{"event": object{"added": []any{}, "removed": []any{folder(dir)}}})
	s.ask("llegal/target", lsptest.At(name, 0, 0), `"targets":[]`, `"problems":[]`)
}

// BenchmarkLargeWorkspace has 30,000 files of 20 functions. Run it with -benchtime 40x.
func BenchmarkLargeWorkspace(b *testing.B) {
	const files = 30000
	dir := b.TempDir()
	for i := range files {
		var text strings.Builder
		for f := range 20 {
			fmt.Fprintf(&text, "define i32 @test_%d_case%d(i32 %%a) {\n; CHECK-LABEL: case%d\n; CHECK: add\n  %%b = add i32 %%a, 1\n  ret i32 %%b\n}\n\n", i, f, f)
		}
		sub := filepath.Join(dir, fmt.Sprint(i/100))
		if err := os.MkdirAll(sub, 0o755); err != nil {
			b.Fatal(err)
		}
		writeFile(b, filepath.Join(sub, fmt.Sprint(i, ".ll")), text.String())
	}
	workspace := func() object { return object{"rootUri": fileURI(dir)} }
	indexed := func(b *testing.B) *session {
		s := startWith(b, modern, workspace())
		s.symbolsBecome("test_9999_case19", "@test_9999_case19", "nothing") // the last in order of path
		return s
	}
	b.Run("typing/no files", func(b *testing.B) { benchmarkTyping(b, start(b, modern)) })
	b.Run("typing/while indexing", func(b *testing.B) { benchmarkTyping(b, startWith(b, modern, workspace())) })
	b.Run("typing/indexed", func(b *testing.B) { benchmarkTyping(b, indexed(b)) })
	b.Run("search", func(b *testing.B) {
		started := time.Now()
		s := indexed(b)
		took := time.Since(started)
		for b.Loop() {
			s.ask("workspace/symbol", object{"query": "123_case7"}, "@test_123_case7")
		}
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		b.ReportMetric(float64(memory.HeapAlloc>>20), "MB-live")
		b.ReportMetric(took.Seconds(), "s-to-index")
	})
}

// benchmarkTyping gives the time from a keystroke to its diagnostics. It types so slowly that each keystroke finds the
// index at work, if there is any to do.
func benchmarkTyping(b *testing.B, s *session) {
	s.Open(name, shader)
	s.diagnostics(name, 1)
	var times []time.Duration
	for version := 2; b.Loop(); version++ {
		b.StopTimer()
		time.Sleep(320 * time.Millisecond)
		b.StartTimer()
		typed := time.Now()
		s.Change(name, version, lsptest.Replace(2, 18, 19, fmt.Sprint(2+version%8)))
		s.diagnostics(name, version)
		times = append(times, time.Since(typed))
	}
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)/2].Microseconds()), "µs-median")
	b.ReportMetric(float64(times[len(times)*95/100].Microseconds()), "µs-p95")
}
