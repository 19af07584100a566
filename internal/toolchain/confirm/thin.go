package confirm

import (
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// A thinner takes instructions out of one function. A compiler folds what reads constants, and drops what nothing reads.
// So a volatile load stands in for a value that is gone, and a volatile store for its readers:
//
//	%a = mul i32 %x, %y          %a = load volatile i32, ptr %slot
//	%b = udiv i32 %a, 3    =>    %b = udiv i32 %a, 3
//	%c = add i32 %b, 1           store volatile i32 %b, ptr %slot
type thinner struct {
	subset
	e     *fixes.Editor
	f     *ir.Function
	kept  map[ir.Instr]bool
	slots map[*ir.Type]fixes.Value
}

func thin(e *fixes.Editor, f *ir.Function, s subset, kept map[ir.Instr]bool) {
	t := thinner{s, e, f, kept, map[*ir.Type]fixes.Value{}}
	for in := range f.Instrs() {
		switch {
		case kept[in]:
			t.keepAlive(in)
		case in.Op() == ir.Unreachable:
			e.Rewrite(in, ir.Void, "$V", plainReturn(e, f))
		case in.Op().IsTerminator():
			t.cutOff(in)
		case s.bypassed[in] && t.isRead(in):
			e.ReplaceInstr(in, fixes.Of(in.Operand(0)))
		case t.isRead(in):
			t.standIn(in)
		default:
			e.Erase(in)
		}
	}
}

func (t thinner) isRead(in ir.Instr) bool {
	for use := range in.Uses() {
		user := use.User().Holder()
		if t.kept[user] || t.bypassed[user] && use.Index() == 0 && t.isRead(user) {
			return true
		}
	}
	return false
}

func (t thinner) keepAlive(in ir.Instr) {
	if !t.plain && in.Type().Scalar().IsNumber() && !in.Op().IsTerminator() && in.Local().NumUses() > 0 && !t.isRead(in) {
		t.e.After(in).Do("store volatile $T, $T", in, t.slot(in.Type()))
	}
}

// cutOff makes a terminator read no instruction.
func (t thinner) cutOff(terminator ir.Instr) {
	for v := range terminator.Operands() {
		if v.Local().Instr().Valid() {
			t.e.Replace(v, filler(t.e, v.Type()))
		}
	}
}

func (t thinner) standIn(in ir.Instr) {
	const load = "load volatile $V, $T"
	switch {
	case t.plain:
		t.e.ReplaceInstr(in, filler(t.e, in.Type()))
	case in.Op() == ir.Phi:
		t.e.ReplaceInstr(in, t.e.After(in).Emit("any", in.Type(), load, in.Type(), t.slot(in.Type())))
	default:
		t.e.Rewrite(in, in.Type(), load, in.Type(), t.slot(in.Type()))
		t.e.KeepAttachments(in)
	}
}

func (t thinner) slot(of *ir.Type) fixes.Value {
	if !t.slots[of].Valid() {
		t.slots[of] = t.e.Before(t.f.Block(0).First()).Emit("slot", t.e.Module().PointerTo(of, 0), "alloca $V", of)
	}
	return t.slots[of]
}
