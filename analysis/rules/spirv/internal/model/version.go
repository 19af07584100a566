package model

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// The translator ignores the triple's version, and writes the lowest that has what the module uses. What is valid
// differs before and after 1.4.

// A Certainty answers whether the translator writes SPIR-V 1.4 or later.
type Certainty uint8

// The answers, in the order in which they prevail.
const (
	No Certainty = iota
	Maybe
	Yes
)

// TranslatesTo14 is that answer for the module.
var TranslatesTo14 = &analysis.ModuleFact[Certainty]{
	Compute: func(pass *analysis.Pass) (answer Certainty) {
		for i, own := range needs14.All(pass) {
			if own == Yes && isUnused(pass, pass.Module().Functions()[i].Global) {
				own = Maybe
			}
			answer = max(answer, own)
		}
		return answer
	},
	Equal: func(a, b Certainty) bool { return a == b },
}

var needs14 = &analysis.Fact[Certainty]{
	Compute: func(pass *analysis.Pass, f *ir.Function) (answer Certainty) {
		for _, v := range Surveyed.Of(pass, f).Addresses {
			// Before 1.4 an entry's interface lists only its inputs, which the builtins are.
			if g := pass.GlobalOf(v); g.IsVariable() && ReachedByEntries.Of(pass)[f.Name] {
				answer = max(answer, Maybe)
				if g.Defined {
					return Yes
				}
			}
		}
		for in := range f.Instrs() {
			answer = max(answer, instrNeeds14(in))
		}
		return answer
	},
	Equal: func(a, b Certainty) bool { return a == b },
}

func instrNeeds14(in ir.Instr) Certainty {
	switch in.Op() {
	case ir.Add, ir.Sub, ir.Mul, ir.Shl:
		if in.Flags()&(ir.NSW|ir.NUW) != 0 {
			return Yes
		}
	case ir.ICmp:
		if in.Operand(0).Type().IsPointer() && (in.Predicate() == "eq" || in.Predicate() == "ne") {
			return Yes
		}
	case ir.Br:
		if _, hinted := in.Attachment("llvm.loop"); hinted {
			return Maybe
		}
	case ir.Call:
		// It expands some intrinsics with wrap flags, and a copy may state two alignments.
		if _, _, expands := expandedWithFlags.Lookup(in.CalleeName()); expands {
			return Maybe
		}
	}
	return No
}

var expandedWithFlags = intrinsic.Table[struct{}]{"sadd.with.overflow": {}, "umul.with.overflow": {}, "memcpy": {}, "memmove": {}}
