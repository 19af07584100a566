package memory_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/internal/testkit/ruletest"
)

const (
	kernel   = "spirv64-unknown-unknown"
	mismatch = "spirv/pointee-mismatch"
)

func TestCases(t *testing.T) { ruletest.Run(t, "testdata") }

func TestFixedMismatchesCompile(t *testing.T) {
	for _, c := range ruletest.Load(t, "testdata") {
		if c.Rules[0] != mismatch || c.Header("fix") != "clean" {
			continue
		}
		t.Run(c.Path, func(t *testing.T) {
			t.Parallel()
			if err := llvmtest.CompileSPIRV(t, ruletest.Fix(t, c.Text, false, mismatch), kernel); err != nil {
				t.Error(err)
			}
		})
	}
}

// repeatedEntries is a phi that lists its first two values twice.
const repeatedEntries = `; llegal: opt-level 0
target triple = "spirv64-unknown-unknown"
define void @caller() {
  %%whole = alloca i32
  call void @f(i32 0, ptr %%whole, ptr %%whole)
  ret void
}
define void @f(i32 %%n, ptr %%untyped, ptr %%retyped) {
entry:
  store float 0.0, ptr %%retyped
  %%whole = alloca i32
  %%real = alloca float
  %%array = alloca [2 x i32]
  %%byte = getelementptr i8, ptr %%array, i64 4
  switch i32 %%n, label %%a [ i32 1, label %%b ]
a:
  switch i32 %%n, label %%join [ i32 5, label %%join ]
b:
  switch i32 %%n, label %%join [ i32 7, label %%join
                               i32 8, label %%c ]
c:
  br label %%join
join:
  %%p = phi ptr [ %[1]s, %%a ], [ %[1]s, %%a ], [ %[2]s, %%b ], [ %[2]s, %%b ], [ %[3]s, %%c ]
  store i32 1, ptr %%p
  ret void
}
`

func TestMismatchIsAnErrorWhenLLCFails(t *testing.T) {
	for _, c := range []struct {
		values  string
		isError bool
	}{
		{"%whole %real %whole", true},
		{"%whole %real null", true},
		{"%whole %array %whole", true},
		{"%whole %byte %whole", true},
		{"%byte %byte %whole", false},
		{"%whole null %whole", true},
		{"%byte null %byte", false},
		{"%whole %whole %real", false},
		{"%whole %untyped %real", false},
		{"%whole %retyped %whole", false},
	} {
		t.Run(c.values, func(t *testing.T) {
			t.Parallel()
			values := strings.Fields(c.values)
			text := fmt.Sprintf(repeatedEntries, values[0], values[1], values[2])
			isError := slices.ContainsFunc(ruletest.Check(t, text).Findings, func(f engine.Finding) bool {
				return f.Rule.ID == mismatch && f.Severity == analysis.Error
			})
			if err := llvmtest.CompileSPIRV(t, text, kernel); isError != c.isError || (err != nil) != c.isError {
				t.Errorf("an error is wanted: %v; one is reported: %v; the tools say: %v", c.isError, isError, err)
			}
			fixed := ruletest.Fix(t, text, false, mismatch)
			if err := llvmtest.CompileSPIRV(t, fixed, kernel); err != nil {
				t.Errorf("%v\nin\n%s", err, fixed)
			}
		})
	}
}

// lli knows only this machine's byte order, but opt folds loads from constants in any.
func TestCombinedLoadsKeepByteOrder(t *testing.T) {
	const module = `target datalayout = "%s"
@data = constant [8 x i8] c"\01\02\03\04\05\06\07\08", align 8
define { i8, i8, i16, i32 } @f() {
  %%c = load i16, ptr getelementptr (i8, ptr @data, i64 2)
  %%a = load i8, ptr @data
  %%d = load i32, ptr getelementptr (i8, ptr @data, i64 4)
  %%b = load i8, ptr getelementptr (i8, ptr @data, i64 1)
  %%1 = insertvalue { i8, i8, i16, i32 } poison, i8 %%a, 0
  %%2 = insertvalue { i8, i8, i16, i32 } %%1, i8 %%b, 1
  %%3 = insertvalue { i8, i8, i16, i32 } %%2, i16 %%c, 2
  %%4 = insertvalue { i8, i8, i16, i32 } %%3, i32 %%d, 3
  ret { i8, i8, i16, i32 } %%4
}
`
	for layout, wanted := range map[string]string{
		"e": fmt.Sprintf("{ i8 1, i8 2, i16 %d, i32 %d }", 0x0403, 0x08070605),
		"E": fmt.Sprintf("{ i8 1, i8 2, i16 %d, i32 %d }", 0x0304, 0x05060708),
	} {
		text := fmt.Sprintf(module, layout)
		fixed := ruletest.Fix(t, text, true, "opt/adjacent-loads")
		if strings.Count(fixed, "= load") != 1 {
			t.Fatalf("the loads were not combined:\n%s", fixed)
		}
		for _, version := range []string{text, fixed} {
			if folded, err := llvmtest.Run(t, version, "opt-22", "-S", "-passes=instsimplify", "-"); err != nil || !strings.Contains(folded, wanted) {
				t.Errorf("wanted %s from\n%s\nbut got %v\n%s", wanted, version, err, folded)
			}
		}
	}
}

// IGC's pass rewrites these too, though nothing is wrong with them.
func TestRefactoringsHaveNoFinding(t *testing.T) {
	const header = "target triple = \"spirv64-unknown-unknown\"\ndefine void @f(i1 %c, ptr %a, ptr %b) {\n"
	for _, c := range []struct{ before, after string }{
		{
			"  %n = ptrtoint ptr %a to i64\n  %p = inttoptr i64 %n to ptr addrspace(2)\n",
			"  %p = addrspacecast ptr %a to ptr addrspace(2)\n",
		},
		{
			"  %s = select i1 %c, ptr %a, ptr %b\n  %p = addrspacecast ptr %s to ptr addrspace(4)\n",
			"  %a.generic = addrspacecast ptr %a to ptr addrspace(4)\n  %b.generic = addrspacecast ptr %b to ptr addrspace(4)\n" +
				"  %p = select i1 %c, ptr addrspace(4) %a.generic, ptr addrspace(4) %b.generic\n",
		},
	} {
		const footer = "  ret void\n}\n"
		doc := engine.Open(header+c.before+footer, engine.Config{Only: []string{"addrspace/*"}})
		result := doc.Check()
		if len(result.Findings) != 0 || len(result.Actions) != 1 {
			t.Fatalf("%d findings and %d actions in\n%s", len(result.Findings), len(result.Actions), c.before)
		}
		edits, err := doc.QuickFix(result.Actions[0], 0)
		if got := doc.Text().Apply(edits...).String(); err != nil || got != header+c.after+footer {
			t.Errorf("%v\n%s", err, got)
		}
	}
}
