package verify_test

import (
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/verify"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/internal/testkit/ruletest"
)

func TestCases(t *testing.T) { ruletest.Run(t, "testdata") }

// findings lists the syntax and verify findings of at least a severity.
func findings(t *testing.T, text string, least analysis.Severity) (messages []string) {
	for _, f := range ruletest.Check(t, text).Findings {
		if f.Rule.Verifies() && f.Severity >= least {
			messages = append(messages, f.Rule.ID+": "+f.Text())
		}
	}
	return messages
}

func read(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestWholeGrammarIsValid(t *testing.T) {
	for _, name := range []string{"grammar.ll", "typed.ll", "llvm37.ll", "llvm23.ll"} {
		if found := findings(t, read(t, "../../../ir/testdata/"+name), analysis.Warning); found != nil {
			t.Errorf("%s: %q", name, found)
		}
	}
}

// A line that is being typed into a valid function gets one message at most.
func TestHalfTypedLine(t *testing.T) {
	const before, after = "define i32 @f(i32 %a, ptr %p) {\n  %1 = add i32 %a, 1\n", "\n  %2 = mul i32 %1, %a\n  ret i32 %2\n}\ndeclare i32 @g(i32)\n!0 = !{}\n"
	for _, line := range []string{
		"  %sum = add nsw i32 %a, %1", "  store i32 %1, ptr %p, align 4, !note !0", "  %r = tail call i32 @g(i32 noundef %a) nounwind",
		"  %at = getelementptr inbounds { i8, [2 x i32] }, ptr %p, i64 0, i32 1, i32 %a", "  %v = select i1 true, <2 x i8> <i8 1, i8 2>, <2 x i8> poison",
		`  %old = atomicrmw add ptr %p, i32 1 syncscope("agent") monotonic`,
	} {
		for end := range len(line) + 1 {
			if found := findings(t, before+line[:end]+after, analysis.Error); len(found) > 1 || end == len(line) && found != nil {
				t.Errorf("%q: %q", line[:end], found)
			}
		}
	}
}

// So does a definition that is cut short while the rest of the module uses it.
func TestHalfTypedDefinition(t *testing.T) {
	lines := []string{
		"%pair = type { i32, float }", "$c = comdat any", "@g = internal global %pair zeroinitializer, comdat($c), !note !0",
		"declare i32 @h(ptr noundef) nounwind", "!0 = !{i32 1}",
	}
	const user = "\ndefine i32 @f() {\n  %at = getelementptr %pair, ptr @g, i32 0, i32 1\n  %x = call i32 @h(ptr %at)\n  ret i32 %x\n}\n"
	for i, line := range lines {
		for end := max(strings.Index(line, " ="), strings.Index(line[:min(len(line), 15)], "(")); end < len(line); end++ {
			cut := slices.Replace(slices.Clone(lines), i, i+1, line[:end])
			if found := findings(t, strings.Join(cut, "\n")+user, analysis.Error); len(found) > 1 {
				t.Errorf("%q: %q", line[:end], found)
			}
		}
	}
}

// Rules meet every kind of broken text while it is edited. Check fails the test if one crashes.
func TestDamagedTextCrashesNoRule(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, name := range []string{"grammar.ll", "typed.ll", "llvm37.ll"} {
		text := read(t, "../../../ir/testdata/"+name)
		for range 150 {
			words := strings.Split(text, " ")
			for range 1 + len(words)/100 {
				words[random.IntN(len(words))] = words[random.IntN(len(words))]
			}
			ruletest.Check(t, strings.Join(words, " "))
			ruletest.Check(t, text[:random.IntN(len(text))])
		}
	}
}

// So do the rules that expect a certain form of a call, or of the pads in a function.
func TestDamagedCasesCrashNoRule(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for _, c := range ruletest.Load(t, "testdata") {
		text := regexp.MustCompile(` ; want .*`).ReplaceAllString(read(t, c.Path), "")
		for i := 0; i < 5 && strings.Contains(text, "; llegal: llvm 22\n"); i++ {
			words := strings.Split(text, " ")
			for range 1 + len(words)/50 {
				words[random.IntN(len(words))] = words[random.IntN(len(words))]
			}
			ruletest.Check(t, strings.Join(words, " "))
		}
	}
}

func accepted(t *testing.T, module string, tools ...string) bool {
	return slices.ContainsFunc(tools, func(tool string) bool {
		_, err := llvmtest.Run(t, module, tool, "-disable-output", "-")
		return err == nil
	})
}

// LLVM stops at its first error, so each paragraph of a case is judged with only the paragraphs that want nothing.
func TestLLVMAgreesWithCases(t *testing.T) {
	for _, c := range ruletest.Load(t, "testdata") {
		if c.Header("llvm") != "" {
			continue // the header says why LLVM cannot judge it
		}
		t.Run(c.Path, func(t *testing.T) {
			t.Parallel()
			paragraphs := strings.Split(read(t, c.Path), "\n\n")
			for judged := range paragraphs {
				var module strings.Builder
				for i, paragraph := range paragraphs {
					if i == judged || !strings.Contains(paragraph, "; want ") {
						module.WriteString(paragraph + "\n")
					}
				}
				if judged == 0 || strings.Contains(paragraphs[judged], "; want ") {
					agree(t, module.String(), paragraphs[judged])
				}
			}
		})
	}
}

func TestLLVMAgreesWithExamples(t *testing.T) {
	for _, rule := range verify.Rules() {
		agree(t, rule.Doc.Example, rule.ID)
	}
}

// agree requires an error where no LLVM accepts a module, and none where one does. A warning may stand for a version
// that is not at hand.
func agree(t *testing.T, module, what string) {
	tools := []string{"llvm-as-22", "llvm-as-14"}
	if strings.Contains(module, "dxil-ms-dx") {
		tools = tools[1:]
	} else if strings.Contains(module, "ptr ") || strings.Contains(module, "; llegal: llvm 22\n") {
		tools = tools[:1]
	}
	if accepted(t, module, tools...) {
		if found := findings(t, module, analysis.Error); found != nil {
			t.Errorf("LLVM accepts %s\nbut there is %q", what, found)
		}
	} else if findings(t, module, analysis.Warning) == nil {
		t.Errorf("LLVM refuses %s\nbut there is no finding", what)
	}
}
