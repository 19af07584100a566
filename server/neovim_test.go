package server_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/testkit/llvmtest"
)

// TestNeovim runs the set-up of docs/editors.md, word for word, through a diagnostic, a hover, a fix and a refusal.
func TestNeovim(t *testing.T) {
	llvmtest.Need(t, "nvim")
	llvmtest.Need(t, "sh")
	dir := t.TempDir()
	if _, err := llvmtest.Run(t, "", "go", "build", "-o", dir, "../cmd/llegal"); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir+string(os.PathListSeparator)+os.Getenv("PATH"))
	t.Setenv("XDG_STATE_HOME", dir)
	read := func(path string) string {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return string(content)
	}
	write := func(name, content string) string {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, []byte(content), 0o755); err != nil {
			t.Fatal(err)
		}
		return path
	}
	var setup strings.Builder
	for _, block := range regexp.MustCompile("(?s)```lua\n(.*?)```").FindAllStringSubmatch(read("../docs/editors.md"), -1) {
		setup.WriteString(block[1])
	}
	script := write("test.lua", setup.String()+read("testdata/neovim.lua"))
	llc := write("llc", "#!/bin/sh\nif grep -q 424242; then echo 'LLVM ERROR: cannot select' >&2; exit 1; fi\n")
	kernel := write("kernel.ll", "target triple = \"spirv64\"\ndefine i32 @f() {\n  ret i32 424242\n}\n")
	_, withoutComment, _ := strings.Cut(read("../examples/blur.dxil.ll"), "\n")
	shader := write("blur.ll", "\n"+withoutComment) // Neovim itself takes a file that starts with a blank line for Lex
	if _, err := llvmtest.Run(t, "", "nvim", "--clean", "--headless", "-l", script, shader, llc, kernel); err != nil {
		t.Fatal(err)
	}
	if fixed := read(shader); !strings.Contains(fixed, "%first = load float, ptr %taps.gep,") {
		t.Errorf("the saved file is\n%s", fixed)
	}
}
