package cli

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"
)

func TestAdoptingATree(t *testing.T) {
	inFolder(t, "a.ll", illegal, "b.ll", legal, "empty/notes.txt", "", "code.bc", "BC\xc0\xde5\x14")
	call(t, "", "check --fail-on error .", 0, "1 warning")
	call(t, "", "check --fail-on never .", 2, "expected error, warning or hint")
	call(t, "", "check empty", 0, "There is no .ll file in empty.")
	call(t, "", "waive code.bc", 2, "LLVM bitcode", "waive changes only text")
	waived := strings.Replace(illegal, "  %x =", "  ; llegal: ignore dxil/missing-gep\n  %x =", 1)
	if got := call(t, illegal, "waive -", 0); got != waived {
		t.Errorf("waive - printed\n%s", got)
	}
	call(t, "; llegal: ignore dxil/nonsense\n", "waive -", 0, "1 finding could not be waived")
	call(t, "", "waive .", 0, "Waived 1 finding in 1 file.")
	fileHolds(t, "a.ll", waived)
	call(t, "", "check --fail-on hint .", 0, "No findings")

	stale := strings.Replace(legal, "  %x =", "  ; llegal: ignore dxil/missing-gep\n  %x =", 1)
	call(t, stale, "check -", 0, "[waiver/unused]", "fix: Remove the waiver")
	call(t, stale, "check --fail-on hint -", 1)
	call(t, stale, "fix -", 0, stale)
	if got := call(t, stale, "fix --unsafe --rule waiver/unused -", 0); got != legal {
		t.Errorf("fix - printed\n%s", got)
	}
}

func TestPathsStartAtTheRepository(t *testing.T) {
	inFolder(t, "repo/.git/HEAD", "", "repo/shaders/a.ll", illegal, "repo/vendor/.git", "", "repo/vendor/b.ll", illegal)
	call(t, "", "check --format github repo/shaders", 1, "file=shaders/a.ll,")
	t.Chdir("repo/shaders")
	call(t, "", "check --format github a.ll ../vendor", 1, "file=shaders/a.ll,", "file=vendor/b.ll,")
	call(t, "", "check --format sarif .", 1, `"uri":"shaders/a.ll"`, `"fullDescription":{"text":"`)
	call(t, illegal, "check --format github -", 1, "file=<stdin>,")
}

func TestFingerprints(t *testing.T) {
	prints := func(text string) []string {
		return regexp.MustCompile(`"llegal/v1":"[^"]+"`).FindAllString(call(t, text, "check --format sarif -", 1), -1)
	}
	const body = "(float %x) {\n  %1 = fneg float %x\n  %2 = fneg float %x\n  ret float %2\n}\n"
	before := prints(header + "define float @f" + body)
	renumbered := strings.Replace(body, "%1 = fneg float %x\n  %2 = fneg float %x\n  ret float %2", "%1 = fadd float %x, %x\n\t%2 = fneg float %x ; why\n  %3 = fneg float %x\n  ret float %3", 1)
	after := prints(header + "\n\ndefine float @g" + body + "define float @f" + renumbered)
	if len(before) != 2 || len(after) != 4 || !slices.Equal(after[2:], before) || len(slices.Compact(slices.Sorted(slices.Values(after)))) != 4 {
		t.Errorf("they were %v, and are %v", before, after)
	}
}

const inlined = header + `define float @main(float %x) !dbg !4 {
  %y = fneg float %x, !dbg !7
  ret float %y
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!3}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "main.hlsl", directory: "src")
!2 = !DIFile(filename: "math\0A.hlsli", directory: "/sdk")
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = distinct !DISubprogram(name: "main", file: !1, line: 18, type: !6, spFlags: DISPFlagDefinition, unit: !0)
!5 = distinct !DISubprogram(name: "negate", file: !2, line: 8, type: !6, spFlags: DISPFlagDefinition, unit: !0)
!6 = !DISubroutineType(types: !{})
!7 = !DILocation(line: 9, column: 4, scope: !5, inlinedAt: !8)
!8 = !DILocation(line: 20, scope: !4)
`

func TestSourceLines(t *testing.T) {
	inFolder(t)
	call(t, inlined, "check -", 1, "\n/sdk/math\\0A.hlsli:9:4: note: it comes from here, in negate\nsrc/main.hlsl:20: note: inlined here, into main\n")
	call(t, inlined, "check --format json -", 1, `"source":{"file":"math\n.hlsli","line":9,"column":4,"directory":"/sdk","function":"negate",`+
		`"inlinedAt":[{"file":"main.hlsl","line":20,"column":0,"directory":"src","function":"main"}]}`)
	call(t, inlined, "check --format github -", 1, ` (from /sdk/math\0A.hlsli:9:4, inlined at src/main.hlsl:20)`)
	log, err := sarif.FromString(call(t, inlined, "check --format sarif -", 1, `"uri":"file:///sdk/math%0A.hlsli"`, `{"uri":"src/main.hlsl"},"region":{"startLine":20}`))
	succeed(t, err)
	succeed(t, log.Validate())
	if strings.Contains(call(t, illegal, "check --format json -", 1), `"source"`) {
		t.Error("a finding with no !dbg has a source")
	}
}

func TestFixNamesStaleChecks(t *testing.T) {
	test := "; RUN: opt -S %s | FileCheck %s\n" + strings.Replace(illegal, "  %x =", "; CHECK: load i32, ptr %a\n  %x =", 1)
	call(t, test, "fix -", 0, "<stdin>: the fixes changed @f, which CHECK lines describe")
}

func TestMarkdown(t *testing.T) {
	quoted := func(code string) string {
		return "Some %prose.\n\n> ```llvm\n> " + strings.ReplaceAll(code, "\n", "\n> ") + "```\n"
	}
	inFolder(t, "a.md", quoted(illegal), "b.md", quoted(illegal))
	call(t, "", "check --confirm a.md", 1, "a.md:7:5: warning: load", "1 warning in 1 file", "nothing to confirm: it is Markdown")
	call(t, "", "waive a.md", 0)
	fileHolds(t, "a.md", quoted(strings.Replace(illegal, "  %x =", "  ; llegal: ignore dxil/missing-gep\n  %x =", 1)))
	call(t, "", "check a.md", 0, "No findings")
	call(t, "", "fix b.md", 0)
	fileHolds(t, "b.md", quoted(legal))
}
