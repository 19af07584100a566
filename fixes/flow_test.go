package fixes_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/ir"
)

// loop turns "add x, n", with n above 0, into a loop that counts up.
func loop(name string) step {
	return func(e *fixes.Editor, f *ir.Function) {
		in := f.Lookup(name).Instr()
		head := e.Before(in)
		done, body := head.Split("done"), head.NewBlock("loop")
		head.Do("br $T", body.Label())
		next := e.Reserve("next", ir.I32)
		i := body.Emit("i", ir.I32, "phi i32 [ 0, $V ], [ $V, $V ]", head.Label(), next, body.Label())
		body.Define(next, "add $T, 1", i)
		body.Do("br $T, $T, $T", body.Emit("more", ir.I1, "icmp ult $T, $V", next, in.Operand(1)), body.Label(), done.Label())
		e.ReplaceInstr(in, done.Emit("sum", ir.I32, "add $T, $V", in.Operand(0), next))
	}
}

// diamonds computes an add twice over, each time in a block of its own, and merges the result with a phi.
func diamonds(name string) step {
	return func(e *fixes.Editor, f *ir.Function) {
		in := f.Lookup(name).Instr()
		at, sum := e.Before(in), fixes.Of(in.Operand(0))
		for range 2 {
			join, then := at.Split("join"), at.NewBlock("then")
			at.Do("br i1 true, $T, $T", then.Label(), join.Label())
			computed := then.Emit("sum", ir.I32, "add $T, $V", in.Operand(0), in.Operand(1))
			then.Do("br $T", join.Label())
			sum = join.Emit("merged", ir.I32, "phi i32 [ $V, $V ], [ $V, $V ]", computed, then.Label(), sum, at.Label())
			at = join
		}
		e.ReplaceInstr(in, sum)
	}
}

// detour leads the edge that is an operand of a block's terminator through a new block.
func detour(block, operand int) step {
	return func(e *fixes.Editor, f *ir.Function) {
		edge := f.Block(block).Last().Operand(operand)
		via := e.Before(edge.User()).NewBlock("via")
		via.Do("br $T", edge)
		for phi, v := range e.Retarget(edge, via.Label()) {
			e.AddIncoming(phi, v, via.Label())
		}
	}
}

// copyPhi puts a new phi with the same entries in place of an old one.
func copyPhi(name string) step {
	return func(e *fixes.Editor, f *ir.Function) {
		phi := f.Lookup(name).Instr()
		var entries []fixes.Text
		for value, label := range phi.Incoming() {
			entries = append(entries, fixes.Format("[ $V, $V ]", value, label))
		}
		e.ReplaceInstr(phi, e.Before(phi.Block().First()).Emit("copy", ir.I32, "phi i32 $V", fixes.Join(", ", entries...)))
	}
}

// copyOperand inserts a plain instruction before an add.
func copyOperand(name string) step {
	return func(e *fixes.Editor, f *ir.Function) {
		v := f.Lookup(name).Instr().Operand(0)
		e.Replace(v, e.BeforeUse(v).Emit("same", ir.I32, "add $T, 0", v))
	}
}

// cutAfter splits a block after an instruction, with a plain branch.
func cutAfter(name string) step {
	return func(e *fixes.Editor, f *ir.Function) {
		head := e.After(f.Lookup(name).Instr())
		head.Do("br $T", head.Split("rest").Label())
	}
}

func expectText(t *testing.T, before, after string, steps ...step) {
	t.Helper()
	if got, accepted := apply(t, before, steps...); got != after || accepted != len(steps) {
		t.Errorf("%d of %d accepted, and the text is\n%s", accepted, len(steps), got)
	}
}

func TestTwoSplitsOfOneBlock(t *testing.T) {
	expectText(t, `define i32 @f(i32) {
  %2 = freeze i32 %0
  %3 = add i32 %2, 2, !dbg !0
  ; llegal: ignore dxil/*
  %cut = mul i32 %3, 3
  br label %4

4:        ; preds = %1 ; the exit
  %5 = phi i32 [ %cut, %1 ] ; llegal: ignore dxil/*
  ret i32 %5
}
`, `define i32 @f(i32) {
  br label %loop, !dbg !0

loop:
  %i = phi i32 [ 0, %1 ], [ %next, %loop ], !dbg !0
  %next = add i32 %i, 1, !dbg !0
  %more = icmp ult i32 %next, 2, !dbg !0
  br i1 %more, label %loop, label %done, !dbg !0

done:
  %2 = add i32 %0, %next, !dbg !0
  br label %rest, !dbg !0

rest:
  ; llegal: ignore dxil/*
  %cut = mul i32 %2, 3
  br label %3

3:        ; preds = %rest ; the exit
  %4 = phi i32 [ %cut, %rest ] ; llegal: ignore dxil/*
  ret i32 %4
}
`, cutAfter("3"), loop("3"), bypass("2"))
}

