package syntax

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/llvm/construct"
	"github.com/llegal/llegal/ir"
)

func (r *reader) instruction(in ir.Instr) {
	r.flags(in)
	switch op := in.Op(); {
	case op == ir.DebugRecord:
		r.debugRecord(in)
	case op == ir.Phi && in.NumOperands() == 0:
		r.use(construct.EmptyPhi, in.BodySpan())
	case op == ir.AtomicRMW:
		r.atomicUpdate(in)
	case in.Has(ir.Atomic) && in.AccessType().IsVector():
		r.use(construct.AtomicVectorAccess, in.BodySpan())
	case op == ir.Alloca:
		r.inMemory(in.StatedType(), in)
	case op == ir.Load || op == ir.Store:
		r.inMemory(in.AccessType(), in)
	case op == ir.GetElementPtr && r.refuses(construct.PackedLaneAddress) && entersPackedLane(in):
		r.use(construct.PackedLaneAddress, in.BodySpan())
	case op.IsCall():
		if attr, ok := in.ResultAttrs().Find("elementtype"); ok {
			r.use(construct.ResultElementType, attr.Span())
		}
	}
}

// flags checks those of an instruction or a constant expression. All but elementwise only make more results poison, or
// allow a less exact one, so they can go.
func (r *reader) flags(in ir.Instr) {
	for rest := in.Flags(); rest != 0; rest &= rest - 1 {
		flag := rest & -rest
		name := construct.Flag(flag, in.Op(), in.IsConstant())
		if !r.refuses(name) {
			continue
		}
		word := in.BodySpan().Word(flag.String())
		if flag == ir.Elementwise {
			r.use(name, word)
		} else {
			r.report(name, word, removal(word, flag.String()))
		}
	}
}

func (r *reader) atomicUpdate(in ir.Instr) {
	switch t := in.AccessType(); {
	case t.IsPointer():
		r.use(construct.AtomicPointerSwap, in.BodySpan())
	case !t.IsVector() || in.Has(ir.Elementwise):
	case t.Elem().IsFloat():
		r.use(construct.AtomicFloatVector, in.BodySpan())
	case t.Elem().IsInt():
		r.use(construct.AtomicIntVector, in.BodySpan())
	}
}

// inMemory checks the types that got their size later than their spelling.
func (r *reader) inMemory(t *ir.Type, in ir.Instr) {
	if t.IsNumber() || t.IsPointer() || r.stored[t] {
		return
	}
	r.stored[t] = true
	if t.IsStruct() && slices.ContainsFunc(t.Fields(), (*ir.Type).IsScalable) {
		r.use(construct.ScalableStructSize, in.BodySpan())
	}
	if r.refuses(construct.TargetType) || !r.refuses(construct.InMemory("dx")) {
		return // dx is the last family to get a size
	}
	if handle := t.Find(func(t *ir.Type) bool { return t.Kind() == ir.TargetType }); handle != nil {
		family, _, _ := strings.Cut(handle.Name(), ".")
		r.use(construct.InMemory(family), in.BodySpan())
	}
}

func entersPackedLane(gep ir.Instr) bool {
	t := gep.StatedType()
	for i := 2; i < gep.NumOperands(); i++ {
		if t.IsVector() {
			return t.Elem().Bits()%8 != 0
		}
		field, _ := gep.Operand(i).Uint()
		t = t.Member(field)
	}
	return false
}

func (r *reader) debugRecord(record ir.Instr) {
	for t := range record.BodySpan().Tokens() {
		if r.refuses(t.Text()) {
			r.report(t.Text(), t.Span, r.asCall(record, t))
		}
		return
	}
}

// asCall turns a record into a call of the intrinsic that it replaced, whose location is an attachment.
func (r *reader) asCall(record ir.Instr, name ir.Token) fixes.Fix {
	kind := strings.TrimPrefix(name.Name(), "dbg_")
	if kind == "declare_value" || kind == "assign" && r.refuses("DIAssignID") {
		return fixes.Fix{}
	}
	intrinsic, last := "llvm.dbg."+kind, record.NumOperands()-1
	return fixes.Fix{Title: "Call @" + intrinsic, Apply: func(e *fixes.Editor) {
		arguments := make([]fixes.Text, last)
		for i := range arguments {
			arguments[i] = fixes.Format("metadata $V", record.Operand(i).Span())
		}
		e.ReplaceText(record.BodySpan(), "call void @$V($V), !dbg $V", intrinsic, fixes.Join(", ", arguments...), record.Operand(last).Span())
		e.Declare(intrinsic, "declare void @"+intrinsic+"("+strings.Repeat("metadata, ", last-1)+"metadata)")
	}}
}
