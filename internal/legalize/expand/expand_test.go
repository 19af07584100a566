package expand_test

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/expand"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/ir"
)

var (
	narrow  = []*ir.Type{ir.I8, ir.Int(24), ir.I32, ir.I64, ir.VectorOf(2, ir.I16)}
	numbers = append([]*ir.Type{ir.Int(3), ir.Int(33), ir.Int(128)}, narrow...)
	ints    = append([]*ir.Type{ir.I1}, numbers...)
	reals   = []*ir.Type{ir.Float, ir.Double, ir.VectorOf(2, ir.Float)}
	floats  = append([]*ir.Type{ir.Half}, reals...)
	words   = []*ir.Type{ir.VectorOf(4, ir.I32)}
)

// A trial computes %r from %a, %b and %c, which are of the type $T, and from %n, which is of the type $I. $1 is i1 and
// $I is i32 in the shape of $T, $S is its lane, $W its width, and $N is the name. Lines end in ";".
type trial struct {
	names, result, lines string
	types                []*ir.Type
}

const (
	binary = "%r = call $T @llvm.$N($T %a, $T %b)"
	unary  = "%r = call $T @llvm.$N($T %a)"
	mask   = "%m = icmp slt $T %b, zeroinitializer;"
	memory = mask + "%p = alloca $T; store $T %c, ptr %p;"
	reload = "; %r = load $T, ptr %p"
)

