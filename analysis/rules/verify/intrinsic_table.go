package verify

import (
	"slices"
	"strings"
	"sync"

	"github.com/llegal/llegal/ir"
)

// Each entry has the names of some intrinsics, the major version of LLVM that added them, and their forms with the
// current one first. A form is a result and its parameters:
//
//	F, I       a floating-point or integer type or vector, the same wherever the letter stands
//	VF, VI     a vector of such, and "lane" its element
//	overflow   { I, i1 }, lane by lane
//	#          before a parameter: it takes only a literal
//
// The words of typeClasses stand for any type of their class, and any other word is a type.
var intrinsicTable = []struct {
	names string
	since int
	forms string
}{
	{"sqrt sin cos exp exp2 log log2 log10 fabs floor ceil trunc rint nearbyint round", 3, "F F"},
	{"roundeven canonicalize", 14, "F F"},
	{"tan asin acos atan sinh cosh tanh exp10", 22, "F F"},
	{"pow minnum maxnum copysign", 3, "F F F"},
	{"minimum maximum", 14, "F F F"},
	{"atan2 minimumnum maximumnum", 22, "F F F"},
	{"fma fmuladd", 3, "F F F F"},
	{"powi", 3, "F F int"},
	{"ldexp", 22, "F F int"},
	{"is.fpclass", 16, "int F #i32"},
	{"lround llround lrint llrint fptosi.sat fptoui.sat", 14, "I F"},
	{"ctpop bswap", 3, "I I"},
	{"bitreverse", 14, "I I"},
	{"ctlz cttz", 3, "I I #i1 | I I"},
	{"abs", 14, "I I #i1"},
	{"smax smin umax umin sadd.sat uadd.sat ssub.sat usub.sat sshl.sat ushl.sat", 14, "I I I"},
	{"expect", 3, "I I I"},
	{"scmp ucmp", 22, "int I I"},
	{"fshl fshr", 14, "I I I I"},
	{"sadd.with.overflow uadd.with.overflow ssub.with.overflow usub.with.overflow smul.with.overflow umul.with.overflow", 3, "overflow I I"},
	{"vector.reduce.add vector.reduce.mul vector.reduce.and vector.reduce.or vector.reduce.xor vector.reduce.smax " +
		"vector.reduce.smin vector.reduce.umax vector.reduce.umin", 14, "lane VI"},
	{"vector.reduce.fmax vector.reduce.fmin", 14, "lane VF"},
	{"vector.reduce.fadd vector.reduce.fmul", 14, "lane lane VF"},
	{"memcpy memmove", 3, "void ptr ptr int #i1 | void ptr ptr int i32 #i1"},
	{"memcpy.inline", 14, "void ptr ptr int #i1"},
	{"memset", 3, "void ptr i8 int #i1 | void ptr i8 int i32 #i1"},
	{"memset.inline", 16, "void ptr i8 int #i1"},
	{"lifetime.start lifetime.end", 3, "void ptr | void int ptr"},
	{"va_start va_end stackrestore", 3, "void ptr"},
	{"va_copy", 3, "void ptr ptr"},
	{"stacksave", 3, "ptr"},
	{"prefetch", 3, "void ptr #i32 #i32 #i32"},
	{"assume", 3, "void i1"},
	{"trap debugtrap donothing", 3, "void"},
	{"gcroot", 3, "void ptr ptr"},
	{"gcread", 3, "ptr ptr ptr"},
	{"gcwrite", 3, "void ptr ptr ptr"},
	{"localescape", 3, "void ..."},
	{"experimental.stackmap", 3, "void #i64 #i32 ..."},
}

// A typeClass is a word of a form that stands for many types.
type typeClass struct {
	has     func(*ir.Type) bool
	meaning string
	binds   bool // all its places in a form have one type
}

