package ir_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/base/rare"
	"github.com/llegal/llegal/ir"
)

func functionWith(body string) *ir.Function {
	return ir.Parse(ir.NewText("define fastcc void @f(ptr %p) {\n  "+body+"\n  ret void\n}\n"), nil).Modules()[0].Functions()[0]
}

func TestRareConstructs(t *testing.T) {
	for line, wanted := range map[string]rare.Set{
		`tail call void @llama(ptr noundef %p)`:        0,
		`call void @llvm.trap()`:                       rare.Intrinsic,
		`call void @"\6Clvm.trap"()`:                   rare.Intrinsic,
		`store ptr no_cfi @llvm.trap, ptr %p`:          rare.Intrinsic,
		`call void asm "", ""()`:                       rare.InlineAsm,
		`call void @g() ["deopt"()]`:                   rare.Bundle,
		`musttail call void @f(ptr %p)`:                rare.MustTail,
		`call fastcc void @g()`:                        rare.CallConvention,
		`call addrspace(1) void @g()`:                  rare.CallSpace,
		`call void @g(ptr swifterror %p)`:              rare.SpecialArgument,
		`%a = alloca swifterror ptr`:                   rare.SpecialArgument,
		`%x = load atomic i8, ptr %p acquire, align 1`: rare.Atomic,
		`call void @g() "a"="b"`:                       rare.StringAttribute,
		`fence seq_cst`:                                rare.Atomic,
	} {
		c := functionWith(line).Span.Chunk
		if c.MayHave(^wanted) || c.MayHave(wanted) != (wanted != 0) || len(c.Problems()) > 0 {
			t.Errorf("%s has not exactly the constructs %b", line, wanted)
		}
	}
}

func TestFunctionTypes(t *testing.T) {
	var got []string
	for each := range functionWith("%a = alloca [2 x i8]\n  %c = icmp eq ptr %a, inttoptr (i7 1 to ptr)\n  store ptr %a, ptr %p").Types() {
		got = append(got, each.String())
	}
	if slices.Sort(got); strings.Join(got, ", ") != "[2 x i8], i1, i7, ptr, void" {
		t.Errorf("the types are %v", got)
	}
}

// TestInstrsPicksByOpcode puts several functions in one chunk, so that their opcodes share words.
func TestInstrsPicksByOpcode(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	lines := []string{"fence seq_cst", "store i8 0, ptr null", "call void @g()", "unreachable", "cleanuppad within none []"}
	var text strings.Builder
	for i := range 20 {
		fmt.Fprintf(&text, "define void @f%d() {\n", i)
		for range random.IntN(30) {
			text.WriteString("  " + lines[random.IntN(len(lines))] + "\n")
		}
		text.WriteString("  ret void\n} ")
	}
	functions := ir.Parse(ir.NewText(text.String()), nil).Modules()[0].Functions()
	if len(functions) != 20 || functions[0].Span.Chunk != functions[19].Span.Chunk {
		t.Fatalf("%d functions, or several chunks", len(functions))
	}
	for _, f := range functions {
		for _, ops := range [][]ir.Opcode{{ir.Bad}, {ir.Ret}, {ir.Call, ir.Call}, {ir.CleanupPad, ir.Store, ir.Load}} {
			wanted := slices.DeleteFunc(slices.Collect(f.Instrs()), func(in ir.Instr) bool { return !slices.Contains(ops, in.Op()) })
			if got := slices.Collect(f.Instrs(ops...)); !slices.Equal(got, wanted) {
				t.Errorf("%s has %d of %v, not %d", f, len(wanted), ops, len(got))
			}
		}
	}
}
