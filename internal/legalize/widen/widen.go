// Package widen carries integers of a width that a target lacks in i32 or i64, with the same results.
//
// The unit is the web: the values of one type that are joined by def-use, and the scalar allocas that they pass through.
package widen

import (
	"fmt"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/web"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// A verdict says whether, and how, one web is widened.
type verdict struct {
	// web is nil if it cannot be widened.
	web *web.Web
	// obstacle is the first instruction that pins the width, and why says how, as a message for a related location.
	// A web that cannot be widened and has no obstacle has an error in it, or is in a fragment.
	obstacle ir.Instr
	why      string
}

// Offer adds to a finding the fix for the web of type t that the instruction is in, or else points at the obstacle.
// The type is that of a result or an operand, or what an alloca allocates. Offer returns whether the width is pinned,
// which it is for any type but a scalar integer of 2 to 63 bits other than i16 and i32.
func Offer(pass *analysis.Pass, d *analysis.Diagnostic, in ir.Instr, t *ir.Type) (pinned bool) {
	if !isNarrow(t) {
		return true
	}
	w := verdicts.Of(pass, in.Function())[member{in, t}]
	switch {
	case w == nil:
		return true
	case w.web != nil:
		d.Offer(fixes.Fix{Title: fmt.Sprintf("Widen %s to %s", t, Carrier(t)), Key: w, Apply: func(e *fixes.Editor) { Rewrite(e, pass, w.web) }})
	case w.obstacle != in:
		d.See(w.obstacle.Span(), "%s", w.why)
	}
	return w.obstacle.Valid()
}

type member struct {
	in ir.Instr
	t  *ir.Type
}

var verdicts = &analysis.Fact[map[member]*verdict]{Compute: func(pass *analysis.Pass, f *ir.Function) map[member]*verdict {
	byMember := map[member]*verdict{}
	for _, found := range web.Find(pass, f, classify) {
		w := &verdict{}
		for _, in := range found.Instrs {
			byMember[member{in, found.Class}] = w
			if w.why == "" && !pass.Faulty(in) {
				if why := obstacle(in, found.Class); why != "" {
					w.obstacle, w.why = in, fmt.Sprintf("the %s cannot be widened, because it %s", found.Class, why)
				}
			}
		}
		if w.why == "" && !found.Unknown {
			w.web = found
		}
	}
	return byMember
}}

func isNarrow(t *ir.Type) bool {
	bits := t.Bits()
	return t.IsInt() && bits > 1 && bits < 64 && bits != 16 && bits != 32
}

// Carrier is the type that holds a narrow one.
func Carrier(narrow *ir.Type) *ir.Type {
	if narrow.Bits() > 32 {
		return ir.I64
	}
	return ir.I32
}

func classify(t *ir.Type, def ir.Instr) *ir.Type {
	if def.Op() == ir.Alloca {
		t = def.StatedType()
	}
	if !isNarrow(t) {
		return nil
	}
	return t
}

// isSlot reports whether in allocates exactly one value of type t.
func isSlot(in ir.Instr, t *ir.Type) bool {
	count, _ := in.Operand(0).Uint()
	return in.Op() == ir.Alloca && in.StatedType() == t && (in.NumOperands() == 0 || count == 1) && in.Flags() == 0
}

// obstacle says what keeps an instruction of a web from being widened, or is "".
func obstacle(in ir.Instr, t *ir.Type) string {
	op := in.Op()
	for v := range in.Operands() {
		def := v.Local().Instr()
		switch {
		case def.Op() == ir.Alloca && def.StatedType() == t:
			accessed := (op == ir.Load || op == ir.Store) && v == in.Pointer() && in.AccessType() == t
			if !accessed && !(intrinsic.IsLifetimeMarker(in.CalleeName()) && v.Type().Pointee() == nil) {
				return "lives in an alloca that is also used here"
			}
		case v.Type() != t:
		case v.Local().IsParam():
			return "is a parameter"
		case v.Kind() == ir.ConstantExpr:
			return "is a constant expression here"
		}
	}
	switch {
	case op == ir.Load || op == ir.Store:
		if !isSlot(in.Pointer().Def(), t) {
			return "is in memory whose layout would change"
		} else if in.Has(ir.Volatile | ir.Atomic) {
			return "has a volatile or atomic access"
		}
	case op == ir.Alloca:
		if in.StatedType() == t && !isSlot(in, t) {
			return "is in memory whose layout would change"
		}
	case op == ir.Ret:
		return "is returned"
	case op.IsCall():
		if !intrinsic.IsLifetimeMarker(in.CalleeName()) {
			return "is an argument or the result of a call"
		}
	case op == ir.BitCast:
		if in.Type() != in.Operand(0).Type() {
			return "is cast to or from a vector"
		}
	case op == ir.ExtractElement || op == ir.InsertElement:
		if in.Operand(0).Type().Elem() == t {
			return "is a lane of a vector"
		}
	case op == ir.ExtractValue || op == ir.InsertValue:
		return "is a member of an aggregate"
	case !op.IsPure() && op != ir.Phi && op != ir.Switch:
		return "takes part in this " + op.String()
	}
	return ""
}