const fork = `define i32 @f(i32 %x) {
e:
  switch i32 %x, label %a [ i32 1, label %b
                            i32 2, label %b ] ; the fork
a: ; preds = %e
  br label %b
b: ; preds = %a, %e, %e see above
  %p = phi i32 [ 1, %e ], [ 2, %a ], [ 1, %e ]
  ret i32 %p
}
`

func TestEdges(t *testing.T) {
	lost := strings.NewReplacer("b: ; preds = %a, %e, %e see", "b: ; see").Replace(fork)
	expectText(t, fork, strings.NewReplacer(
		"1, label %b", "1, label %via", "2, label %b", "2, label %via.1", "[ 1, %e ], [ 2, %a ], [ 1, %e ]", "[ 1, %via ], [ 2, %a ], [ 1, %via.1 ]",
		"fork\n", "fork\n\nvia:\n  br label %b\n\nvia.1:\n  br label %b\n").Replace(lost), detour(0, 3), detour(0, 5))

	toA := func(operand int) step {
		return func(e *fixes.Editor, f *ir.Function) {
			e.Retarget(f.Block(0).Last().Operand(operand), fixes.Of(f.Block(1)))
		}
	}
	lost = strings.NewReplacer("1, label %b", "1, label %a", "2, label %b", "2, label %a", "a: ; preds = %e", "a:").Replace(lost)
	expectText(t, fork, strings.Replace(lost, "[ 1, %e ], [ 2, %a ], [ 1, %e ]", "[ 2, %a ]", 1), toA(3), toA(5))

	leave := func(e *fixes.Editor, f *ir.Function) {
		e.Rewrite(f.Block(1).Last(), ir.Void, "ret i32 2")
		e.RemoveIncoming(f.Block(2).First(), f.Block(1))
	}
	expectText(t, fork, strings.NewReplacer("br label %b", "ret i32 2", "%p = phi i32 [ 1, %e ], [ 2, %a ], [ 1, %e ]\n  ret i32 %p", "ret i32 poison").Replace(lost),
		toA(3), toA(5), leave)
}

func TestFlowConflicts(t *testing.T) {
	newPhi := func(e *fixes.Editor, f *ir.Function) {
		e.Before(f.Block(1).First()).Emit("q", ir.I32, "phi i32 [ 0, $V ]", f.Block(0))
	}
	deleteAll := func(e *fixes.Editor, f *ir.Function) { e.DeleteGlobal(f.Global) }
	eraseA := func(e *fixes.Editor, f *ir.Function) { e.EraseBlock(f.Block(1)) }
	afterA := func(e *fixes.Editor, f *ir.Function) { e.Before(f.Block(1).Last()).NewBlock("n").Do("unreachable") }
	for name, pair := range map[string][2]step{
		"one edge": {detour(0, 3), detour(0, 3)}, "a phi and its entry": {detour(0, 3), copyPhi("p")}, "a new phi and an edge": {newPhi, detour(0, 1)},
		"one place": {cutAfter("p"), cutAfter("p")}, "a deleted function": {deleteAll, cutAfter("p")}, "an erased block": {eraseA, afterA},
	} {
		for first := range pair {
			if _, accepted := apply(t, fork, pair[first], pair[1-first]); accepted != 1 {
				t.Errorf("%s: %d were accepted", name, accepted)
			}
		}
	}
}

func TestWaivedBranchKeepsItsEdges(t *testing.T) {
	if got, _ := apply(t, strings.Replace(fork, "; the fork", "; llegal: ignore spirv/*", 1), detour(0, 1)); got != fixes.ErrWaived.Error() {
		t.Errorf("got\n%s", got)
	}
}

func TestManySplitsGoInOneRound(t *testing.T) {
	var text strings.Builder
	var steps []step
	for i := range 40 {
		fmt.Fprintf(&text, "  %%%d = add i32 %%%d, 1\n", i+1, i)
		steps = append(steps, []func(string) step{loop, diamonds}[i%2](fmt.Sprint(i+1)))
	}
	got, accepted := apply(t, "define i32 @main() {\nentry:\n  %0 = add i32 0, 0\n"+text.String()+"  ret i32 %40\n}\n", steps...)
	if accepted != len(steps) {
		t.Fatalf("%d were accepted", accepted)
	}
	if status := llvmtest.Execute(t, got); status != 40 {
		t.Errorf("it returns %d", status)
	}
}

