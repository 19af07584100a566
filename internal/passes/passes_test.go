package passes_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/passes"
)

const (
	triple = "target triple = \"dxil-pc-shadermodel6.3-library\"\n"
	clean  = "  %r = fsub float 0.0, %x\n"
	fneg   = "  %r = fneg float %x\n"
)

func function(name, body string) string {
	return "define float @" + name + "(float %x) {\n" + body + "  ret float %x\n}\n"
}

func after(pass, unit, code string) string {
	return "; *** IR Dump After " + pass + " on " + unit + " ***\n" + code
}

func before(pass, unit, code string) string {
	return "; *** IR Dump Before " + pass + " on " + unit + " ***\n" + code
}

func open(text string, rules ...string) *engine.Document {
	return engine.Open(text, engine.Config{Only: append(rules, "syntax/*", "verify/*", "dxil/fneg")})
}

// origins are what check says before each message.
func origins(doc *engine.Document) (list []string) {
	for _, f := range doc.Check().Findings {
		if !f.Repeat {
			list = append(list, strings.TrimSuffix(f.Text(), ": "+f.Message))
		}
	}
	return list
}

// story lists the passes that changed something, with how many findings each brought and removed.
func story(doc *engine.Document) string {
	var units []string
	for _, unit := range passes.Of(doc).Units {
		var steps []string
		for _, p := range unit.Passes {
			if p.Changed && (!p.First || len(p.Brought) > 0) {
				steps = append(steps, p.Title+strings.Repeat("+", len(p.Brought))+strings.Repeat("-", len(p.Removed)))
			}
		}
		if steps != nil {
			units = append(units, unit.Name+": "+strings.Join(steps, "; "))
		}
	}
	return strings.Join(units, " | ")
}

func TestBlame(t *testing.T) {
	f, g := func(body string) string { return function("f", body) }, func(body string) string { return function("g", body) }
	start := after("A", "[module]", triple+f(clean)+g(clean))
	looping := func(body string) string {
		return f("  br label %l\nl:\n" + body + "  br i1 undef, label %l, label %e\ne:\n")
	}
	loop := func(body string) string {
		return "\n; Preheader:\n  br label %l\n\n; Loop:\nl:\n" + body + "  br i1 undef, label %l, label %e\n\n; Exit blocks\ne:\n  ret float %x\n"
	}
	const inLoop, call = "loop %l in function f", "  %c = call float @g(float %x)\n"
	for name, c := range map[string]struct{ dump, origins, story string }{
		"there before the first pass, in any function": {
			after("A", "f", f(clean)) + after("A", "g", g(fneg)) + after("B", "[module]", triple+f(clean)+g(fneg)),
			"already in the first dump", "@g: First dump, after A+",
		},
		"the target is only known at the end": {
			after("A", "f", f(clean)) + after("B", "f", f(fneg)) + after("C", "[module]", triple+f(fneg)),
			"first appears after B", "@f: B+",
		},
		"printed before": {
			before("A", "[module]", triple+f(clean)+g(clean)) + before("B", "f", f(clean)) + before("B", "g", g(clean)) + before("C", "g", g(clean)) +
				before("D", "[module]", triple+f(fneg)+g(clean)),
			"first appears after B", "@f: B+",
		},
		"renamed and renumbered": {
			after("A", "[module]", triple+f(fneg)) + after("B", "f", f("  %1 = fneg float %x\n")) + after("C", "f", f("  %1 = freeze float %x\n  %2 = fneg nnan float %1\n")),
			"already in the first dump", "@f: First dump, after A+; B; C",
		},
		"a second one above the first": {
			after("A", "[module]", triple+f(fneg)) + after("B", "f", f("  %new = fneg float %x\n"+fneg)),
			"already in the first dump|first appears after B", "@f: First dump, after A+; B+",
		},
		"removed and brought again": {
			start + after("B", "f", f(fneg)) + after("C", "f", f(clean)) + after("D", "f", f(clean)) + after("E", "f", f(fneg)),
			"first appears after B|first appears after E", "@f: B+; C-; E+",
		},
		"only the numbers of metadata differ": {
			after("A", "[module]", triple+f("  %r = fadd float %x, %x, !fpmath !7\n")+"!7 = !{float 2.5}\n") + after("B", "f", f("  %r = fadd float %x, %x, !fpmath !0\n")),
			"", "",
		},
		"only the attributes differ": {start + after("B", "(f)", "; Function Attrs: nounwind\n"+f(clean)), "", "@f: B"},
		"a loop pass": {
			after("A", "[module]", triple+looping(clean)) + after("B", inLoop, loop(clean)) + after("C", inLoop, loop(fneg)) + after("D", "f", looping(fneg)),
			"first appears after C", "@f: C+; D (with C)",
		},
		"a loop that is gone": {
			after("A", "[module]", triple+looping(clean)) + after("B", inLoop+" (invalidated)", "") + after("C", "f", f(fneg)),
			"first appears after B or C", "@f: C (with B)+",
		},
		"inlined": {
			after("A", "[module]", triple+f(call)+g(fneg)) + after("InlinerPass", "(f)", f(fneg)),
			"already in the first dump|copied from @g by InlinerPass", "@f: InlinerPass+ | @g: First dump, after A+",
		},
		"a function is renamed": {
			after("A", "[module]", triple+f(fneg)) + after("B", "[module]", triple+g(fneg)),
			"already in the first dump", "module: B | @f: First dump, after A+; B | @g: B",
		},
		"a function is made and deleted": {
			after("A", "[module]", triple+f(clean)) + after("B", "[module]", triple+f(clean)+g(fneg)) + after("C", "[module]", triple+f(clean)),
			"first appears after B", "module: B; C | @g: B+; C-",
		},
		"a callee's pass rewrites its caller": {
			after("A", "[module]", triple+f(call)+g(clean)) + after("B", "(g)", "define float @g() {\n  ret float 0.0\n}\n") +
				after("C", "(f)", f(fneg+"  %c = call float @g()\n")),
			"first appears after B or C", "@f: C (with B)+ | @g: B",
		},
		"one pass out of many": {
			after("A", "[module]", triple+f(clean)) + after("A", "[module]", triple+f(fneg)),
			"first appears after an unknown pass", "@f: A (with passes that the dump leaves out)+",
		},
		"the trace names the others": {
			start + "Running pass: B on f (2 instructions)\nRunning pass: C on f (2 instructions)\n" + after("C", "f", f(fneg)),
			"first appears after B or C", "@f: C (with B)+",
		},
		"between an after and a before": {
			before("A", "[module]", triple+f(clean)) + after("A", "[module]", triple+f(clean)) + before("B", "f", f(fneg)) + after("B", "f", f(fneg)),
			"first appears after an unknown pass", "@f: Passes that the dump leaves out+",
		},
		"another source file": {
			after("A", "[module]", "source_filename = \"a\"\n"+triple+f(clean)) + after("B", "[module]", "source_filename = \"b\"\n"+triple+f(fneg)),
			"already in the first dump", "@f: First dump, after B+",
		},
		"legacy banners and machine code": {
			"*** IR Dump After Alpha (a) ***\n" + triple + f(clean) + "*** IR Dump After Beta (b) ***" + f(fneg) +
				"# *** IR Dump After Gamma (c) ***:\n# Machine code for function f: IsSSA\n  $x = COPY %0\n",
			"first appears after Beta (b)", "@f: Beta (b)+",
		},
		"a pass runs on two loops": {
			after("A", "[module]", triple+looping(clean)) + after("B", inLoop+" (invalidated)", "") + after("B", inLoop, loop(fneg)),
			"first appears after B", "@f: B (with its earlier run)+",
		},
		"the first patch brings it": {
			"*** IR Dump After A on a b ***\n \n-" + clean + "+" + fneg + "   ret float %x\n\n" + after("B", "[module]", triple),
			"first appears after A", `@"a b": A+`,
		},
		"the first patch only rewrites it": {
			"*** IR Dump After A on f ***\n \n-  %r = fneg double 1.0\n+" + fneg + "   ret float %x\n\n" + after("B", "[module]", triple),
			"already in the first dump", "@f: First dump+; A",
		},
		"patches that do not name their function": {
			"*** IR Dump At Start ***\n" + triple + f("") + g(clean) + "*** IR Dump After B on [module] ***\n\n*** IR for function [module] ***\n \n   ret float %x\n\n" +
				"*** IR for function [module] ***\n \n-" + clean + "+" + fneg + "   ret float %x\n\n",
			"first appears after B", "@g: B+",
		},
	} {
		for _, lineBreak := range []string{"\n", "\r\n"} {
			doc := open(strings.ReplaceAll(c.dump, "\n", lineBreak))
			if got := strings.Join(origins(doc), "|"); got != c.origins {
				t.Errorf("%s: the origins are %q, not %q", name, got, c.origins)
			}
			if got := story(doc); got != c.story {
				t.Errorf("%s: the passes are %q, not %q", name, got, c.story)
			}
		}
	}
}

