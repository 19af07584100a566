package widen

import (
	"strconv"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/web"
	"github.com/llegal/llegal/internal/legalize/word"
	"github.com/llegal/llegal/ir"
	"github.com/llegal/llegal/ir/flow"
)

// An extension is what is known of a carrier's bits above the narrow width. Sums, products and bitwise operations do
// not care, so a value is masked or sign-extended only for a user that does.
type extension uint8

const (
	junk   extension = 0
	zeroed extension = 1 << iota
	signed
)

type extended struct {
	value ir.Local
	as    extension
}

type rewriter struct {
	*fixes.Editor
	narrow, wide *ir.Type
	layout       *ir.Layout
	graph        *flow.Graph
	slots        map[ir.Instr]bool
	known        map[ir.Local]extension
	made         map[extended]fixes.Value
}

// Rewrite widens a web. An alloca of its type that is among its instructions is widened too. Any other memory keeps its
// layout, and is accessed in pieces of whole bytes.
func Rewrite(e *fixes.Editor, pass *analysis.Pass, w *web.Web) {
	r := &rewriter{
		Editor: e, narrow: w.Class, wide: Carrier(w.Class), layout: pass.Layout, graph: analysis.Flow.Of(pass, w.Instrs[0].Function()),
		slots: map[ir.Instr]bool{}, known: map[ir.Local]extension{}, made: map[extended]fixes.Value{},
	}
	for _, in := range w.Instrs {
		if isSlot(in, r.narrow) {
			r.slots[in] = true
		}
	}
	for _, in := range w.Instrs {
		if in.Op() == ir.Phi {
			r.known[in.Local()] = zeroed
		} else {
			r.known[in.Local()] = r.instr(in)
		}
	}
	for _, in := range w.Instrs {
		if in.Op() == ir.Phi { // last, when it is known what comes around a loop
			r.ReplaceText(in.StatedTypeSpan(), "$V", r.wide)
			r.Retype(in.Local())
			r.replaceOperands(in, zeroed)
		}
	}
}

// instr rewrites one instruction, and returns how its result is extended.
func (r *rewriter) instr(in ir.Instr) extension {
	a, b := in.Operand(0), in.Operand(1)
	switch op := in.Op(); {
	case op.IsBinary():
		return r.binary(in)
	case op == ir.BitCast && a.Type() != in.Type() || (op == ir.Load || op == ir.Store) && !r.slots[in.Pointer().Def()]:
		return r.inPieces(in)
	case op.IsCast() && a.Type() != r.narrow:
		return r.castIn(in)
	case op.IsCast():
		r.castOut(in)
	case op == ir.ICmp:
		as := zeroed
		if in.Predicate()[0] == 's' || r.common(a, b) == signed { // extending the sign keeps the unsigned order too
			as = signed
		}
		r.Rewrite(in, ir.I1, "icmp $V $T, $V", in.Predicate(), r.operand(a, as), r.operand(b, as))
	case op == ir.Select:
		as := r.common(b, in.Operand(2))
		r.Retype(in.Local())
		r.replaceOperands(in, as)
		return as
	case op == ir.Freeze:
		r.Rewrite(in, r.wide, "freeze $T", r.operand(a, junk))
	case op == ir.GetElementPtr:
		r.replaceOperands(in, signed)
	case op == ir.Load || op == ir.Store || op == ir.Call || isSlot(in, r.narrow):
		r.memory(in)
	default: // a switch, a lane's index or an alloca's count
		r.replaceOperands(in, zeroed)
	}
	return junk
}

func (r *rewriter) replaceOperands(in ir.Instr, as extension) {
	for v := range in.Operands() {
		if v.Type() == r.narrow {
			r.Replace(v, r.operand(v, as))
		}
	}
}

