package fixes_test

import (
	"testing"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

func TestParams(t *testing.T) {
	unpack := func(e *fixes.Editor, f *ir.Function) {
		pair, at := f.Local(0), e.Before(f.Instr(0))
		whole := e.Undefined(pair.Type())
		for i, hint := range []string{"low", "x"} {
			member := e.Reserve(hint, ir.I32)
			e.DefineParam(f, 0, member, []string{"noundef", ""}[i])
			whole = at.Emit("pair", pair.Type(), "insertvalue $T, $T, $V", whole, member, i)
		}
		e.ReplaceParam(pair, whole)
	}
	expectText(t, "define i32 @f([2 x i32] %0, i8 %1, i8 %x) {\n  %3 = extractvalue [2 x i32] %0, 1\n  ret i32 %3\n}\n",
		"define i32 @f(i32 noundef %low, i32 %x.1, i8 %0, i8 %x) {\n  %pair = insertvalue [2 x i32] poison, i32 %low, 0\n"+
			"  %pair.1 = insertvalue [2 x i32] %pair, i32 %x.1, 1\n  %2 = extractvalue [2 x i32] %pair.1, 1\n  ret i32 %2\n}\n", unpack)

	add := func(e *fixes.Editor, f *ir.Function) { e.DefineParam(f, f.NumParams(), e.Reserve("n", ir.I32), "") }
	dropLast := func(e *fixes.Editor, f *ir.Function) { e.ReplaceParam(f.Local(f.NumParams()-1), fixes.Int(ir.I8, 0)) }
	for _, c := range []struct {
		before, after string
		step          step
	}{
		{"", "i32 %n", add}, {"...", "i32 %n, ...", add}, {"i8", "i8, i32 %n", add},
		{"i8 %a", "", dropLast}, {"i8 %a, ...", "...", dropLast}, {"i8 %a, i8", "i8 %a", dropLast},
	} {
		const body = ") {\n  ret void\n}\n"
		expectText(t, "define void @f("+c.before+body, "define void @f("+c.after+body, c.step)
	}
}

func TestNewGlobals(t *testing.T) {
	counter := func(e *fixes.Editor, f *ir.Function) {
		name := e.AddGlobal("f", func(name string) string { return name + " = internal global i32 0" })
		e.Before(f.Instr(0)).Do("store i32 1, ptr $V", name)
	}
	helper := func(e *fixes.Editor, f *ir.Function) {
		name := e.AddGlobal("help", func(name string) string { return "define internal void " + name + "() {\n  ret void\n}" })
		e.Before(f.Instr(0)).Do("call void $V()", name)
	}
	const f, other, help = "; Function Attrs: nounwind\ndefine void @f() {\n", "\ndeclare void @help()\n", "\ndefine internal void @help.1() {\n  ret void\n}\n"
	const call, end = "  call void @help.1()\n", "  ret void\n}\n"
	expectText(t, f+end, "@f.1 = internal global i32 0\n@f.2 = internal global i32 0\n\n"+f+"  store i32 1, ptr @f.1\n  store i32 1, ptr @f.2\n"+end, counter, counter)
	expectText(t, "@g = global i8 0\n"+f+end, "@g = global i8 0\n@f.1 = internal global i32 0\n"+f+"  store i32 1, ptr @f.1\n"+end, counter)
	expectText(t, f+end+other, f+call+call+end+other+help, helper, helper)
	expectText(t, f+end+other+help, f+call+end+other+help, helper)
}

func TestDeletedFunctionLeavesItsComments(t *testing.T) {
	remove := func(e *fixes.Editor, f *ir.Function) { e.DeleteGlobal(f.Global) }
	const dead = "; CHECK-LABEL: @f\n; Function Attrs: nounwind\ndefine void @f() { ; why\n  br label %n\n\nn: ; preds = %0\n  ; CHECK: ret\n  ret void\n}\n\n"
	const comments = "; CHECK-LABEL: @f\n; why\n  ; CHECK: ret\n"
	expectText(t, dead+"declare void @g()\n", comments+"declare void @g()\n", remove)
	expectText(t, dead+"!0 = !{}\n", "; CHECK-LABEL: @f\n\ndeclare void @g()\n; why\n  ; CHECK: ret\n!0 = !{}\n", remove,
		func(e *fixes.Editor, _ *ir.Function) { e.Declare("g", "declare void @g()") })
}