var trials = []trial{
	{"smin smax umin umax sadd.sat uadd.sat ssub.sat usub.sat", "$T", binary, ints},
	{"clmul", "$T", binary, []*ir.Type{ir.I8}},
	{"sshl.sat ushl.sat", "$T", "%by = urem $T %b, $W; %r = call $T @llvm.$N($T %a, $T %by)", numbers},
	{"abs ctlz cttz", "$T", "%r = call $T @llvm.$N($T %a, i1 false)", ints},
	{"ctpop bitreverse", "$T", unary, ints},
	{"bswap", "$T", unary, []*ir.Type{ir.I16, ir.Int(48), ir.I64, ir.Int(128), words[0]}},
	{"fshl fshr", "$T", "%r = call $T @llvm.$N($T %a, $T %b, $T %c)", ints},
	{"fshl fshr", "$T", "%r = call $T @llvm.$N($T %a, $T %b, $T 37)", []*ir.Type{ir.I8, ir.Int(37), ir.I64}},
	{"ptrmask", "$T", "%p = inttoptr $T %a to ptr; %q = call ptr @llvm.$N(ptr %p, $T %b); %r = ptrtoint ptr %q to $T", []*ir.Type{ir.I64}},
	{"scmp ucmp", "$I", "%r = call $I @llvm.$N($T %a, $T %b)", ints},
	{
		"sadd.with.overflow uadd.with.overflow ssub.with.overflow usub.with.overflow smul.with.overflow umul.with.overflow", "$T",
		"%p = call { $T, $1 } @llvm.$N($T %a, $T %b); %v = extractvalue { $T, $1 } %p, 0; %o = extractvalue { $T, $1 } %p, 1;" +
			"%z = zext $1 %o to $I; %f = icmp ne $I %z, zeroinitializer; %w = xor $T %v, %c; %r = select $1 %f, $T %w, $T %v", ints,
	},
	{"smul.fix umul.fix smul.fix.sat umul.fix.sat", "$T", "%r = call $T @llvm.$N($T %a, $T %b, i32 5)", narrow},
	{
		"sdiv.fix.sat udiv.fix.sat udiv.fix", "$T",
		"%z = icmp eq $T %b, zeroinitializer; %d = select $1 %z, $T $W, $T %b; %r = call $T @llvm.$N($T %a, $T %d, i32 5)", narrow,
	},

	{"fabs round roundeven rint", "$T", unary, reals},
	{"floor ceil trunc", "$T", unary, reals[1:2]},
	{"copysign minimum maximum minimumnum maximumnum", "$T", binary, floats},
	{"ldexp", "$T", "%r = call $T @llvm.$N($T %a, $I %n)", floats},
	{"ldexp", "$T", "%r = call $T @llvm.$N($T %a, i32 -140)", reals[:2]},
	{"ldexp", "$T", "%r = call $T @llvm.$N($T 1.0, i32 %n)", reals[:2]},
	{"powi", "$T", "%r = call $T @llvm.$N($T %a, i32 %n)", reals[:2]},
	{"powi", "$T", "%r = call $T @llvm.$N($T %a, i32 -13)", reals},
	{"frexp", "$T", "%p = call { $T, $I } @llvm.$N($T %a); %r = extractvalue { $T, $I } %p, 0", floats},
	{
		"frexp", "$I", "%d = fsub $T %a, %a; %finite = fcmp ord $T %d, %d; %p = call { $T, $I } @llvm.$N($T %a);" +
			"%e = extractvalue { $T, $I } %p, 1; %r = select $1 %finite, $I %e, $I zeroinitializer", floats,
	},
	{"modf", "$T", "%p = call { $T, $T } @llvm.$N($T %a); %r = extractvalue { $T, $T } %p, 0", reals},
	{"modf sincos", "$T", "%p = call { $T, $T } @llvm.$N($T %a); %r = extractvalue { $T, $T } %p, 1", reals[:2]},
	{"fptosi.sat fptoui.sat", "$I", "%r = call $I @llvm.$N($T %a)", floats},
	{"fptosi.sat fptoui.sat", "i8", "%r = call i8 @llvm.$N($T %a)", floats[:3]},
	{"fptosi.sat fptoui.sat", "i1", "%r = call i1 @llvm.$N($T %a)", reals[:1]},
	{"lround llrint", "i64", "%s = fcmp olt $T %a, 1.0e9; %l = fcmp ogt $T %a, -1.0e9; %in = and i1 %s, %l; %x = select i1 %in, $T %a, $T 2.5; %r = call i64 @llvm.$N($T %x)", reals[:2]},
	{"is.fpclass", "$1", "%r = call $1 @llvm.$N($T %a, i32 3)", floats},
	{"is.fpclass", "$1", "%r = call $1 @llvm.$N($T %a, i32 504)", floats},
	{"is.fpclass", "$1", "%r = call $1 @llvm.$N($T %a, i32 682)", floats},
	{"is.fpclass", "$1", "%r = call $1 @llvm.$N($T %a, i32 341)", floats},

	{
		"vector.reduce.add vector.reduce.mul vector.reduce.and vector.reduce.or vector.reduce.xor vector.reduce.smin vector.reduce.umax",
		"$S", "%r = call $S @llvm.$N($T %a)", []*ir.Type{ir.VectorOf(3, ir.I16), ir.VectorOf(4, ir.I1)},
	},
	{"vector.reduce.fminimum", "$S", "%r = call $S @llvm.$N($T %a)", reals[2:]},
	{"vector.reduce.fadd vector.reduce.fmul", "$S", "%r = call $S @llvm.$N($S 0.5, $T %a)", []*ir.Type{ir.VectorOf(4, ir.Float)}},
	{"vector.reverse", "$T", unary, words},
	{"vector.splice.left vector.splice.right", "$T", "%r = call $T @llvm.$N($T %a, $T %b, i32 1)", words},
	{"vector.extract", "<2 x i32>", "%r = call <2 x i32> @llvm.$N($T %a, i64 2)", words},
	{"vector.insert", "$T", "%r = call $T @llvm.$N($T %a, <2 x i32> <i32 5, i32 6>, i64 2)", words},
	{"vector.interleave2", "<8 x i32>", "%r = call <8 x i32> @llvm.$N($T %a, $T %b)", words},
	{"vector.deinterleave2", "<2 x i32>", "%p = call { <2 x i32>, <2 x i32> } @llvm.$N($T %a); %r = extractvalue { <2 x i32>, <2 x i32> } %p, 1", words},
	{"vector.partial.reduce.add", "i32", "%p = call <4 x i32> @llvm.$N(<4 x i32> splat (i32 1), $T %a); %r = call i32 @llvm.vector.reduce.add(<4 x i32> %p)", []*ir.Type{ir.VectorOf(8, ir.I32)}},
	{
		"matrix.multiply", "<2 x i32>", "%m = shufflevector $T %a, $T %b, <6 x i32> <i32 0, i32 1, i32 2, i32 4, i32 5, i32 6>;" +
			"%t = call <6 x i32> @llvm.matrix.transpose(<6 x i32> %m, i32 3, i32 2);" +
			"%r = call <2 x i32> @llvm.$N(<6 x i32> %t, <3 x i32> <i32 3, i32 5, i32 7>, i32 2, i32 3, i32 1)", words,
	},
	{"stepvector", "$T", "%r = call $T @llvm.$N()", words},
	{"get.active.lane.mask", "<4 x i1>", "%r = call <4 x i1> @llvm.$N($T %a, $T %b)", []*ir.Type{ir.I32, ir.I64}},
	{"experimental.cttz.elts", "i32", mask + "%r = call i32 @llvm.$N($1 %m, i1 false)", words},
	{"experimental.vector.compress", "$T", mask + "%r = call $T @llvm.$N($T %a, $1 %m, $T %c)", words},
	{"experimental.vector.extract.last.active", "$S", mask + "%r = call $S @llvm.$N($T %a, $1 %m, $S 7)", words},
	{"masked.load masked.expandload", "$T", memory + "%r = call $T @llvm.$N(ptr align 16 %p, $1 %m, $T %a)", words},
	{"masked.store masked.compressstore", "$T", memory + "call void @llvm.$N($T %a, ptr align 4 %p, $1 %m)" + reload, words},
	{"masked.gather", "$T", memory + "%v = getelementptr i32, ptr %p, $T <i32 3, i32 0, i32 3, i32 1>; %r = call $T @llvm.$N(<4 x ptr> align 4 %v, $1 %m, $T %a)", words},
	{"masked.scatter", "$T", memory + "%v = getelementptr i32, ptr %p, $T <i32 3, i32 0, i32 3, i32 1>; call void @llvm.$N($T %a, <4 x ptr> align 4 %v, $1 %m)" + reload, words},

	{"xchg nand umax min uinc_wrap udec_wrap usub_cond usub_sat", "$T", "%p = alloca $T; store $T %a, ptr %p; %o = atomicrmw $N ptr %p, $T %b acq_rel; %x = load $T, ptr %p; %y = mul $T %x, 3; %r = xor $T %y, %o", []*ir.Type{ir.I8, ir.I64}},
	{"fadd fsub fmaximum fminimum", "$T", "%p = alloca $T; store $T %a, ptr %p; %o = atomicrmw $N ptr %p, $T %b seq_cst" + reload, reals[:2]},
}

