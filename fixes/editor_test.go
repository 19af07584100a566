package fixes_test

import (
	"strings"
	"testing"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// A step is one fix, on the first function.
type step func(e *fixes.Editor, f *ir.Function)

func apply(t *testing.T, text string, steps ...step) (result string, accepted int) {
	t.Helper()
	file := ir.Parse(ir.NewText(text), nil)
	batch := fixes.NewBatch(file, file.Modules()[0])
	for _, s := range steps {
		ok, err := batch.Add(fixes.Fix{Apply: func(e *fixes.Editor) { s(e, e.Module().Functions()[0]) }})
		if err != nil {
			return err.Error(), 0
		} else if ok {
			accepted++
		}
	}
	edits, err := batch.Edits()
	if err != nil {
		t.Fatal(err)
	}
	return file.Text().Apply(edits...).String(), accepted
}

// bypass replaces an instruction with its first operand.
func bypass(name string) step {
	return func(e *fixes.Editor, f *ir.Function) {
		in := f.Lookup(name).Instr()
		e.ReplaceInstr(in, fixes.Of(in.Operand(0)))
	}
}

// double puts twice an instruction's first operand in its place.
func double(name string) step {
	return func(e *fixes.Editor, f *ir.Function) {
		v := f.Lookup(name).Instr().Operand(0)
		e.Before(v.User()).Emit("unused", v.Type(), "add $T, 1", v)
		e.Replace(v, e.BeforeUse(v).Emit("twice", v.Type(), "add $T, $V", v, v))
	}
}

func TestEditor(t *testing.T) {
	for _, c := range []struct {
		name, before, after string
		steps               []step
	}{{
		"renumbers values, implicit blocks, comments and block addresses",
		"define i32 @f(i32) {\n  %2 = freeze i32 %0\n  br label %3\n\n; <label>:3   ; preds = %1\n  %4 = add i32 %2, 1\n  br label %5\n5:  ; preds = %3\n  ret i32 %4\n}\n@a = global ptr blockaddress(@f, %5)\n",
		"define i32 @f(i32) {\n  br label %2\n\n; <label>:2   ; preds = %1\n  %3 = add i32 %0, 1\n  br label %4\n4:  ; preds = %2\n  ret i32 %3\n}\n@a = global ptr blockaddress(@f, %4)\n",
		[]step{bypass("2")},
	}, {
		"keeps comments, tabs, line endings and !dbg",
		"define i32 @f(i32 %twice) {\r\n\t; CHECK: add\r\n\t%a = freeze i32 %twice ; stays\r\n\t%b = mul i32 %a, 3, !dbg !1\r\n\tret i32 %b\r\n}",
		"define i32 @f(i32 %twice) {\r\n\t; CHECK: add\r\n\t; stays\r\n\t%twice.1 = add i32 %twice, %twice, !dbg !1\r\n\t%b = mul i32 %twice.1, 3, !dbg !1\r\n\tret i32 %b\r\n}",
		[]step{bypass("a"), double("b")},
	}, {
		"follows a chain of replacements",
		"define i32 @f(i32 %x) {\n  %a = freeze i32 %x\n  %b = freeze i32 %a\n  ret i32 %b\n}\n",
		"define i32 @f(i32 %x) {\n  ret i32 %x\n}\n",
		[]step{bypass("b"), bypass("a")},
	}, {
		"deletes what it leaves unused, but no load, and lets go of debug uses",
		"define i32 @f(ptr %p) {\n  %l = load i32, ptr %p\n  %a = add i32 %l, 1\n    #dbg_value(i32 %a, !0, !DIExpression(), !0)\n  %b = mul i32 0, %a\n  ret i32 %b\n}\n",
		"define i32 @f(ptr %p) {\n  %l = load i32, ptr %p\n    #dbg_value(i32 poison, !0, !DIExpression(), !0)\n  ret i32 0\n}\n",
		[]step{bypass("b")},
	}, {
		"computes a phi's operand in its block, and keeps a waiver on its line",
		"define i32 @f(i32 %x) {\ne:\n  ; llegal: ignore dxil/*\n  br label %n\nn:\n  %p = phi i32 [ %x, %e ]\n  ret i32 %p\n}\n",
		"define i32 @f(i32 %x) {\ne:\n  %twice = add i32 %x, %x\n  ; llegal: ignore dxil/*\n  br label %n\nn:\n  %p = phi i32 [ %twice, %e ]\n  ret i32 %p\n}\n",
		[]step{double("p")},
	}, {
		"declares once, after the last function",
		"define void @f() { ret void }",
		"define void @f() { ret void }\n\ndeclare void @g()",
		[]step{func(e *fixes.Editor, _ *ir.Function) {
			e.Declare("g", "declare void @g()")
			e.Declare("g", "declare void @g()")
			e.Declare("f", "declare void @f()")
		}},
	}} {
		if got, accepted := apply(t, c.before, c.steps...); got != c.after || accepted != len(c.steps) {
			t.Errorf("%s: %d accepted, and the text is\n%q", c.name, accepted, got)
		}
	}
}

func TestConflictingFixWaits(t *testing.T) {
	const text = "define i32 @f(i32 %x) {\n  %a = add i32 %x, 1\n  %b = mul i32 %a, 3\n  ret i32 %b\n}\n"
	retype := func(e *fixes.Editor, f *ir.Function) { e.Rewrite(f.Lookup("a").Instr(), ir.I64, "add i64 1, 1") }
	for name, steps := range map[string][]step{"same text": {double("b"), bypass("b")}, "mention first": {double("b"), retype}, "change first": {retype, double("b")}} {
		if _, accepted := apply(t, text, steps...); accepted != 1 {
			t.Errorf("%s: %d were accepted", name, accepted)
		}
	}
}

func TestBrokenFunctionIsNotEdited(t *testing.T) {
	if got, _ := apply(t, "define i32 @f(i32 %x) {\n  %a = freeze i32 %x\n  %b = add i32 %a,\n  ret i32 %b\n}\n", bypass("a")); !strings.Contains(got, "has a syntax error") {
		t.Errorf("got %q", got)
	}
}