var typeClasses = map[string]*typeClass{
	"F":   {func(t *ir.Type) bool { return t.Scalar().IsFloat() }, "a floating-point type or vector", true},
	"I":   {func(t *ir.Type) bool { return t.Scalar().IsInt() }, "an integer type or vector", true},
	"VF":  {func(t *ir.Type) bool { return t.IsVector() && t.Elem().IsFloat() }, "a floating-point vector", true},
	"VI":  {func(t *ir.Type) bool { return t.IsVector() && t.Elem().IsInt() }, "an integer vector", true},
	"int": {has: func(t *ir.Type) bool { return t.Scalar().IsInt() }},
	"ptr": {has: func(t *ir.Type) bool { return t.Scalar().IsPointer() }},
}

type slot struct {
	word      string
	class     *typeClass
	immediate bool
}

type form struct {
	result   slot
	params   []slot
	variadic bool
}

type knownIntrinsic struct {
	since      int
	forms      []form
	overloaded bool
}

var knownIntrinsics = sync.OnceValue(func() map[string]*knownIntrinsic {
	byName := map[string]*knownIntrinsic{}
	for _, entry := range intrinsicTable {
		known := &knownIntrinsic{since: entry.since}
		for text := range strings.SplitSeq(entry.forms, "|") {
			text, variadic := strings.CutSuffix(text, "...")
			var slots []slot
			for word := range strings.FieldsSeq(text) {
				word, immediate := strings.CutPrefix(word, "#")
				slots = append(slots, slot{word, typeClasses[word], immediate})
				known.overloaded = known.overloaded || typeClasses[word] != nil
			}
			known.forms = append(known.forms, form{slots[0], slots[1:], variadic})
		}
		for name := range strings.FieldsSeq(entry.names) {
			byName[name] = known
		}
	}
	return byName
})

// findIntrinsic looks up a name without "llvm.", taking off the suffixes that spell types.
func findIntrinsic(name string) (string, *knownIntrinsic) {
	for base := name; ; {
		if known := knownIntrinsics()[base]; known != nil && (known.overloaded || base == name) {
			return base, known
		}
		dot := strings.LastIndexByte(base, '.')
		if dot < 0 || !strings.ContainsAny(base[dot:], "0123456789") {
			return "", nil
		}
		base = base[:dot]
	}
}

func (f form) fits(in ir.Instr) bool {
	if in.NumArgs() < len(f.params) || in.NumArgs() > len(f.params) && !f.variadic || in.StatedType().IsVariadic() != f.variadic {
		return false
	}
	for i, param := range f.params {
		if !f.admits(in, param, in.Arg(i).Type()) {
			return false
		}
	}
	return f.admits(in, f.result, in.Type())
}

func (f form) admits(in ir.Instr, s slot, t *ir.Type) bool {
	switch last := in.Arg(len(f.params) - 1).Type(); {
	case s.word == "lane":
		return t == last.Elem()
	case s.word == "overflow":
		return t.IsStruct() && slices.Equal(t.Fields(), []*ir.Type{last, last.WithScalar(ir.I1)})
	case s.class == nil:
		return t.String() == s.word
	}
	first := slices.IndexFunc(f.params, func(other slot) bool { return other.word == s.word })
	return s.class.has(t) && (!s.class.binds || first < 0 || in.Arg(first).Type() == t)
}

func (f form) String() string {
	var params, meanings []string
	for _, s := range append([]slot{f.result}, f.params...) {
		params = append(params, s.word)
		if s.class != nil && s.class.binds && !slices.Contains(meanings, s.word+" is "+s.class.meaning) {
			meanings = append(meanings, s.word+" is "+s.class.meaning)
		}
	}
	if f.variadic {
		params = append(params, "...")
	}
	text := strings.Replace(params[0], "overflow", "{ I, i1 }", 1) + " (" + strings.Join(params[1:], ", ") + ")"
	if len(meanings) > 0 {
		text += ", where " + strings.Join(meanings, " and ")
	}
	return text
}
