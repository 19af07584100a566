package passes_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/passes"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/ir"
)

// logOf runs a tool for all that it prints.
func logOf(t *testing.T, input, tool, flags string) string {
	t.Helper()
	log, err := llvmtest.Run(t, input, "sh", "-c", llvmtest.Need(t, tool)+" "+flags+" 2>&1")
	if err != nil {
		t.Fatalf("%s %s: %v", tool, flags, err)
	}
	return log
}

// InstCombine makes an fneg in @made, and @kept has one from the start.
const negations = triple + `define float @made(float %x) {
  %a = alloca float
  store float %x, ptr %a
  %v = load float, ptr %a
  %r = fsub float -0.0, %v
  br label %done
done:
  ret float %r
}
define float @kept(float %x) {
  %a = alloca float
  store float %x, ptr %a
  %v = load float, ptr %a
  %r = fneg float %v
  ret float %r
}
`

func TestEveryWayOfPrintingBlamesTheSamePass(t *testing.T) {
	const pipeline = "'-passes=globalopt,function(mem2reg,instcombine,simplifycfg),globaldce' -disable-output "
	for _, flags := range []string{
		"-print-after-all", "-print-before-all", "-print-before-all -print-after-all -print-pass-numbers", "-print-after-all -print-module-scope",
		"-print-before-all -print-module-scope -debug-pass-manager=verbose", "-print-changed -print-before-changed", "-print-changed=diff",
		"-print-changed=cdiff -debug-pass-manager",
	} {
		doc := open(logOf(t, negations, "opt-22", pipeline+flags))
		if got := origins(doc); len(got) != 2 || !slices.Contains([]string{"in the input", "already in the first dump"}, got[0]) || got[1] != "first appears after InstCombinePass" {
			t.Errorf("%s: %q", flags, got)
		}
		if got := story(doc); !strings.Contains(got, "PromotePass; InstCombinePass+; SimplifyCFGPass |") {
			t.Errorf("%s: %s", flags, got)
		}
	}
}

const program = `static int twice(int x) { return x * 2; }
int ext(int);
int sum(int n) {
  int unused /* an open comment in the quoted line
  */, s = 0;
  for (int i = 0; i < n; i++) for (int j = 0; j < 2; j++) s += twice(ext(i));
  return s;
}
`

func TestRealLogsHaveNoError(t *testing.T) {
	const compile = "-xc -O1 -Wall -c -o /dev/null - "
	const passes = "'-passes=function(mem2reg,instcombine),cgscc(inline)' "
	for _, c := range []struct{ input, tool, flags string }{
		{program, "clang-22", compile + "-mllvm -print-after-all '-Rpass=.*' '-Rpass-missed=.*' -v"},
		{program, "clang-19", compile + "-mllvm -print-changed=quiet '-Rpass=.*' -fcolor-diagnostics"},
		{program, "clang-23", compile + "-g -mllvm -print-changed -Xclang -fdebug-pass-manager -ftime-report"},
		{negations, "opt-22", passes + "-print-after-all -filter-print-funcs=made -opt-bisect-limit=3 -disable-output"},
		{negations, "opt-22", passes + "-print-after-all -S"},
		{negations, "opt-22", passes + "-print-changed=diff-quiet -disable-output"},
		{strings.TrimPrefix(negations, triple), "llc-22", "-mtriple=x86_64 -print-changed=diff -print-isel-input -debug-pass=Structure"},
	} {
		t.Run(c.tool, func(t *testing.T) {
			log := logOf(t, c.input, c.tool, c.flags)
			doc := engine.Open(log, engine.Config{Only: []string{"syntax/*", "verify/*"}})
			functions := 0
			for _, m := range doc.File().Modules() {
				functions += len(m.Functions())
			}
			if strings.HasSuffix(c.flags, " -S") { // the output is no section
				log = log[:strings.LastIndex(log, "; ModuleID")]
			}
			if found := origins(doc); found != nil || functions == 0 || functions < strings.Count(log, "\ndefine ") {
				t.Errorf("%s: %d functions are read, with %q", c.flags, functions, found)
			}
		})
	}
}