// Recursion through another function is found only in a whole module.
func TestFindingThatOnlyTheWholeModuleShows(t *testing.T) {
	calling := func(name, callee, more string) string {
		return function(name, more+"  %c = call float @"+callee+"(float %x)\n")
	}
	doc := open(after("A", "f", calling("f", "g", ""))+after("A", "g", function("g", ""))+after("B", "g", calling("g", "f", ""))+
		after("C", "[module]", triple+calling("f", "g", clean)+calling("g", "f", clean)), "dxil/recursion")
	if got := origins(doc); !slices.Equal(got, []string{"already in the first dump", "first appears after B"}) {
		t.Errorf("got %q", got)
	}
}

func TestGroupOfAnotherNumberingIsUnknown(t *testing.T) {
	const helper, entry = "define internal i32 @helper()%s {\n  ret i32 0\n}\n", "define void @main() #0 {\n  ret void\n}\n"
	doc := open(after("A", "[module]", triple+fmt.Sprintf(helper, "")+entry+"attributes #0 = { \"hlsl.numthreads\"=\"1,1,1\" \"hlsl.shader\"=\"compute\" }\n")+
		after("B", "main", entry)+after("C", "(helper)", fmt.Sprintf(helper, " #0")), "dxil/entry-point")
	if _, known := doc.File().Modules()[1].AttrGroup(0); !known || origins(doc) != nil {
		t.Errorf("the group of @main is known: %v; findings: %q", known, origins(doc))
	}
}

func TestDiffShowsOnlyWhatChanged(t *testing.T) {
	body := func(node int, more string) string {
		return function("f", fmt.Sprintf("  %%s = fadd float %%x, %%x, !fpmath !%d\n%s", node, more))
	}
	dump := passes.Of(open(after("A", "f", body(7, "")) + after("B", "f", body(0, clean))))
	if old, now, ok := dump.Diff("@f", 1); !ok || old != body(0, "") || now != body(0, clean) {
		t.Errorf("from\n%sto\n%s", old, now)
	}
	for unit, id := range map[string]int{"@f": 2, "@g": 0, "module": -1} {
		if _, _, ok := dump.Diff(unit, id); ok {
			t.Errorf("%s has a pass %d", unit, id)
		}
	}
	if units := passes.Of(open(triple + body(0, ""))).Units; len(units) > 0 {
		t.Errorf("a plain module has %v", units)
	}
}