const cornerCount = 16

// corners are the constants of a scalar type at which an expansion is most likely wrong.
func corners(t *ir.Type) (list []string) {
	bits := uint(t.Bits())
	if t.IsInt() {
		sign, middle := new(big.Int).Lsh(big.NewInt(1), bits-1), new(big.Int).Lsh(big.NewInt(1), bits/2)
		noise, _ := new(big.Int).SetString("9E3779B97F4A7C15F39CC0605CEDC835", 16)
		for _, n := range []*big.Int{big.NewInt(0), big.NewInt(2), big.NewInt(-1), big.NewInt(200), sign, middle, new(big.Int).Neg(middle), noise} {
			for _, near := range []*big.Int{n, new(big.Int).Sub(n, big.NewInt(1))} {
				list = append(list, new(big.Int).Mod(near, new(big.Int).Lsh(sign, 1)).String())
			}
		}
		return list
	}
	fraction := map[*ir.Type]uint{ir.Half: 10, ir.Float: 23, ir.Double: 52}[t]
	sign := uint64(1) << (bits - 1)
	infinity := sign - 1<<fraction
	for _, pattern := range []uint64{0, sign, 1, sign | (1<<fraction - 1), 1<<fraction + 3, infinity - 1, infinity, sign | infinity, sign - 1} {
		list = append(list, fmt.Sprintf("bitcast (i%d %d to %s)", bits, pattern, t))
	}
	for _, n := range []float64{0.5, -1.5, 2.5, -0.25, 127.5, -129, 1.0009765625} {
		list = append(list, fmt.Sprintf("0x%016X", math.Float64bits(n)))
	}
	return list
}

var exponents = strings.Fields("0 1 -1 7 -24 40 127 128 -127 -150 -277 300 1024 -1075 -2098 -2147483648")

// table is a global of the values twice over, so that a vector can start at any of them.
func table(name string, t *ir.Type, values []string) string {
	return fmt.Sprintf("@%s = constant [%d x %s] [%[3]s %s]\n", name, 2*cornerCount, t, strings.Join(slices.Repeat(values, 2), fmt.Sprintf(", %s ", t)))
}

// expanded applies the expansion of each call and atomicrmw in a function.
func expanded(t *testing.T, function string, target expand.Target) string {
	t.Helper()
	return rewritten(t, function, func(in ir.Instr) (fixes.Fix, bool) {
		switch {
		case in.Op() == ir.AtomicRMW && target.Freeze:
			return expand.CompareAndSwapLoop(in, target), true
		case in.Op() == ir.AtomicRMW:
			return expand.PlainAccess(in, target), true
		case in.Op() != ir.Call:
			return fixes.Fix{}, false
		}
		fix, found := expand.Call(in, target)
		if !found || fix.Unsafe {
			t.Fatalf("%s has no safe expansion", in.Span().Text())
		}
		return fix, true
	})
}

