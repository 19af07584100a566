package dxilmodule_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/ir"
)

const shader = `target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%Texture = type { float }

define void @main() {
  %h = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 3, i1 false)
  %u = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 1, i32 undef)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %u)
  ret void
}

declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1)
declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32)
declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float)

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.entryPoints = !{!3}

!0 = !{i32 1, i32 2}
!1 = !{i32 1, i32 8}
!2 = !{!"ds", i32 6, i32 2}
!3 = !{void ()* @main, !"main", !4, !8, !11}
!4 = !{!{!5}, !{!7}, null}
!5 = !{i32 0, !"UV", i8 9, i8 0, !6, i8 2, i32 1, i8 2, i32 0, i8 0, !{i32 3, i32 2}}
!6 = !{i32 0}
!7 = !{i32 0, !"SV_ClipDistance", i8 9, i8 6, !6, i8 2, i32 1, i8 1, i32 0, i8 0, null}
!8 = !{!{!9}, null, null, null}
!9 = !{i32 0, [4 x %Texture]* undef, !"maps", i32 1, i32 2, i32 4, i32 2, i32 0, !10}
!10 = !{i32 0, i32 9}
!11 = !{i32 0, i64 257, i32 2, !{i32 2, i32 3}}
`

func passOf(doc *engine.Document) *analysis.Pass { return doc.Pass(doc.File().Modules()[0]) }

func open(text string) *analysis.Pass { return passOf(engine.Open(text, engine.Config{})) }

func TestDecodesEntriesSignaturesAndResources(t *testing.T) {
	m := dxilmodule.Of(open(shader))
	entry := m.EntryOf("main")
	if len(m.Faults) > 0 || entry == nil || entry.Stage != dxilmodule.Domain || entry.Tessellation.InputPoints != 3 {
		t.Fatalf("faults %v, entry %+v", m.Faults, entry)
	}
	if flags, _ := m.Flags(); flags.String() != "DisableOptimizations | AllResourcesBound" {
		t.Errorf("flags are %s", flags)
	}
	in, out := entry.Signatures[dxilmodule.Input].At(0), entry.Signatures[dxilmodule.Output].At(0)
	if in.Name != "UV" || in.Columns != 2 || in.IsSystemValue() || !out.IsSystemValue() {
		t.Errorf("elements are %+v and %+v", in, out)
	}
	r := m.Resources[dxilmodule.SRV].At(0)
	if r.Class.Range(r.First, r.Last(), r.Space) != "t2..t5, space1" || r.Kind != dxilmodule.Texture2D || r.Component != dxilmodule.F32 {
		t.Errorf("the record is %+v", r)
	}
}

func TestTellsFinalFromIntermediate(t *testing.T) {
	want := dxilmodule.Profile{Final: true, Stage: dxilmodule.Domain, ShaderModel: target.Version{Major: 6, Minor: 2}}
	if got := dxilmodule.ProfileOf(open(shader)); got != want {
		t.Errorf("the profile is %+v", got)
	}
	for name, text := range map[string]string{
		"high-level metadata": shader + "!dx.options = !{}\n",
		"high-level function": shader + `declare void @"dx.hl.op..void (i32)"(i32)` + "\n",
		"between passes":      shader + "!pauseresume = !{}\n",
		"no metadata":         shader[:strings.Index(shader, "!dx.version")],
		"validator 0.0":       strings.Replace(shader, "i32 1, i32 8", "i32 0, i32 0", 1),
		"offline library":     strings.Replace(shader, `"ds", i32 6, i32 2`, `"lib", i32 6, i32 15`, 1),
		"another target":      strings.Replace(shader, "dxil-ms-dx", "dxil-pc-shadermodel6.2-domain", 1),
	} {
		if dxilmodule.ProfileOf(open(text)).Final {
			t.Errorf("%s: taken for final", name)
		}
	}
}