// randomFlow is a function whose blocks branch forward, with steps that keep its result. Half have numbered locals.
func randomFlow(random *rand.Rand, name string) (text string, steps []step) {
	const blocks = 5
	var out strings.Builder
	prefix, count := []string{"", "v"}[random.IntN(2)], 0
	local := func() string {
		count++
		return fmt.Sprint(prefix, count-1)
	}
	const locals = 4 // of each block
	label := func(block int) string { return fmt.Sprint("%", prefix, block*locals) }
	entries, preds := make([][]string, blocks), make([][]string, blocks)
	for block := range blocks {
		own, phi, first, second := local(), local(), local(), local()
		if block == 0 {
			fmt.Fprintf(&out, "%s:\n  %%%s = add i32 1, 0\n", own, phi)
		} else {
			fmt.Fprintf(&out, "%s: ; preds = %s\n  %%%s = phi i32 %s\n", own, strings.Join(preds[block], ", "), phi, strings.Join(entries[block], ", "))
			steps = append(steps, copyPhi(phi))
		}
		fmt.Fprintf(&out, "  %%%s = add i32 %%%s, %d\n  %%%s = add i32 %%%[1]s, 2\n", first, phi, 1+random.IntN(9), second)
		steps = append(steps, loop(first), diamonds(first), loop(second), diamonds(second), cutAfter(phi), cutAfter(first), cutAfter(second), copyOperand(second))
		if block == blocks-1 {
			fmt.Fprintf(&out, "  ret i32 %%%s\n", second)
			break
		}
		other := block + 1 + random.IntN(blocks-block-1)
		fmt.Fprintf(&out, "  switch i32 %%%s, label %s [ i32 %d, label %s ]\n", second, label(block+1), 4+random.IntN(8), label(other))
		steps = append(steps, detour(block, 1), detour(block, 3))
		for _, to := range []int{block + 1, other} {
			entries[to], preds[to] = append(entries[to], fmt.Sprintf("[ %%%s, %%%s ]", second, own)), append(preds[to], "%"+own)
		}
	}
	random.Shuffle(len(steps), func(i, j int) { steps[i], steps[j] = steps[j], steps[i] })
	return "define i32 @" + name + "() {\n" + out.String() + "}\n", steps[:1+random.IntN(len(steps))]
}

var predsComment = regexp.MustCompile(`(?m)^(\S+): ; preds = (.*)$`)

func TestRandomFlowFixesKeepTheResult(t *testing.T) {
	var module, main strings.Builder
	for seed := range 200 {
		before, steps := randomFlow(rand.New(rand.NewPCG(uint64(seed), 1)), fmt.Sprint("f", seed))
		after, _ := apply(t, before, steps...)
		f := ir.Parse(ir.NewText(after), nil).Modules()[0].Functions()[0]
		for _, comment := range predsComment.FindAllStringSubmatch(after, -1) {
			var actual []string
			for pred := range f.Lookup(comment[1]).Block().Predecessors() {
				actual = append(actual, pred.String())
			}
			if stated := strings.Split(comment[2], ", "); !slices.Equal(slices.Sorted(slices.Values(stated)), slices.Sorted(slices.Values(actual))) {
				t.Fatalf("%q is not true in\n%s", comment[0], after)
			}
		}
		module.WriteString(strings.Replace(before, "@f", "@old", 1) + after)
		fmt.Fprintf(&main, "  %%old%d = call i32 @old%[1]d()\n  %%new%[1]d = call i32 @f%[1]d()\n  %%same%[1]d = icmp eq i32 %%old%[1]d, %%new%[1]d\n"+
			"  br i1 %%same%[1]d, label %%next%[1]d, label %%differs%[1]d\ndiffers%[1]d:\n  ret i32 %[1]d\nnext%[1]d:\n", seed)
	}
	text := module.String() + "define i32 @main() {\n" + main.String() + "  ret i32 255\n}\n"
	// LLVM 14 also refuses gaps in the numbering.
	if _, err := llvmtest.Run(t, text, "llvm-as-14", "-disable-output", "-"); err != nil {
		t.Fatal(err)
	}
	if status := llvmtest.Execute(t, text); status != 255 {
		t.Errorf("the result of seed %d changes", status)
	}
}

func TestBlocksOnOneLine(t *testing.T) {
	expectText(t, "define i32 @f(i32 %x) { %a = add i32 %x, 1 br label %b b: ret i32 %a }",
		"define i32 @f(i32 %x) { %a = add i32 %x, 1 br label %rest\n\nrest:\nbr label %via \nvia:\nbr label %b\nb: ret i32 %a }", cutAfter("a"), detour(0, 0))
}