// rewritten makes the fixes of a function's instructions, which must all go into one batch.
func rewritten(t *testing.T, function string, fixOf func(ir.Instr) (fixes.Fix, bool)) string {
	t.Helper()
	file := ir.Parse(ir.NewText(function), nil)
	module := file.Modules()[0]
	batch := fixes.NewBatch(file, module)
	for in := range module.Functions()[0].Instrs() {
		fix, found := fixOf(in)
		if !found {
			continue
		}
		accepted, err := batch.Add(fix)
		if !accepted {
			t.Fatalf("the fix of %s was not accepted: %v", in.Span().Text(), err)
		}
	}
	edits, err := batch.Edits()
	if err != nil {
		t.Fatal(err)
	}
	body, _, _ := strings.Cut(file.Text().Apply(edits...).String(), "\ndeclare") // LLVM declares intrinsics by itself
	return body + "\n"
}

// driver prints the label, and the number of the first inputs on which the functions @old.K and @new.K differ.
const driver = `
@label.K = constant [%[3]d x i8] c"%[4]s %%d\0A\00"
define void @check.K() {
entry:
  br label %%loop
loop:
  %%i = phi i32 [ 0, %%entry ], [ %%next, %%same ]
  %%old = call %[1]s @old.K(i32 %%i)
  %%new = call %[1]s @new.K(i32 %%i)
  %%oldbits = bitcast %[1]s %%old to %[2]s
  %%newbits = bitcast %[1]s %%new to %[2]s
  %%equal = icmp eq %[2]s %%oldbits, %%newbits
  br i1 %%equal, label %%same, label %%differs
differs:
  call i32 (ptr, ...) @printf(ptr @label.K, i32 %%i)
  ret void
same:
  %%next = add i32 %%i, 1
  %%more = icmp ult i32 %%next, 4096
  br i1 %%more, label %%loop, label %%done
done:
  ret void
}
`

// function is a trial whose inputs are picked by the digits of %i. It gives all NaNs as one.
func (tr trial) function(name string, t *ir.Type) (text string, result *ir.Type) {
	width := fmt.Sprint(t.Scalar().Bits())
	if t.IsVector() {
		width = fmt.Sprintf("splat (%s %s)", t.Elem(), width)
	}
	fill := strings.NewReplacer("$T", t.String(), "$S", t.Scalar().String(), "$1", t.WithScalar(ir.I1).String(),
		"$I", t.WithScalar(ir.I32).String(), "$W", width, "$N", name, ";", "\n").Replace
	result = ir.Parse(ir.NewText("declare "+fill(tr.result)+" @f()"), nil).Modules()[0].Global("f").ValueType.Result()
	var lines strings.Builder
	for _, input := range []struct {
		name, table string
		shift       int
		t           *ir.Type
	}{{"a", t.Scalar().String(), 0, t}, {"b", t.Scalar().String(), 4, t}, {"c", t.Scalar().String(), 8, t}, {"n", "exponents", 4, t.WithScalar(ir.I32)}} {
		fmt.Fprintf(&lines, "%%%[1]s.high = lshr i32 %%i, %[2]d\n%%%[1]s.digit = and i32 %%%[1]s.high, 15\n"+
			"%%%[1]s.at = getelementptr %[3]s, ptr @%[4]s, i32 %%%[1]s.digit\n%%%[1]s = load %[5]s, ptr %%%[1]s.at, align 1\n",
			input.name, input.shift, input.t.Scalar(), input.table, input.t)
	}
	ending := "ret $R %r"
	if result.Scalar().IsFloat() {
		ending = "%nan = fcmp uno $R %r, %r\n%one = select $B %nan, $R $X, $R %r\nret $R %one"
	}
	marker := "42.0"
	if result.IsVector() {
		marker = fmt.Sprintf("splat (%s 42.0)", result.Elem())
	}
	ending = strings.NewReplacer("$R", result.String(), "$B", result.WithScalar(ir.I1).String(), "$X", marker).Replace(ending)
	return fmt.Sprintf("define %s @NAME(i32 %%i) {\nentry:\n%s%s\n%s\n}\n", result, &lines, fill(tr.lines), ending), result
}