func TestFunctionFactsStandWhileAnotherBodyIsEdited(t *testing.T) {
	runs := 0
	reader := &analysis.Fact[bool]{Compute: func(pass *analysis.Pass, _ *ir.Function) bool {
		runs++
		return dxilmodule.ProfileOf(pass).Final && dxilmodule.Of(pass).EntriesComplete
	}}
	const other = "define i32 @other() {\n  ret i32 1\n}\n\n"
	text := strings.Replace(shader, "define void @main", other+"define void @main", 1)
	doc := engine.Open(text, engine.Config{})
	for _, value := range []string{"2", "3"} {
		at := strings.Index(text, "1\n}")
		doc.Edit(ir.Edit{Start: at, End: at + 1, Text: value})
		if pass := passOf(doc); !reader.Of(pass, pass.Module().Function("main")) || runs != 1 {
			t.Fatalf("the fact was computed %d times", runs)
		}
	}
}

func TestOneMalformedNodeGivesOneFinding(t *testing.T) {
	for _, edit := range [][2]string{
		{"!dx.shaderModel = !{!2}\n", ""},
		{"!{!3}", "!{!3, !3}"},
		{"!{!3}", "!{}"},
		{`!"main", !4`, `i32 0, !4`},
		{"!6 = !{i32 0}", "!6 = !{null}"},
		{"!8 = !{!{!9}, null, null, null}", "!8 = !{!8, null, null, null, null}"},
		{"!10 = !{i32 0, i32 9}", "!10 = !{i32 0}"},
		{"!{i32 2, i32 3}}", "i32 3}"},
	} {
		found := engine.Open(strings.Replace(shader, edit[0], edit[1], 1), engine.Config{}).Check().Findings
		if len(found) != 1 || found[0].Rule.ID != "dxil/metadata-shape" {
			t.Errorf("%q as %q gives %d findings", edit[0], edit[1], len(found))
		}
	}
}

func TestDamagedFieldsCrashNoRule(t *testing.T) {
	field := regexp.MustCompile(`i(8|32|64) -?\d+|!\d+\b|null|!"\w+"`)
	values := []string{"null", `!""`, "!{}", "!3", "!4", "!6", "!8", "!99", "i32 -1", "i32 0", "i32 3", "i8 -128", "i32 33", "i64 4294967295", "float 1.0", "i32 undef"}
	rapid.Check(t, func(t *rapid.T) {
		text := shader
		for range rapid.IntRange(1, 3).Draw(t, "edits") {
			at := rapid.SampledFrom(field.FindAllStringIndex(text, -1)).Draw(t, "field")
			text = text[:at[0]] + rapid.SampledFrom(values).Draw(t, "value") + text[at[1]:]
		}
		if crashes := engine.Open(text, engine.Config{}).Check().Crashes; len(crashes) > 0 {
			t.Fatalf("%v\nin\n%s", crashes, text)
		}
	})
}

func TestOverloadsSpellTheirTypes(t *testing.T) {
	for _, c := range []struct {
		code, callee, result string
		legal                bool
	}{
		{"13", "unary.v4f32", "<4 x float>", true},
		{"13", "unary.f64", "double", false},
		{"8", "isSpecialFloat.v3f16", "<3 x i1>", true},
		{"68", "bufferLoad.i32", "%dx.types.ResRet.i32", true},
		{"170", "getMeshPayload.struct.a.b", "", true},
	} {
		pass := open("define void @f() {\n  call void @dx.op." + c.callee + "(i32 " + c.code + ")\n  ret void\n}\n")
		call := slices.Collect(pass.Module().Function("f").Instrs(ir.Call))[0]
		o, named := dxilmodule.OperationOf(call).OverloadOf(call.CalleeName())
		if !named || o.Spell(o.Result) != c.result || (o.Illegal() < 0) != c.legal {
			t.Errorf("%s: named %t, result %q, illegal suffix %d", c.callee, named, o.Spell(o.Result), o.Illegal())
		}
	}
}
