package retype

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/ir"
)

// IsAccess reports whether an operand is the address of a load, a store, an atomic operation or a memory intrinsic.
func IsAccess(use ir.Operand) bool {
	in := use.User()
	if IsFill(in) || IsCopy(in) {
		return use == in.Arg(0) || use == in.Arg(1)
	}
	return in.AccessType() != nil && use == in.Pointer()
}

// Access rewrites a load, a store, an atomic operation or a memory intrinsic.
func (w *Writer) Access(in ir.Instr, resolve Resolver) {
	pointer := cmp.Or(in.Pointer(), in.Arg(0))
	w.MoveTo(in, cmp.Or(pointer.Name(), address.Root(w.pass, pointer).Name()))
	w.volatile, w.isCopying = in.Flags()&ir.Volatile, IsCopy(in)
	choices := resolve(pointer)
	switch {
	case len(choices) == 0 || w.pass.Faulty(in):
		w.Refuse()
	case in.Op() == ir.Call:
		w.intrinsic(in, choices, resolve)
	default:
		w.access(in, choices)
	}
}

func (w *Writer) intrinsic(call ir.Instr, choices []Choice, resolve Resolver) {
	if !call.Arg(3).IsZero() {
		w.volatile = ir.Volatile // the accesses of a volatile intrinsic have no set number or size
	}
	if call.Arg(2).IsZero() {
		w.Replace(call, fixes.Value{})
		return
	}
	length, fixed := call.Arg(2).Int()
	if !fixed {
		length = maxBytes
	}
	w.choose(choices, nil, func(to Place) fixes.Value {
		w.checkInside(to, length)
		to = w.aligned(to, statedAlign(call.Arg(0)))
		w.isUnrolling = to.Variable.IsRigid
		if IsFill(call) {
			w.fill(to, call.Arg(1), call.Arg(2))
			return fixes.Value{}
		}
		return w.choose(resolve(call.Arg(1)), nil, func(from Place) fixes.Value {
			w.checkInside(from, length)
			from = w.aligned(from, statedAlign(call.Arg(1)))
			w.isUnrolling = to.Variable.IsRigid || from.Variable.IsRigid
			if IsMove(call) {
				w.move(to, from, call.Arg(2))
			} else {
				w.copy(to, from, call.Arg(2))
			}
			return fixes.Value{}
		})
	})
	w.Replace(call, fixes.Value{})
}

// checkInside refuses an access that may leave a variable which is only a part.
func (w *Writer) checkInside(p Place, size int64) {
	if !p.Variable.IsPart {
		return
	}
	low, high, bounded := p.Offset.rangeIn(p.Variable.Type)
	if !bounded || low < 0 || high > w.size(p.Variable.Type)-size {
		w.Refuse()
	}
}

func statedAlign(argument ir.Operand) uint64 {
	attr, _ := argument.Attrs().Find("align")
	align, _ := attr.Int()
	return min(max(align, 1), maxCellBytes)
}

// choose runs access on whichever place the pointer has.
func (w *Writer) choose(choices []Choice, t *ir.Type, access func(Place) fixes.Value) fixes.Value {
	if len(choices) == 0 {
		w.Refuse()
		return fixes.Value{}
	}
	arms := make([]arm, len(choices))
	for i, c := range choices {
		arms[i] = arm{c.When, func() fixes.Value { return access(c.Place) }}
	}
	return w.branch(arms, t)
}

func (w *Writer) access(in ir.Instr, choices []Choice) {
	t, result := in.AccessType(), in.Type()
	if in.Op() == ir.Store {
		result = nil
	}
	align := min(address.AlignOf(w.pass.Layout, in), maxCellBytes)
	inside := slices.DeleteFunc(slices.Clone(choices), func(c Choice) bool { return !c.Place.Variable.IsPart && w.settle(c.Place).inPadding })
	if len(inside) > 0 {
		choices = inside // an access outside its variable is never made
	}
	for i := range choices {
		w.checkInside(choices[i].Place, w.storeSize(t))
		choices[i].Place = w.aligned(choices[i].Place, align)
	}
	if s := w.find(choices[0].Place, t); len(choices) == 1 && s.holds(t) && s.Variable.Parts == nil {
		w.redirect(in.Pointer(), w.pointer(s))
		return
	}
	if in.Op() == ir.Load && !in.Has(ir.Volatile|ir.Atomic) && w.areReadable(choices, t) {
		w.Replace(in, w.readAll(choices, t))
		return
	}
	w.Replace(in, w.choose(choices, result, func(p Place) fixes.Value { return w.accessAt(in, p, result) }))
}

