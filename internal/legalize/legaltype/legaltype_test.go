package legaltype_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/legalize/expand"
	"github.com/llegal/llegal/internal/legalize/legaltype"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/ir"
)

// legalize rewrites a module for a target with one word size, and fails if a type that the target lacks is left.
func legalize(t *testing.T, module string, word *ir.Type) string {
	t.Helper()
	legalizer := legaltype.New(
		func(*target.Target) legaltype.Legal {
			return legaltype.Legal{Word: word, Lanes: func(count uint64) bool { return count >= 2 && count <= 4 }}
		},
		func(*analysis.Pass) expand.Target { return expand.Target{Freeze: true} })
	lacks := func(t *ir.Type) bool {
		return t.IsVector() && t.Len() > 4 || t.IsInt() && !slices.Contains([]int{1, 8, 16, 32, word.Bits()}, t.Bits())
	}
	rule := &analysis.Analyzer{ID: "test/types", Severity: analysis.Error, Doc: analysis.Doc{Summary: "A type is illegal."}}
	rule.Global = func(pass *analysis.Pass, g *ir.Global) {
		if g.Defined && g.ValueType.Find(lacks) != nil {
			legalizer.OfferGlobal(pass, pass.Report(g.NameSpan(), "illegal"), g)
		}
	}
	rule.Function = func(pass *analysis.Pass, f *ir.Function) {
		for in := range pass.Instrs(f) {
			for _, spelled := range []*ir.Type{in.StatedType(), in.Type(), in.Operand(0).Type()} {
				if found := spelled.Find(lacks); found != nil {
					legalizer.Offer(pass, pass.Report(in.Span(), "illegal"), in, found)
					break
				}
			}
		}
	}
	rules, err := engine.NewRuleSet(rule)
	if err != nil {
		t.Fatal(err)
	}
	doc := engine.Open(module, engine.Config{Rules: rules, Only: []string{rule.ID, "syntax/*", "verify/*"}})
	if dropped := doc.FixAll(engine.FixOptions{}).Dropped; dropped != nil {
		t.Fatal(dropped)
	}
	for _, f := range doc.Check().Findings {
		t.Fatalf("%s is left: %s", f.Span.Text(), f.Message)
	}
	return doc.Text().String()
}

// corners are numbers at which carries, signs and roundings turn.
func corners(bits int) (list []*big.Int) {
	random := rand.New(rand.NewPCG(uint64(bits), 0))
	power := func(n int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(n)) }
	for _, n := range []int{0, 31, 32, 63, bits - 2, bits - 1} {
		list = append(list, power(n), new(big.Int).Sub(power(n), power(0)), new(big.Int).Neg(power(n)))
	}
	for _, precision := range []int{24, 53} { // halfway between two floats, and just above that
		tie := new(big.Int).Add(power(bits-2), power(bits-2-precision))
		list = append(list, tie, new(big.Int).Add(tie, power(0)))
	}
	for range 10 {
		n := new(big.Int)
		for range bits/32 + 1 {
			n.Lsh(n, 32).Or(n, big.NewInt(int64(random.Uint32())))
		}
		list = append(list, n.Rsh(n, uint(random.IntN(bits))))
	}
	for _, n := range list {
		n.Mod(n, power(bits))
	}
	return list
}