func (r *rewriter) binary(in ir.Instr) (result extension) {
	a, b := in.Operand(0), in.Operand(1)
	var as extension
	flags := in.Flags() & ir.Exact
	switch in.Op() {
	case ir.UDiv, ir.URem, ir.LShr:
		as = zeroed
	case ir.SDiv, ir.SRem, ir.AShr:
		as = signed
	case ir.And, ir.Or, ir.Xor:
		as = r.common(a, b)
	default: // what does not wrap stays extended as its operands are
		common := r.has(a) & r.has(b)
		if in.Has(ir.NUW) && common&zeroed != 0 {
			as, flags = zeroed, ir.NUW
		} else if in.Has(ir.NSW) && common&signed != 0 {
			as, flags = signed, ir.NSW
		}
	}
	left, right := as, as
	result = as
	switch in.Op() {
	case ir.Shl, ir.LShr, ir.AShr:
		right = zeroed
	case ir.And:
		if as == junk && r.has(a)&zeroed != 0 {
			left, result = zeroed, zeroed
		} else if as == junk && r.has(b)&zeroed != 0 {
			right, result = zeroed, zeroed
		}
	}
	r.Rewrite(in, r.wide, "$V $F$T, $V", in.Op(), flags, r.operand(a, left), r.operand(b, right))
	return result
}

// castIn rewrites a cast to the narrow type. Where a flag or a range is broken the result was poison, so any will do.
func (r *rewriter) castIn(in ir.Instr) (result extension) {
	source, op, flags := in.Operand(0), in.Op(), in.Flags()
	switch {
	case op == ir.ZExt:
		result = zeroed | signed
	case op == ir.FPToUI:
		result = zeroed
	case op == ir.SExt || op == ir.FPToSI:
		result = signed
	case op == ir.Trunc && r.graph.Reachable(in.Block()): // elsewhere two casts may define each other
		if in.Has(ir.NUW) {
			result |= zeroed
		}
		if in.Has(ir.NSW) {
			result |= signed
		}
	}
	if r.vanishes(in) {
		r.Erase(in)
		return result
	} else if op == ir.Trunc && source.Type().Bits() < r.wide.Bits() {
		op, flags = ir.ZExt, 0
		if result == signed {
			op = ir.SExt
		}
	}
	r.Rewrite(in, r.wide, "$V $F$T to $V", op, flags, source, r.wide)
	return result
}

// vanishes reports whether in truncates a value that can itself be the carrier.
func (r *rewriter) vanishes(in ir.Instr) bool {
	return in.Op() == ir.Trunc && in.Operand(0).Type() == r.wide
}

// castOut rewrites a cast from the narrow type.
func (r *rewriter) castOut(in ir.Instr) {
	op, to, as := in.Op(), in.Type(), zeroed
	switch op {
	case ir.SExt, ir.SIToFP:
		as = signed
	case ir.Trunc, ir.BitCast:
		as = junk
	}
	v := r.operand(in.Operand(0), as)
	switch {
	case op == ir.BitCast:
		r.Rewrite(in, r.wide, "bitcast $T to $V", v, r.wide)
	case to == r.wide:
		r.ReplaceInstr(in, v)
	case to.IsInt() && to.Bits() < r.wide.Bits():
		r.Rewrite(in, to, "trunc $T to $V", v, to)
	default:
		r.Rewrite(in, to, "$V $F$T to $V", op, in.Flags(), v, to)
	}
}

// inPieces rewrites an access to memory that keeps its layout, or a bitcast to or from a vector.
func (r *rewriter) inPieces(in ir.Instr) extension {
	b := word.New(r.Before(in).Emit, word.Written{}, in.Local().Name())
	switch {
	case in.Op() == ir.Load:
		r.ReplaceInstr(in, b.Field(word.NewAccess(r.Editor, r.layout, in, r.wide).Load(), 0, r.wide).Value)
	case in.Op() == ir.Store:
		word.NewAccess(r.Editor, r.layout, in, r.wide).Store(b, r.parts(in.Operand(0)))
		r.Erase(in)
	case in.Type() == r.narrow:
		r.ReplaceInstr(in, b.Field(b.Unpack(r.layout, in.Operand(0)), 0, r.wide).Value)
	default:
		r.ReplaceInstr(in, b.Pack(r.layout, r.parts(in.Operand(0)), r.Undefined(in.Type())))
	}
	if r.narrow.Bits()%8 == 0 {
		return zeroed
	}
	return junk
}

