package cases

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A recorder keeps the failures of a case, in place of failing.
type recorder struct {
	testing.TB
	failures string
}

func (r *recorder) Error(args ...any)                 { r.failures += fmt.Sprintln(args...) }
func (r *recorder) Errorf(format string, args ...any) { r.Error(fmt.Sprintf(format, args...)) }
func (r *recorder) Failed() bool                      { return r.failures != "" }

func TestWhatFailsACase(t *testing.T) {
	if *update {
		t.Skip("skipped because -update would mend the golden files that must be wrong")
	}
	const sound = "; rules: dxil/missing-gep\n; fix: clean\ntarget triple = \"dxil-pc-shadermodel6.3-library\"\n" +
		"define i32 @f() {\n  %a = alloca [2 x i32]\n  %x = load i32, ptr %a ; want warning dxil/missing-gep \"%a\"\n  ret i32 %x\n}\n"
	for _, c := range []struct{ old, new, failure string }{
		{"", "", ""},
		{`"%a"`, "`\\[2 x i32\\]`", ""},
		{"warning", "error", "wanted, but not found: line 6: error"},
		{`"%a"`, `"%b"`, "found, but not wanted: line 6: warning"},
		{`"%a"`, `"%a", warning dxil/missing-gep`, "wanted, but not found"},
		{"warning ", "", "a marker is written"},
		{`"%a"`, `"("`, "missing closing )"},
		{`"%a"`, `"\["`, "not a Go string"},
		{"rules: dxil/missing-gep", "rules: dxil/absent", "there is no rule"},
		{"; rules", "; about", "names no rule"},
		{"clean", "none", "a safe fix rewrote it"},
		{"clean", "unsafe", "left no finding"},
		{"clean", "claen", "takes clean"},
		{"; fix: clean", ";", "nothing is compared"},
		{"@f", "@g", "is stale"},
	} {
		dir, r := t.TempDir(), &recorder{TB: t}
		model, _ := parse("", sound)
		for name, text := range map[string]string{"a.ll": strings.Replace(sound, c.old, c.new, 1), "a.golden": Runner{}.Fix(t, model.Text, false)} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		Runner{}.runCase(r, Load(r, dir)[0])
		if !strings.Contains(r.failures, c.failure) || r.Failed() != (c.failure != "") {
			t.Errorf("with %s for %s the failures are %q, wanted %q", c.new, c.old, r.failures, c.failure)
		}
	}
}

func FuzzMarker(f *testing.F) {
	f.Add("  ret void ; want error a/b \"x\\\"\", hint c/d `y`\r\n")
	f.Fuzz(func(t *testing.T, source string) {
		c, _ := parse("", source)
		if strings.Count(c.Text, "\n") != strings.Count(source, "\n") || len(c.Text) > len(source) {
			t.Errorf("without its markers it is %q", c.Text)
		}
	})
}