// operations compute %r from %x and %y, which are of the type T. None is undefined for any input.
func operations(bits int) (list []string) {
	for _, op := range []string{"add", "sub", "mul"} {
		list = append(list, "%r = "+op+" T %x, %y",
			"%a = trunc T %x to i32\n%b = trunc T %y to i32\n%c = sext i32 %a to T\n%d = zext i32 %b to T\n%r = "+op+" T %c, %d")
	}
	for _, op := range []string{"udiv", "urem", "sdiv", "srem"} {
		list = append(list, "%a = shl T %y, 2\n%b = or T %a, 2\n%r = "+op+" T %x, %b", "%r = "+op+" T %x, 65521", "%r = "+op+" T %x, -4294967296")
	}
	for _, op := range []string{"shl", "lshr", "ashr"} {
		list = append(list, fmt.Sprintf("%%a = urem T %%y, %d\n%%r = %s T %%x, %%a", bits, op), "%r = "+op+" T %x, 37")
	}
	for _, predicate := range []string{"eq", "ule", "ugt", "slt", "sge"} {
		list = append(list, "%a = icmp "+predicate+" T %x, %y\n%r = sext i1 %a to T")
	}
	for _, float := range []string{"float", "double"} {
		spare := max(1, bits-126)
		list = append(list,
			fmt.Sprintf("%%a = lshr T %%x, %d\n%%b = uitofp T %%a to %s\n%%r = fptoui %[2]s %%b to T", spare, float),
			fmt.Sprintf("%%a = ashr T %%x, %d\n%%b = sitofp T %%a to %s\n%%r = fptosi %[2]s %%b to T", spare, float))
	}
	return list
}

const driver = `
define i32 @main() {
entry:
  %%expected = alloca T
  %%actual = alloca T
  br label %%loop
loop:
  %%i = phi i32 [ 0, %%entry ], [ %%next, %%same ]
  %%op = udiv i32 %%i, %[1]d
  %%pair = urem i32 %%i, %[1]d
  %%row = udiv i32 %%pair, %[2]d
  %%column = urem i32 %%pair, %[2]d
  %%x = getelementptr T, ptr @corners, i32 %%row
  %%y = getelementptr T, ptr @corners, i32 %%column
  call void @before(i32 %%op, ptr %%x, ptr %%y, ptr %%expected)
  call void @after(i32 %%op, ptr %%x, ptr %%y, ptr %%actual)
  %%a = load T, ptr %%expected
  %%b = load T, ptr %%actual
  %%differ = icmp ne T %%a, %%b
  br i1 %%differ, label %%wrong, label %%same
same:
  %%next = add i32 %%i, 1
  %%more = icmp ult i32 %%next, %[3]d
  br i1 %%more, label %%loop, label %%right
wrong:
  %%position = add i32 %%op, 1
  ret i32 %%position
right:
  ret i32 0
}
`

// dispatch is a function that makes the operation with a given position.
func dispatch(name string, list []string) string {
	var functions, cases, calls strings.Builder
	for i, body := range list {
		fmt.Fprintf(&functions, "define void @%s.%d(ptr %%px, ptr %%py, ptr %%out) {\n%%x = load T, ptr %%px\n%%y = load T, ptr %%py\n%s\nstore T %%r, ptr %%out\nret void\n}\n", name, i, body)
		fmt.Fprintf(&cases, "i32 %d, label %%op%[1]d\n", i)
		fmt.Fprintf(&calls, "op%d:\ncall void @%s.%[1]d(ptr %%x, ptr %%y, ptr %%out)\nret void\n", i, name)
	}
	return fmt.Sprintf("%sdefine void @%s(i32 %%op, ptr %%x, ptr %%y, ptr %%out) {\nswitch i32 %%op, label %%op0 [\n%s]\n%s}\n", &functions, name, &cases, &calls)
}

func TestWordsComputeWhatLLVMDoes(t *testing.T) {
	llvmtest.Need(t, "lli-22")
	for _, c := range []struct{ bits, word int }{{64, 32}, {65, 32}, {128, 32}, {96, 64}, {128, 64}, {200, 64}} {
		t.Run(fmt.Sprintf("i%d in i%d", c.bits, c.word), func(t *testing.T) {
			typed := strings.NewReplacer("T", ir.Int(c.bits).String()).Replace
			list, inputs := operations(c.bits), corners(c.bits)
			var table []string
			for _, n := range inputs {
				table = append(table, "T "+n.String())
			}
			pairs := len(inputs) * len(inputs)
			harness := fmt.Sprintf("@corners = constant [%d x T] [%s]\n", len(inputs), strings.Join(table, ", ")) +
				dispatch("before", list) + fmt.Sprintf(driver, pairs, len(inputs), pairs*len(list))
			after := legalize(t, "target datalayout = \"e\"\n"+typed(dispatch("after", list)), ir.Int(c.word))
			if position := llvmtest.Execute(t, after+typed(harness)); position != 0 {
				t.Errorf("the result differs for\n%s", list[position-1])
			}
		})
	}
}