func (w *Writer) redirect(old ir.Operand, v fixes.Value) {
	if w.editor != nil {
		w.editor.Replace(old, v)
	}
}

// areReadable reports whether every choice may be loaded, whichever is meant.
func (w *Writer) areReadable(choices []Choice, t *ir.Type) bool {
	for _, c := range choices {
		v, offset := c.Place.Variable, c.Place.Offset
		isInside := len(offset.Terms) == 0 && offset.Constant >= 0 && offset.Constant <= w.size(v.Type)-w.storeSize(t)
		if !isInside || v.mayAlias() || w.pass.GlobalOf(v.Base).IsVariable() && w.pass.GlobalOf(v.Base).Linkage() == "extern_weak" {
			return false
		}
	}
	return t.Scalar().IsNumber()
}

func (w *Writer) readAll(choices []Choice, t *ir.Type) fixes.Value {
	values := make([]fixes.Value, len(choices))
	for i, c := range choices {
		w.name = cmp.Or(c.Place.Variable.Base.Name(), w.name)
		values[i] = w.read(c.Place, t)
	}
	chosen := values[len(values)-1]
	for i := len(values) - 2; i >= 0; i-- {
		chosen = w.Emit("chosen", t, "select $T, $T, $T", choices[i].When, values[i], chosen)
	}
	return chosen
}

// accessAt makes an access at one place, and gives its result.
func (w *Writer) accessAt(in ir.Instr, p Place, result *ir.Type) fixes.Value {
	t := in.AccessType()
	isPlain := in.Op() == ir.Load || in.Op() == ir.Store
	if !isPlain || in.Has(ir.Atomic|ir.Volatile) {
		s := w.findFirst(p, func(member *ir.Type) bool { return w.isInterchangeable(member, t) })
		switch {
		case s.Variable.Parts != nil && (s.stored() != s.member || in.Align() > w.alignOf(s)):
			if !isPlain || in.Has(ir.Atomic) {
				w.Refuse()
			}
		case s.holds(t) || isPlain && s.holds(s.member) && w.isInterchangeable(s.member, t):
			return w.repeat(in, s)
		case s.forks != nil && w.room(s) >= w.storeSize(t):
			return w.fork(s, result, func(inner Place) fixes.Value { return w.accessAt(in, inner, result) })
		case !isPlain || in.Has(ir.Atomic):
			w.Refuse()
		}
		w.Risk(SplitsVolatile)
	}
	if in.Op() == ir.Load {
		return w.read(p, t)
	}
	if isPlain {
		w.write(p, source{fixes.Of(in.Operand(0)), in.Operand(0)})
		return fixes.Value{}
	}
	return w.undefined(result)
}

// repeat writes an access again, on a member of its size. Its keywords, ordering and alignment stay as written.
func (w *Writer) repeat(in ir.Instr, s spot) fixes.Value {
	head, tail := in.BodySpan(), in.BodySpan()
	head.End, tail.Start = in.Pointer().TypeSpan().Start, in.Pointer().Span().End
	pointer, t, align := w.pointer(s), in.AccessType(), ""
	certain := address.AlignOf(w.pass.Layout, in)
	least, greatest, _ := w.pass.Layout.AlignRange(s.member)
	if in.Align() == 0 && (certain != least || certain != greatest) {
		align = fmt.Sprint(", align ", certain)
	}
	switch in.Op() {
	case ir.Store:
		head.End = in.Operand(0).TypeSpan().Start
		w.emitStore("$V$T, $T$V$V", head, w.bitcast(fixes.Of(in.Operand(0)), s.member), pointer, tail, align)
		return fixes.Value{}
	case ir.Load:
		head.End = in.StatedTypeSpan().Start
		return w.bitcast(w.emitLoad(s.member, "$V$V, $T$V$V", head, s.member, pointer, tail, align), t)
	}
	old := w.Reserve("old", in.Type())
	w.Define(old, "$V$T$V", head, pointer, tail)
	return old
}