// noisy has a section of each kind, and log between them.
var noisy = "k.c:1:1: warning: unused [-Wunused]\n    1 | int x /* y\n      | ^\n" +
	after("A", "[module]", "; ModuleID = 'k'\n"+triple+function("f", clean)+function("g", fneg)+"declare void @h()\n") + "Running pass: B on f\n" +
	after("B", "f", "; Function Attrs: nounwind\n"+function("f", fneg)) + "k.c:2:1: remark: something\n" +
	"*** IR Dump After C on f omitted because no change ***\n" + after("D", "f", function("f", fneg)) + after("E", "f", function("f", fneg)) +
	after("F", "loop %l in function f", "\n; Loop:\nl:\n"+fneg+"  br label %l\n") + " Running pass 9 G on g\n" +
	"*** IR Dump After G on g ***\n \n-" + fneg + "+" + clean + "   ret float %x\n\n" + "*** IR Dump After H (h) ***" + function("g", fneg) +
	after("I", "[module]", triple+function("f", fneg)) + "1 warning generated.\n"

func TestSyntaxErrorInASectionIsReported(t *testing.T) {
	if got := origins(open(strings.Replace(noisy, "fsub", "fsbu", 1))); len(got) != len(origins(open(noisy)))+1 {
		t.Errorf("got %q", got)
	}
}

func TestFixesReachEverySectionButAPatch(t *testing.T) {
	doc := open(strings.Replace(noisy, "+"+clean, "+"+fneg, 1))
	report := doc.FixAll(engine.FixOptions{Unsafe: true})
	left := doc.Check().Findings
	if len(report.Dropped) > 0 || len(left) != 1 || !strings.Contains(doc.WhyNoFix(left[0]), "patch") || !strings.HasSuffix(doc.Text().String(), "}\n1 warning generated.\n") {
		t.Errorf("dropped %v, and left %q in\n%s", report.Dropped, origins(doc), doc.Text())
	}
}

// everything also asks for every diff.
func everything(doc *engine.Document) (lines []string) {
	for _, f := range doc.Check().Findings {
		lines = append(lines, doc.Text().Slice(f.Start, f.End)+f.Text())
	}
	for _, unit := range passes.Of(doc).Units {
		for _, p := range unit.Passes {
			old, now := p.Texts()
			lines = append(lines, p.Title+old+now)
		}
	}
	return append(lines, story(doc))
}

func checkEdit(t *testing.T, doc *engine.Document, edit ir.Edit) {
	t.Helper()
	doc.Edit(edit)
	text := doc.Text().String()
	if edited, fresh := everything(doc), everything(open(text)); !slices.Equal(edited, fresh) || len(doc.Check().Crashes) > 0 {
		t.Fatalf("after %+v:\n%q\nand opened afresh:\n%q\n%v\n%s", edit, edited, fresh, doc.Check().Crashes, text)
	}
}

func TestEditedDumpIsAsFresh(t *testing.T) {
	random, lines := rand.New(rand.NewPCG(19, 1)), strings.SplitAfter(noisy, "\n")
	for range 30 {
		doc := open(noisy)
		for range 10 {
			start, line := doc.Text().Line(random.IntN(doc.Text().LineCount() - 1))
			checkEdit(t, doc, []ir.Edit{
				{Start: start, End: start + len(line) + 1},
				{Start: start, End: start, Text: lines[random.IntN(len(lines))]},
				{Start: start + len(line)/2, End: start + len(line)/2, Text: "x"},
			}[random.IntN(3)])
		}
	}
}

func FuzzDump(f *testing.F) {
	f.Add(noisy, uint16(300), uint8(9), "\n}\n")
	f.Fuzz(func(t *testing.T, text string, at uint16, length uint8, inserted string) {
		doc, start := open(text), min(int(at), len(text))
		doc.Check()
		checkEdit(t, doc, ir.Edit{Start: start, End: min(start+int(length), len(text)), Text: inserted})
	})
}
