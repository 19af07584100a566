package server_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/testkit/llvmtest"
)

// TestNeovim runs the set-up of docs/editors.md, word for word, through a diagnostic, a hover and a fix.
func TestNeovim(t *testing.T) {
	llvmtest.Need(t, "nvim")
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
	setup := regexp.MustCompile("(?s)```lua\n(.*?)```").FindStringSubmatch(read("../docs/editors.md"))[1]
	script, shader := filepath.Join(dir, "test.lua"), filepath.Join(dir, "blur.ll")
	_, withoutComment, _ := strings.Cut(read("../examples/blur.dxil.ll"), "\n")
	// Neovim itself takes a file that starts with a blank line for Lex.
	if os.WriteFile(script, []byte(setup+read("testdata/neovim.lua")), 0o644) != nil || os.WriteFile(shader, []byte("\n"+withoutComment), 0o644) != nil {
		t.Fatal("cannot write the test's files")
	}
	if _, err := llvmtest.Run(t, "", "nvim", "--clean", "--headless", "-l", script, shader); err != nil {
		t.Fatal(err)
	}
	if fixed := read(shader); !strings.Contains(fixed, "%first = load float, ptr %taps.gep,") {
		t.Errorf("the saved file is\n%s", fixed)
	}
}
