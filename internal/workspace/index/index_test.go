package index

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/llegal/llegal/internal/ide"
)

func none(string) bool { return false }

func write(t testing.TB, folder, name, text string) string {
	t.Helper()
	path := filepath.Join(folder, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func running(t testing.TB, x *Index, folders ...string) *Index {
	x.SetFolders(folders)
	go x.Run(t.Context())
	return x
}

func expect(t *testing.T, x *Index, query string, wanted ...string) []Symbol {
	t.Helper()
	x.Settle(t.Context())
	found, err := x.Search(t.Context(), query, 4, none)
	var got []string
	for _, s := range found {
		got = append(got, filepath.Base(s.Path)+" "+s.Name)
	}
	if err != nil || !slices.Equal(got, wanted) {
		t.Errorf("%q finds %q, not %q: %v", query, got, wanted, err)
	}
	return found
}

func TestTheBestComeFirst(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "a.ll", "declare void @blur()\n@bLxUxR = global i8 0\n@other = global i8 0\n")
	write(t, dir, "b.ll", strings.Repeat("define void @blur() {\n", 2)+"%BlurOptions = type {}\n")
	for i := range 20 {
		write(t, dir, fmt.Sprintf("more/%d.ll", i), "@b.l.u.r.longer = global i8 0\n")
	}
	expect(t, running(t, New(none), dir), "@Blur", "b.ll @blur", "a.ll @blur", "b.ll %BlurOptions", "a.ll @bLxUxR")
}

func TestColumns(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "a.ll", "\r\ndeclare %\"😀\" @\"é\"()\r\n")
	found := expect(t, running(t, New(none), dir), "É", `a.ll @"é"`)[0]
	if found.Line != 1 || found.Bytes != (ide.Range{Start: 16, End: 21}) || found.UTF16 != (ide.Range{Start: 14, End: 18}) {
		t.Errorf("%+v", found)
	}
}

func TestWhatIsLeftOut(t *testing.T) {
	dir, text := filepath.Join(t.TempDir(), ".workspace"), "declare void @f()\n"
	x := running(t, New(func(path string) bool { return filepath.Base(path) == "excluded.ll" }), dir, filepath.Join(dir, "inner"))
	paths := []string{write(t, dir, "lexer.ll", "%%\n"+text)}
	for _, name := range []string{"inner/kept.LL", ".git/a.ll", "x/node_modules/a.ll", "a.txt", "excluded.ll", "../outside.ll", "folder.ll/a.txt"} {
		paths = append(paths, write(t, dir, name, text))
	}
	x.Rescan()
	expect(t, x, "f", "kept.LL @f")
	for _, path := range paths {
		x.Changed(path)
	}
	expect(t, x, "f", "kept.LL @f")
}

func TestChangesThatNobodyReports(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		write(t, dir, "old/a.ll", "declare void @f()\n")
		x := running(t, New(none), dir)
		expect(t, x, "f", "a.ll @f")
		if err := os.Rename(filepath.Join(dir, "old"), filepath.Join(dir, "new")); err != nil {
			t.Fatal(err)
		}
		expect(t, x, "f")
		expect(t, x, "f", "a.ll @f")
		write(t, dir, "b.ll", "declare void @g()\n")
		expect(t, x, "g")
		time.Sleep(2 * staleAfter)
		expect(t, x, "g", "b.ll @g")
	})
}

func TestNothingIsReadWhileTheUserTypes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir, x := t.TempDir(), New(none)
		write(t, dir, "a.ll", "declare void @f()\n")
		x.Yield()
		running(t, x, dir)
		for range 10 {
			time.Sleep(quietTime / 2)
			x.Yield()
		}
		if len(x.snapshot()) > 0 {
			t.Error("a file was read between two keystrokes")
		}
		expect(t, x, "f", "a.ll @f")
	})
}

func TestMemoryIsBounded(t *testing.T) {
	dir, x := t.TempDir(), New(none)
	first := write(t, dir, "a.ll", "declare void @f()\n")
	write(t, dir, "b.ll", "declare void @f()\n")
	x.budget = x.read(first, nil).cost()
	expect(t, running(t, x, dir), "f", "a.ll @f")
	if !x.Full() {
		t.Error("a file is left out in silence")
	}
	if err := os.Remove(first); err != nil {
		t.Fatal(err)
	}
	x.Rescan()
	expect(t, x, "f", "b.ll @f")
	if x.Full() {
		t.Error("there is room for every file")
	}
}