// TestExpansionsAgreeWithLLVM runs each intrinsic beside its expansion on every triple of corner values.
func TestExpansionsAgreeWithLLVM(t *testing.T) {
	for label, target := range map[string]expand.Target{
		"bare":  {},
		"words": {Freeze: true, Has: func(_ string, t *ir.Type) bool { return t.Scalar() == ir.I32 }},
	} {
		t.Run(label, func(t *testing.T) {
			t.Parallel()
			var module, calls strings.Builder
			module.WriteString("declare i32 @printf(ptr, ...)\n" + table("exponents", ir.I32, exponents))
			tables, count := map[*ir.Type]bool{}, 0
			for _, tr := range trials {
				for name := range strings.FieldsSeq(tr.names) {
					for _, typ := range tr.types {
						if lane := typ.Scalar(); !tables[lane] {
							tables[lane] = true
							module.WriteString(table(lane.String(), lane, corners(lane)))
						}
						count++
						text, result := tr.function(name, typ)
						title, bits := fmt.Sprintf("%s of %s to %s:", name, typ, result), ir.Int(max(1, int(result.Len()))*result.Scalar().Bits())
						text = strings.Replace(text, "@NAME", "@old.K", 1) + strings.Replace(expanded(t, text, target), "@NAME", "@new.K", 1) +
							fmt.Sprintf(driver, result, bits, len(title)+5, title)
						module.WriteString(strings.ReplaceAll(text, ".K", fmt.Sprint(".", count)))
						fmt.Fprintf(&calls, "call void @check.%d()\n", count)
					}
				}
			}
			fmt.Fprintf(&module, "@end = constant [5 x i8] c\"done\\00\"\ndefine i32 @main() {\n%scall i32 (ptr, ...) @printf(ptr @end)\nret i32 0\n}\n", &calls)
			lowered, err := llvmtest.Run(t, module.String(), "opt-22", "-S", "-passes=lower-matrix-intrinsics<minimal>", "-")
			if err != nil {
				t.Fatal(err)
			}
			// MCJIT compiles for a generic processor. For one with AVX2 and no AVX-512, LLVM 22 loops on this module.
			if output, err := llvmtest.Run(t, lowered, "lli-22", "-O0", "-jit-kind=mcjit", "-"); err != nil || output != "done" {
				t.Errorf("these differ, first on the inputs numbered: %v\n%s", err, output)
			}
		})
	}
}

func TestVagueHalfIsNeverCast(t *testing.T) {
	for _, call := range []string{
		"half @llvm.round.f16(half %x)", "half @llvm.minimum.f16(half %x, half %x)", "i32 @llvm.lround.i32.f16(half %x)",
		"{ half, half } @llvm.modf.f16(half %x)", "{ half, i32 } @llvm.frexp.f16.i32(half %x)", "i1 @llvm.is.fpclass.f16(half %x, i32 32)",
	} {
		result, _, _ := strings.Cut(call, " @")
		function := fmt.Sprintf("define %s @f(half %%x) {\n  %%r = call %s\n  ret %[1]s %%r\n}\n", result, call)
		fixed := expanded(t, function, expand.Target{VagueHalf: true})
		_, err := llvmtest.Run(t, fixed, "opt-22", "-S", "-")
		if err != nil || strings.Contains(fixed, "i16") || !strings.Contains(fixed, "fpext") {
			t.Errorf("wanted %s computed in float, but got %v in\n%s", call, err, fixed)
		}
	}
}

func TestChainTakesOneBatch(t *testing.T) {
	const links = 250
	var text strings.Builder
	text.WriteString("define i32 @f(i32 %v0) {\n")
	for i := range links {
		fmt.Fprintf(&text, "  %%p%d = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %%v%[1]d, i32 3)\n", i)
		fmt.Fprintf(&text, "  %%s%d = extractvalue { i32, i1 } %%p%[1]d, 0\n", i)
		fmt.Fprintf(&text, "  %%v%d = call i32 @llvm.usub.sat.i32(i32 %%s%d, i32 1)\n", i+1, i)
	}
	fmt.Fprintf(&text, "  ret i32 %%v%d\n}\n", links)
	fixed := expanded(t, text.String(), expand.Target{Freeze: true})
	if lines := strings.Count(fixed, "\n"); strings.Contains(fixed, "call") || lines > 7*links {
		t.Errorf("wanted no call in at most %d lines, but got %d lines:\n%.2000s", 7*links, lines, fixed)
	}
}