// In memory and in bitcasts the order of bytes shows. LLVM folds each function to a constant under either order.
const layouts = `
@record = internal constant { i8, i96, <5 x i16>, i24 } { i8 1, i96 u0x0102030405060708090A0B0C, <5 x i16> <i16 1, i16 2, i16 3, i16 4, i16 5>, i24 -2 }
@bytes = internal constant [16 x i8] c"0123456789abcdef"

define i32 @initializer() {
  %field = getelementptr { i8, i96, <5 x i16>, i24 }, ptr @record, i32 0, i32 1
  %inside = getelementptr i8, ptr %field, i32 6
  %r = load i32, ptr %inside, align 1
  ret i32 %r
}

define i32 @last() {
  %field = getelementptr { i8, i96, <5 x i16>, i24 }, ptr @record, i32 0, i32 3
  %odd = load i24, ptr %field
  %r = zext i24 %odd to i32
  ret i32 %r
}

define i32 @loaded() {
  %wide = load i104, ptr @bytes, align 1
  %middle = lshr i104 %wide, 24
  %r = trunc i104 %middle to i32
  ret i32 %r
}

define i32 @stored() {
  %slot = alloca [16 x i8]
  store i88 u0x0102030405060708090A0B, ptr %slot, align 1
  store i56 u0x11121314151617, ptr %slot, align 1
  %inside = getelementptr i8, ptr %slot, i32 5
  %outside = getelementptr i8, ptr %slot, i32 7
  %new = load i8, ptr %inside
  %old = load i8, ptr %outside
  %both = mul i8 %new, %old
  %r = zext i8 %both to i32
  ret i32 %r
}

define i32 @nibbles() {
  %v = load <6 x i4>, ptr @bytes, align 1
  %lane = extractelement <6 x i4> %v, i32 2
  %r = zext i4 %lane to i32
  ret i32 %r
}

define i32 @straddling() {
  %slot = alloca i32
  store i32 0, ptr %slot
  store <3 x i7> <i7 1, i7 poison, i7 45>, ptr %slot
  %v = load <3 x i7>, ptr %slot
  %lane = extractelement <3 x i7> %v, i32 2
  %r = zext i7 %lane to i32
  ret i32 %r
}

define i32 @lanes() {
  %wide = bitcast <3 x i32> <i32 u0x01020304, i32 u0x05060708, i32 u0x090A0B0C> to i96
  %moved = lshr i96 %wide, 8
  %halves = bitcast i96 %moved to <6 x i16>
  %half = extractelement <6 x i16> %halves, i32 1
  %high = zext i16 %half to i24
  %low = trunc i96 %moved to i24
  %lane = xor i24 %high, %low
  %small = bitcast i24 %lane to <3 x i8>
  %turned = shufflevector <3 x i8> %small, <3 x i8> poison, <3 x i32> <i32 1, i32 2, i32 0>
  %again = bitcast <3 x i8> %turned to i24
  %r = zext i24 %again to i32
  ret i32 %r
}
`

var constantReturn = regexp.MustCompile(`ret i32 -?\d+`)

func TestEitherByteOrder(t *testing.T) {
	fold := func(module string) []string {
		folded, err := llvmtest.Run(t, module, "opt-22", "-S", "-O2", "-")
		if err != nil {
			t.Fatal(err)
		}
		return constantReturn.FindAllString(folded, -1)
	}
	for _, order := range []string{"e", "E"} {
		module := fmt.Sprintf("target datalayout = \"%s-i64:64\"\n%s", order, layouts)
		before := fold(module)
		if len(before) != strings.Count(layouts, "define") {
			t.Fatalf("%s: only %v were folded", order, before)
		}
		for _, word := range []*ir.Type{ir.I32, ir.I64} {
			fixed := legalize(t, module, word)
			if after := fold(fixed); !slices.Equal(before, after) {
				t.Errorf("%s with words of %s: %v became %v in\n%s", order, word, before, after, fixed)
			}
		}
	}
}