// parts is the carrier of v, with zeros in the rest of its last byte.
func (r *rewriter) parts(v ir.Operand) []word.Value {
	if n, literal := v.Uint(); literal {
		return []word.Value{word.Const(r.wide, n)}
	}
	as := zeroed
	if r.narrow.Bits()%8 == 0 {
		as = junk
	}
	return []word.Value{word.Unknown(r.operand(v, as))}
}

// memory rewrites a slot, an access to it or a lifetime marker. A load promises nothing, as the slot may be unwritten.
func (r *rewriter) memory(in ir.Instr) {
	size := int64(r.wide.Bits() / 8)
	slot := in.Pointer().Def()
	if in.Op() == ir.Alloca {
		slot = in
	}
	space := slot.Type().AddrSpace()
	pointer, align := r.Module().PointerTo(r.wide, space), max(slot.Align(), uint64(size))
	switch in.Op() {
	case ir.Alloca:
		suffix := ""
		if space != 0 {
			suffix = ", addrspace(" + strconv.Itoa(space) + ")"
		}
		r.Rewrite(in, pointer, "alloca $V, align $V$V", r.wide, align, suffix)
	case ir.Load:
		r.Rewrite(in, r.wide, "load $V, $T, align $V", r.wide, fixes.Of(slot).As(pointer), align)
		r.DropAttachments(in, func(kind string) bool { return kind == "range" || kind == "noundef" })
	case ir.Store:
		r.Rewrite(in, ir.Void, "store $T, $T, align $V", r.operand(in.Operand(0), junk), fixes.Of(slot).As(pointer), align)
	case ir.Call:
		if n, sized := in.Arg(0).Int(); sized && n >= 0 {
			r.Replace(in.Arg(0), fixes.Int(in.Arg(0).Type(), size))
		}
	}
}

// has is how an operand is extended at no cost. A constant can be written either way.
func (r *rewriter) has(v ir.Operand) extension {
	if v.IsConstant() {
		return zeroed | signed
	}
	return r.known[v.Local()]
}

// common is one extension that both operands have, or junk.
func (r *rewriter) common(a, b ir.Operand) extension {
	both := r.has(a) & r.has(b)
	if both == zeroed|signed {
		return zeroed
	}
	return both
}

// operand is the carrier of v, extended as asked. Undef and poison become 0, whose high bits are right.
func (r *rewriter) operand(v ir.Operand, as extension) fixes.Value {
	if v.IsConstant() {
		n, _ := v.Int()
		if as == zeroed {
			n &= r.mask()
		}
		return fixes.Int(r.wide, n)
	}
	def := v.Def()
	raw := fixes.Of(def).As(r.wide)
	if r.vanishes(def) {
		raw = fixes.Of(def.Operand(0))
	}
	if r.has(v)&as == as {
		return raw
	}
	key := extended{v.Local(), as}
	if !r.made[key].Valid() {
		r.made[key] = r.extend(v, raw, as)
	}
	return r.made[key]
}

func (r *rewriter) extend(v ir.Operand, raw fixes.Value, as extension) fixes.Value {
	var at fixes.Builder
	if v.User().Op() != ir.Phi && v.Local().NumUses() == 1 {
		at = r.Before(v.User())
	} else {
		at = r.After(v.Def())
	}
	if as == zeroed {
		return at.Emit(fixes.Hint(v.Name(), "zext"), r.wide, "and $T, $V", raw, r.mask())
	}
	spare := r.wide.Bits() - r.narrow.Bits()
	top := at.Emit(fixes.Hint(v.Name(), "shl"), r.wide, "shl $T, $V", raw, spare)
	return at.Emit(fixes.Hint(v.Name(), "sext"), r.wide, "ashr $T, $V", top, spare)
}

func (r *rewriter) mask() int64 { return int64(uint64(1)<<r.narrow.Bits() - 1) }
