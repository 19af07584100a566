package intrinsic

import "strings"

// No package supplies the releases before the tables' oldest, so what matters of them is written here.

// earlySignatures are those that LLVM still reads and upgrades. Their forms have no releases.
var earlySignatures = map[string][]string{
	"ctlz":           {"int:0 same:0"},
	"cttz":           {"int:0 same:0"},
	"dbg.declare":    {"void metadata metadata"},
	"dbg.value":      {"void metadata i64 metadata metadata", "void metadata i64 metadata"},
	"lifetime.end":   {"void int:0 scalar-ptr:1"},
	"lifetime.start": {"void int:0 scalar-ptr:1"},
	"memcpy":         {"void scalar-ptr:0 scalar-ptr:1 int:2 i32 #i1"},
	"memmove":        {"void scalar-ptr:0 scalar-ptr:1 int:2 i32 #i1"},
	"memset":         {"void scalar-ptr:0 i8 int:1 i32 #i1"},
	"objectsize":     {"int:0 scalar-ptr:1 i1", "int:0 scalar-ptr:1 i1 i1"},
	"ptr.annotation": {"scalar-ptr:0 same:0 p0 p0 i32"},
	"var.annotation": {"void p0 p0 p0 i32"},
}

const sinceLLVM37 = " assume bswap ceil copysign cos ctlz ctpop cttz debugtrap donothing exp exp2 expect experimental.stackmap fabs floor" +
	" fma fmuladd gcread gcroot gcwrite lifetime.end lifetime.start localescape log log10 log2 maxnum memcpy memmove memset minnum" +
	" nearbyint pow powi prefetch rint round sadd.with.overflow sin smul.with.overflow sqrt ssub.with.overflow stackrestore stacksave" +
	" trap trunc uadd.with.overflow umul.with.overflow usub.with.overflow va_copy va_end va_start "

// IsAncient reports whether the intrinsic is known to be in every release since 3.7, which DXC's text is from, with no
// other forms than these.
func (in *Intrinsic) IsAncient() bool {
	return strings.Contains(sinceLLVM37, " "+in.Name[len(prefix):]+" ")
}
