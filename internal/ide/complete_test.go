package ide_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/ide"
)

const (
	aboveLine = `%"a type" = type { i8 }
@count = global i32 0
declare float @"odd name"(float)
declare i32 @puts(ptr)
declare float @mix(<2 x float>, float)

define float @f(float %texel, ptr %p, ptr %p2, i32 %n, i1 %c) {
entry:
  br label %loop
loop:
`
	belowLine = `
done:
  ret float %texel
}

attributes #0 = { nounwind }
!0 = !{i32 1}
!1 = distinct !{!1}
!2 = !DIFile(filename: "a.c", directory: "/")
`
)

// completeLine completes at the "‸" of a line. One that is indented stands in a function, and any other below it.
func completeLine(line string) (text string, found ide.Completions) {
	text = aboveLine + line + belowLine
	if line[0] != ' ' {
		text = aboveLine + "  br label %done" + belowLine + line + "\n"
	}
	before, after, _ := strings.Cut(text, "‸")
	return before + after, completeAt(before, after)
}

func TestCompletionOffersWhatTheParserExpects(t *testing.T) {
	// first are the leading candidates, among more that are offered, and never some that are not. Commas part each.
	for _, c := range []struct{ line, first, among, never string }{
		{line: "define ‸", among: "void,i32,internal,dso_local,fastcc,noundef", never: "add,ret,call,nounwind,define"},
		{line: "define void @g(ptr ‸", among: "nonnull,addrspace", never: "zeroext,nounwind,i32,%p"},
		{line: "define void @g() section \"s\" ‸", among: "align,personality", never: "nounwind,unnamed_addr"},
		{line: "define void @‸", never: "@puts"},
		{line: "attributes #1 = { ‸", among: "nounwind,memory", never: "i32,ptr,nonnull,#0"},
		{line: "attributes #1 = { memory(argmem: ‸", first: "none,read,write,readwrite"},
		{line: "@g = ‸", among: "global,constant,private,thread_local", never: "i32,add"},
		{line: "@g = global ptr ‸", among: "null,@count,getelementptr", never: "true,%p"},
		{line: "@g = global i32 0, ‸", among: "align,section,!dbg", never: "i32"},
		{line: "%t = type { %‸", among: `%"a type"`, never: "%p"},
		{line: "de‸", among: "define,declare", never: "udiv"},
		{line: "!3 = !‸", among: "!DILocation", never: "!0,!dbg"},
		{line: "!3 = !{!‸", among: "!0,!1", never: "!dbg"},
		{line: "!3 = !DILocation(line: 1, ‸", first: "column:,scope:", never: "line:,name:,i32"},
		{line: "!3 = !DIBasicType(encoding: ‸", among: "DW_ATE_float", never: "DW_TAG_member,!0"},
		{line: "!3 = !DISubprogram(flags: DIFlagPublic | ‸", among: "DIFlagPrototyped", never: "true"},
		{line: "!3 = !DISubprogram(file: !‸", first: "!2"},
		{line: "  %a = call float ‸", first: `@mix,@"odd name"`, never: "@count,fadd,null"},
		{line: "  %a = call float @mix(‸", first: "<2 x float>"},
		{line: "  %a = call i32 @puts(ptr %p) ‸", among: "nounwind,#0", never: "i32,nonnull"},
		{line: "  %a = ta‸", first: "tail"},
		{line: "  %a = tail ‸", first: "call", never: "add"},
		{line: "  %a = s‸", among: "sub,select", never: "store,switch"},
		{line: "  s‸", among: "store,switch"},
		{line: "  %a = fcmp o‸", among: "oeq,olt", never: "or"},
		{line: "  %a = add nuw ‸", among: "nsw,i32", never: "nuw,exact"},
		{line: "  %a = zext i32 %n ‸", first: "to", never: "i64"},
		{line: "  br ‸", first: "label,i1", never: "ptr"},
		{line: "  br i1 ‸", first: "%c", among: "true", never: "null,%done"},
		{line: "  br i1 %c, ‸", first: "label", never: "i1"},
		{line: "  br label ‸", first: "%done", never: "%entry,%p,poison"},
		{line: "  br label %loop, !l‸", first: "!llvm.loop"},
		{line: "  br label %loop, !llvm.loop !‸", first: "!1", never: "!dbg,!llvm.loop"},
		{line: "  br label %loop, !llvm.loop !1\nnext:\n  %a = load i32, ptr %p, ‸", among: "!tbaa", never: "!llvm.loop"},
		{line: "  ret ‸", first: "float"},
		{line: "  %a = atomicrmw add ptr %p, i32 1 ‸", among: "monotonic,seq_cst,syncscope", never: "i32,ptr"},
		{line: "  %a = load atomic i32, ptr %p ‸", among: "acquire,unordered", never: "release,acq_rel"},
		{line: "  %a = load atomic i32, ptr %p acquire, ‸", among: "align,!tbaa", never: "i32"},
		{line: "  switch i32 %n, label %done [\n    ‸", first: "i32"},
		{line: "  invoke i32 @puts(ptr %p)\n    t‸", first: "to"},
		{line: "  %a = landingpad i32\n    c‸", among: "cleanup,catch,call"},
		{line: "  %a = call i32 @puts(ptr %p)\n  n‸", never: "nounwind"},
		{line: "  br label %exit\ne‸", first: "exit:"},
		{line: "  #‸", among: "#dbg_value", never: "#0"},
		{line: "  %a = fad float %‸", among: "%texel"},
	} {
		_, found := completeLine(c.line)
		var offered []string
		for _, candidate := range found.Candidates {
			offered = append(offered, candidate.Text)
		}
		list := func(words string) []string { return strings.FieldsFunc(words, func(r rune) bool { return r == ',' }) }
		isOffered := func(word string) bool { return slices.Contains(offered, word) }
		first := list(c.first)
		if !slices.Equal(offered[:min(len(first), len(offered))], first) || slices.ContainsFunc(list(c.never), isOffered) ||
			slices.ContainsFunc(list(c.among), func(word string) bool { return !isOffered(word) }) {
			t.Errorf("%+v\n%q", c, offered[:min(len(offered), 30)])
		}
	}
}

