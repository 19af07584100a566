package toolchain_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/internal/toolchain"
)

// onPath leaves only mocks on PATH, from names and scripts.
func onPath(t *testing.T, mocks ...string) (folder string) {
	folder = t.TempDir()
	for i := 0; i < len(mocks); i += 2 {
		llvmtest.Mock(t, folder, mocks[i], mocks[i+1])
	}
	t.Setenv("PATH", folder)
	return folder
}

func TestFind(t *testing.T) {
	folder := onPath(t, "llc", "echo LLVM version 21.1.0", "llc-19", "", "llc-22", "", "llvm-as-14", "", "llvm-as-19", "", "dxv-22", "")
	for _, c := range []struct {
		tools    toolchain.Tools
		name     string
		releases []int
		wanted   string
	}{
		{nil, "llc", nil, "llc"},
		{nil, "llc", []int{23, 22}, "llc-22"},
		{nil, "llc", []int{23}, "llc"},
		{nil, "llvm-as", nil, "llvm-as-19"},
		{toolchain.Tools{"llc": "llc-19"}, "llc", []int{22}, "llc-19"},
	} {
		path, err := c.tools.Find(c.name, c.releases...)
		if path != filepath.Join(folder, c.wanted) {
			t.Errorf("%+v: got %s, %v", c, path, err)
		}
	}
	each, _ := toolchain.Tools{}.FindEach(t.Context(), "llc", []int{21, 22, 23})
	if !slices.Equal(each, []string{folder + "/llc", folder + "/llc-22"}) {
		t.Errorf("for 21 to 23, got %v", each)
	}
	each, _ = toolchain.Tools{}.FindEach(t.Context(), "llc", []int{23})
	if !slices.Equal(each, []string{folder + "/llc-22"}) {
		t.Errorf("for 23, got %v", each)
	}
	for wanted, tools := range map[string]toolchain.Tools{"dxv is not on PATH": nil, "dxv cannot be run from /no/dxv: no such file": {"dxv": "/no/dxv"}} {
		_, err := tools.Find("dxv")
		if _, ok := errors.AsType[*toolchain.MissingError](err); !ok || !strings.Contains(err.Error(), wanted) {
			t.Errorf("got %v, not %s", err, wanted)
		}
	}
}

func TestTheCurrentFolderIsNotSearched(t *testing.T) {
	t.Chdir(onPath(t, "llc", ""))
	for _, list := range []string{".", ":/nowhere", "/nowhere"} {
		t.Setenv("PATH", list)
		path, err := toolchain.Tools{}.Find("llc")
		if err == nil {
			t.Errorf("with PATH=%s, found %s", list, path)
		}
	}
	path, err := toolchain.Tools{"llc": "./llc"}.Find("llc")
	if !filepath.IsAbs(path) {
		t.Errorf("a path that the user gave became %q, %v", path, err)
	}
}

func TestRun(t *testing.T) {
	c := toolchain.Command{Path: llvmtest.Mock(t, t.TempDir(), "tool", `cat; echo "$1" >&2; exit 3`), Args: []string{"it's $HOME"}, Stdin: []byte("in")}
	out, err := toolchain.Run(t.Context(), c)
	if err != nil || string(out.Stdout) != "in" || string(out.Stderr) != "it's $HOME\n" || out.Status != 3 {
		t.Errorf("got %+v, %v", out, err)
	}
	if !strings.HasSuffix(c.String(), `/tool 'it'\''s $HOME'`) {
		t.Errorf("spelt as %s", c)
	}
}

func TestLimits(t *testing.T) {
	for script, c := range map[string]struct {
		limits toolchain.Limits
		wanted string
	}{
		"sleep 600": {toolchain.Limits{Time: 50 * time.Millisecond}, "tool ran for more than 50ms"},
		"yes":       {toolchain.Limits{Output: 1 << 20}, "tool wrote more than 1 MB"},
		// tail holds its one line in memory, and is a child of the program.
		"(head -c 40000000 /dev/zero; sleep 600) | tail -n 1": {toolchain.Limits{Memory: 20 << 20}, "tool took more than 20 MB"},
	} {
		_, err := toolchain.Run(t.Context(), toolchain.Command{Path: llvmtest.Mock(t, t.TempDir(), "tool", script), Limits: c.limits})
		if _, ok := errors.AsType[*toolchain.LimitError](err); !ok || !strings.Contains(err.Error(), c.wanted) {
			t.Errorf("%s: got %v", script, err)
		}
	}
}

func TestCancelEndsTheChildren(t *testing.T) {
	folder := t.TempDir()
	pipe := filepath.Join(folder, "pipe")
	path := llvmtest.Mock(t, folder, "tool", "sleep 600 >pipe & wait")
	_, err := llvmtest.Run(t, "", "mkfifo", pipe)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	ended := make(chan error, 1)
	go func() {
		_, err := toolchain.Run(ctx, toolchain.Command{Path: path, Dir: folder})
		ended <- err
	}()
	reader, err := os.Open(pipe) // returns once the child runs
	if err != nil {
		t.Fatal(err)
	}
	cancel()
	if err := <-ended; !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	_, _ = reader.Read(make([]byte, 1)) // returns once the child is gone, and else the test times out
	_ = reader.Close()
}

func TestDisassemble(t *testing.T) {
	onPath(t, "llvm-dis", `[ "$1" = --version ] && echo LLVM version 14.0.6`, "llvm-dis-22", `grep -aq good && echo text || { echo "error: Invalid record" >&2; exit 1; }`,
		"dxc", `[ "$1" = -dumpbin ] && cat "$2"`)
	for content, wanted := range map[string]string{
		"BC\xc0\xdegood": "text\n llvm-dis-22", "\xde\xc0\x17\x0bgood": "text\n llvm-dis-22", "DXBCparts": "DXBCparts dxc",
		"BC\xc0\xde": "it is LLVM bitcode, which llvm-dis-22 refuses: error: Invalid record", "BC": "it is neither LLVM bitcode nor a DXIL container",
	} {
		text, tool, err := toolchain.Tools{}.Disassemble(t.Context(), content)
		got := text + " " + tool
		if err != nil {
			got = err.Error()
		}
		if got != wanted {
			t.Errorf("%q gave %q, not %q", content, got, wanted)
		}
	}
}