func TestAcceptingACompletionGarblesNothing(t *testing.T) {
	for _, c := range []struct{ line, chosen, replaced, inserted string }{
		{"  %a = fneg float %te‸xel", "%texel", "  %a = fneg float %texel", "  %a = fneg float %texelxel"},
		{"  br label ‸%done", "%loop", "  br label %loop", "  br label %loop%done"},
		{"  br label %l‸%done", "%loop", "  br label %loop", "  br label %loop%done"},
		{"  store i32 0, ptr %‸, align 4", "%p2", "  store i32 0, ptr %p2, align 4", ""},
		{`  call float @"od‸"(float 1.0)`, `@"odd name"`, `  call float @"odd name"(float 1.0)`, ""},
		{`  call float @"odd ‸name"(float 1.0)`, `@"odd name"`, `  call float @"odd name"(float 1.0)`, `  call float @"odd name"name"(float 1.0)`},
		{`  call float ‸@"odd name"(float 1.0)`, "@mix", `  call float @mix(float 1.0)`, `  call float @mix@"odd name"(float 1.0)`},
		{`  call float @"od‸(float 1.0) "key"`, `@"odd name"`, `  call float @"odd name"(float 1.0) "key"`, ""},
		{"!3 = !DILocation(li‸: 1)", "line:", "!3 = !DILocation(line: 1)", ""},
	} {
		text, found := completeLine(c.line)
		if !slices.ContainsFunc(found.Candidates, func(candidate ide.Candidate) bool { return candidate.Text == c.chosen }) {
			t.Errorf("%s: %s is not offered", c.line, c.chosen)
		}
		for _, mode := range []struct {
			ide.Range
			wanted string
		}{{found.Replaces, c.replaced}, {found.Inserts, cmp.Or(c.inserted, c.replaced)}} {
			if !strings.Contains(text[:mode.Start]+c.chosen+text[mode.End:], "\n"+mode.wanted+"\n") {
				t.Errorf("%s: %q is overwritten", c.line, text[mode.Start:mode.End])
			}
		}
	}
}

func TestPatchIsNotEdited(t *testing.T) {
	const text = "*** IR Dump After A on f ***\n \n-  %r = fsub float -0.0, %x\n+  %r = fneg float %x\n   ret float %r\n\n"
	view := ide.Of(engine.Open(text, engine.Config{}))
	for _, word := range []string{"sub", "neg"} {
		if found := view.Complete(strings.Index(text, word)); len(found.Candidates) > 0 {
			t.Errorf("%s is offered before %q", found.Candidates[0].Text, word)
		}
	}
	if edits, err := view.Rename(strings.LastIndex(text, "%r"), "s"); err == nil || !strings.Contains(err.Error(), "patch") {
		t.Errorf("renaming gives %v, %v", edits, err)
	}
}

func TestNoListStandsInTheWayOfEnter(t *testing.T) {
	for _, line := range []string{
		"  ret float %texel‸", "  br label %done‸", "  unreachable‸", "  %a = add i32 %n, 1‸", "  %a = add i32 %n, -1‸", "  %a = add i32 1, %n‸",
		"  store i32 0, ptr null‸", "  br label %loop, !llvm.loop !1‸", "  %a = alloca i64‸", "  ret void ; %‸", `@s = global [2 x i8] c"%‸`,
	} {
		if _, found := completeLine(line); len(found.Candidates) > 0 {
			t.Errorf("%s: %s is offered", line, found.Candidates[0].Text)
		}
	}
	_, found := completeLine("  store i32 0, ptr %p‸")
	if len(found.Candidates) != 2 || found.Candidates[0].Text != "%p" {
		t.Errorf("a name that starts another gets %+v", found.Candidates)
	}
}
